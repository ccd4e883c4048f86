"""The closed registry of facts that a limit may test. Each module here adds its `FACTS`."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from opcheck.errors import OpcheckError, suggestion
from opcheck.matrix.facts import operands, setting
from opcheck.matrix.facts.fact import Fact, Subject

__all__ = ["Fact", "Subject", "find_fact", "topics"]


def topics() -> Iterator[dict[str, Fact]]:
    """Each is imported when it is reached, since most matrices need few."""
    yield from (setting.FACTS, operands.FACTS)
    for file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        if file.stem not in ("operands", "setting"):
            yield getattr(import_module(f"{__name__}.{file.stem}"), "FACTS", {})


@cache
def find_fact(name: str) -> Fact:
    if fact := setting.parametric(name) or operands.parametric(name):
        return fact
    if fact := next((topic[name] for topic in topics() if name in topic), None):
        return fact
    examples = [f"{name.partition('.')[0]}.{aspect}" for aspect in operands.ASPECTS]
    known = [*(named for topic in topics() for named in topic), *filter(operands.parametric, examples)]
    raise OpcheckError(f"unknown fact; {suggestion(name, [*known, f'attr.{name}'])}")
