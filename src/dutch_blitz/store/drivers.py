"""Whether a database can be used, told without importing its driver."""

import sys
from importlib.util import find_spec

from .errors import StoreError


def check_postgres(url: str) -> None:
    if not url.startswith(("postgresql://", "postgres://")):
        raise StoreError("The database URL must start with postgresql://.")
    if not find_spec("asyncpg"):
        raise StoreError(
            'PostgreSQL needs the extra "postgres", which is the package asyncpg. To add it, run: '
            f"{sys.executable} -m pip install asyncpg"
        )
