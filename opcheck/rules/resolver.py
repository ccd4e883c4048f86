from opcheck.rules.rule import Rule

RULE = Rule(
    "resolver",
    "The application's resolver lacks an operator of the model, or registers one that is not used.",
    claims=lambda cause: cause.origin == "resolver",
    fix="`opcheck scaffold` writes the smallest resolver for a model.",
)
