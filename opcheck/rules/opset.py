from opcheck.rules.rule import Rule, breaks, subject_of

RULE = Rule(
    "opset",
    "The model's opset, or an operator's version, is outside what the toolchain reads.",
    claims=lambda cause: breaks(cause, "opset"),
    explain=lambda cause, matrix: (
        f"{matrix.toolchain} {matrix.version} does not take this version of {subject_of(cause)}."
    ),
    fix="Export the model again at a version in that range.",
)
