from opcheck.rules.rule import Rule, outcome

_OPERATORS = {"If", "Loop", "Scan", "SequenceMap", "IF", "WHILE", "STABLEHLO_CASE", "STABLEHLO_WHILE"}

RULE = Rule(
    "control-flow",
    "A branch or a loop is decided while the model runs, which the target does not do.",
    claims=lambda cause: cause.subject.node.qualified_op in _OPERATORS and not cause.undecided,
    explain=lambda cause, matrix: (
        f"This {cause.subject.node.op} is decided at run time, and {outcome(cause, matrix)}."
    ),
    fix="Export only the branch that you use, unroll the loop, or move the decision into the application.",
)
