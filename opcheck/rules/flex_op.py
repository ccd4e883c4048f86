from opcheck.rules.rule import Rule, outcome

RULE = Rule(
    "flex-op",
    "A TensorFlow operator needs the Flex delegate.",
    claims=lambda cause: cause.subject.node.kind == "flex",
    explain=lambda cause, matrix: (
        f"{cause.subject.node.op} needs TensorFlow's Flex delegate, so it {outcome(cause, matrix)}."
    ),
    fix="Rewrite this part of the model so that it converts without SELECT_TF_OPS.",
)
