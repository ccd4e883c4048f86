"""The closed registry of facts that a limit may test."""

from functools import cache

from opcheck.errors import OpcheckError, suggestion
from opcheck.matrix.facts import ancestry, geometry, operands, setting
from opcheck.matrix.facts.fact import Fact, Subject

__all__ = ["NAMED_FACTS", "Fact", "Subject", "find_fact"]

NAMED_FACTS = setting.FACTS | operands.FACTS | geometry.FACTS | ancestry.FACTS


@cache
def find_fact(name: str) -> Fact:
    if fact := NAMED_FACTS.get(name) or setting.parametric(name) or operands.parametric(name):
        return fact
    examples = [f"{name.partition('.')[0]}.{aspect}" for aspect in operands.ASPECTS]
    known = [*NAMED_FACTS, *(example for example in examples if operands.parametric(example))]
    raise OpcheckError(f"unknown fact; {suggestion(name, [*known, f'attr.{name}'])}")
