from opcheck.rules.rule import Rule

RULE = Rule(
    "leftover-op",
    "A converter left an operation of the source model as it was.",
    claims=lambda cause: cause.subject.node.kind == "leftover" and cause.origin in ("entry", "absent"),
    explain=lambda cause, matrix: (
        f"{cause.subject.node.op} is an operation of the source model that the converter did not convert, "
        f"so {matrix.toolchain} cannot load it."
    ),
    fix="Rewrite or cut the operation in the source model and convert again, or register a kernel for it.",
)
