"""The `dutch-blitz` command with short countdowns, for what restarts a server many times."""

import sys
from functools import partial
from unittest.mock import patch

from dutch_blitz.cli import main
from dutch_blitz.server.settings import Settings
from dutch_blitz.table.timing import Timing

#: An `executable` for `ServerProcess`.
BRISK = (sys.executable, "-P", __file__)

if __name__ == "__main__":
    brisk = partial(Settings, timing=Timing(countdown=300, stall_look=100, stall_grace=100))
    with patch.object(sys.modules["dutch_blitz.cli.serve"], "Settings", brisk):
        main()
