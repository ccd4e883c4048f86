from opcheck.analysis import Cause
from opcheck.matrix import Matrix
from opcheck.rules.rule import Rule, outcome


def _explain(cause: Cause, matrix: Matrix) -> str:
    node = cause.subject.node
    if node.body is not None:
        return f"{node.op} is a local function, which {matrix.toolchain} does not inline; onnx.inliner does."
    name = node.op if node.domain == node.kind else node.qualified_op
    return f"{name} is not built in. With no kernel from the application, it {outcome(cause, matrix)}."


RULE = Rule(
    "custom-op",
    "An operator is not part of the format, so the application must bring its kernel.",
    claims=lambda cause: cause.subject.node.kind == "custom" and cause.origin in ("entry", "absent"),
    explain=_explain,
    fix="Register a kernel under exactly this name, or export the model with standard operators.",
)
