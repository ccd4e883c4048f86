from opcheck.rules.rule import Rule, breaks, outcome, subject_of

RULE = Rule(
    "dtype",
    "The target has the operator, but not for these types.",
    claims=lambda cause: breaks(cause, "type"),
    explain=lambda cause, matrix: f"With these types, {subject_of(cause)} {outcome(cause, matrix)}.",
)
