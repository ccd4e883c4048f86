"""Findings as counts by kind. Names and positions play no part, so edits elsewhere change nothing."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from opcheck.analysis import GRAVITY
from opcheck.matrix import Severity
from opcheck.rules import Finding


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str
    op: str | None
    limit: str | None
    severity: Severity
    count: Annotated[int, Meta(ge=1)]

    @property
    def kind(self) -> tuple[str, str, str]:
        return self.rule, self.op or "", self.limit or ""

    def __str__(self) -> str:
        return f"{self.severity} {self.op or self.rule}" + (f" x{self.count}" if self.count > 1 else "")


def tally(finding: Finding) -> Tally:
    return Tally(finding.rule, finding.op, finding.limit, finding.severity, finding.count)


def covered(wanted: Tally, known: Iterable[Tally]) -> int:
    """How many of its kind are known, at its severity or a graver one."""
    return sum(
        t.count for t in known if t.kind == wanted.kind and GRAVITY[t.severity] >= GRAVITY[wanted.severity]
    )


def beyond(tallies: Iterable[Tally], known: Sequence[Tally]) -> list[Tally]:
    """What `tallies` holds that `known` does not cover."""
    return [replace(t, count=extra) for t in tallies if (extra := t.count - covered(t, known)) > 0]
