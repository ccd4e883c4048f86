from opcheck.analysis import Cause
from opcheck.matrix import Limit, Matrix
from opcheck.rules.rule import Rule, subject_of


def _explain(cause: Cause, matrix: Matrix) -> str:
    toolchain = f"{matrix.toolchain} {matrix.version}"
    if cause.severity == "warning":
        return f"{toolchain} builds this {subject_of(cause)}, but overflows a register; check its results."
    return f"{toolchain} crashes on this {subject_of(cause)}."


RULE = Rule(
    "toolchain-fault",
    "The toolchain crashes on a node, or overflows a register of the hardware.",
    claims=lambda cause: isinstance(cause.statement, Limit) and cause.statement.fault and not cause.undecided,
    explain=_explain,
)
