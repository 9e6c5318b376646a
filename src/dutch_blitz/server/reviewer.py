"""Reviews a record in a process of its own: a long one takes seconds, and no table may notice."""

import asyncio
import os
import subprocess
import sys

import msgspec

from .. import record
from ..review.replay import review

_BAD_RECORD = 65
_SECONDS = 60


async def reviewed(data: bytes, round: int | None) -> bytes:
    """The review as JSON."""
    command = [sys.executable, "-P", "-m", __name__, str(round or 1)]
    done = await asyncio.to_thread(
        subprocess.run, command, input=data, stdout=subprocess.PIPE, timeout=_SECONDS
    )
    if done.returncode == _BAD_RECORD:
        raise record.BadRecord(done.stdout.decode())
    done.check_returncode()
    return done.stdout


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    try:
        answer = review(sys.stdin.buffer.read(), int(sys.argv[1]))
    except record.BadRecord as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_BAD_RECORD)
    sys.stdout.buffer.write(msgspec.json.encode(answer))


if __name__ == "__main__":
    _main()
