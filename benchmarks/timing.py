"""Time whole processes, in turns, so that a busy moment slows all of them alike."""

import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

FLOOR = [sys.executable, "-c", "import click, yaml, rich.console, numpy, google.protobuf.message"]
# A process inherits its parent's peak memory, so a small one in between does the measuring.
_METER = """
import os, sys, time
start = time.perf_counter()
null = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=null), 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1000, os.waitstatus_to_exitcode(status))
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    status: float


def opcheck(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "opcheck", *map(str, arguments), "--fail-on", "never", "--no-config"]


def usage(command: Sequence[str]) -> Usage:
    printed = subprocess.check_output([sys.executable, "-S", "-c", _METER, *command], text=True)
    return Usage(*map(float, printed.split()))


def medians(commands: Mapping[str, Sequence[str]], rounds: int) -> dict[str, Usage]:
    runs = [[usage(command) for command in commands.values()] for _ in range(rounds)]
    columns = (zip(*repeats, strict=True) for repeats in zip(*runs, strict=True))
    return {
        name: Usage(*map(statistics.median, column)) for name, column in zip(commands, columns, strict=True)
    }
