from opcheck.rules.rule import Rule, breaks, outcome, subject_of

RULE = Rule(
    "partial-support",
    "The target has the operator, but not with these attributes, ranks or sizes.",
    claims=lambda cause: breaks(cause, "other"),
    explain=lambda cause, matrix: f"In this form, {subject_of(cause)} {outcome(cause, matrix)}.",
)
