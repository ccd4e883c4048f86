"""What a log tells."""

import re
from dataclasses import dataclass, field

from opcheck.lab.toolchains import Layer

_LONGEST_LINE = 4000  # past this, a line is a dump of data


@dataclass
class Reading:
    kind: str
    layers: list[Layer] = field(default_factory=list)  # one with no name stands for some of its operator
    rewrites: list[tuple[list[str], list[str]]] = field(default_factory=list)  # names removed, names added
    is_complete: bool = False  # whatever it does not mention ran on the target
    target: str | None = None  # these three, where the log tells
    version: str | None = None
    dtype: str | None = None
    off_target: int | None = None  # how many nodes, where it counts them and names none
    notes: list[str] = field(default_factory=list)


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]{0,32}[mK]", "", text)


def lines_of(text: str) -> list[str]:
    return [line[:_LONGEST_LINE].strip() for line in text.splitlines()]


def first(pattern: str, text: str) -> str | None:
    return match[1] if (match := re.search(pattern, text)) else None
