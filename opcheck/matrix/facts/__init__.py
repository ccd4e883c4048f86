"""The closed registry of facts that a limit may test. Each module here adds its `FACTS`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from opcheck.errors import OpcheckError, suggestion
from opcheck.matrix.facts import operands, setting
from opcheck.matrix.facts.fact import Fact, Subject

__all__ = ["NAMED_FACTS", "Fact", "Subject", "find_fact"]

TOPICS: list[dict[str, Fact]] = [
    getattr(import_module(f"{__name__}.{file.stem}"), "FACTS", {})
    for file in sorted(Path(__file__).parent.glob("[a-z]*.py"))
]
NAMED_FACTS = {name: fact for topic in TOPICS for name, fact in topic.items()}


@cache
def find_fact(name: str) -> Fact:
    if fact := NAMED_FACTS.get(name) or setting.parametric(name) or operands.parametric(name):
        return fact
    examples = [f"{name.partition('.')[0]}.{aspect}" for aspect in operands.ASPECTS]
    known = [*NAMED_FACTS, *(example for example in examples if operands.parametric(example))]
    raise OpcheckError(f"unknown fact; {suggestion(name, [*known, f'attr.{name}'])}")
