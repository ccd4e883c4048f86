from msgspec import Struct

from opcheck.graph import Key
from opcheck.matrix import Evidence, Severity


class Finding(Struct, frozen=True, kw_only=True):
    """One cause, and every node that it touches."""

    rule: str
    severity: Severity
    op: str | None  # None for a cause that belongs to no one operator
    limit: str | None  # the id of the limit or added layer, if that is the cause
    message: str  # ends with `required` and `found`
    required: str | None
    found: str | None
    evidence: Evidence
    source: str
    fix: str | None
    nodes: list[Key]

    @property
    def title(self) -> str:
        """`Resize x4`, or the rule's name where there is no one operator."""
        return (self.op or self.rule) + (f" x{len(self.nodes)}" if len(self.nodes) > 1 else "")
