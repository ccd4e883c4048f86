"""Write a fact as plain arithmetic. Whatever it needs and the model does not tell makes it unknown."""

from collections.abc import Callable
from typing import Any

from opcheck.graph import UNKNOWN
from opcheck.matrix.facts.fact import Fact, Subject


class NotKnownError(Exception):
    pass


def derived(label: str, compute: Callable[[Subject], Any], states: tuple[str, str] | None = None) -> Fact:
    def read(subject: Subject) -> Any:
        try:
            return compute(subject)
        except (NotKnownError, LookupError, TypeError, ZeroDivisionError):  # the others: a malformed node
            return UNKNOWN

    return Fact(label, read, states=states)


def known(value: Any) -> Any:
    if value is None or value is UNKNOWN or isinstance(value, str):
        raise NotKnownError
    return value


def shape_of(subject: Subject, side: str = "in", position: int = 0) -> tuple[Any, ...]:
    tensor = subject.node.input(position) if side == "in" else subject.node.output(position)
    return tuple(known(tensor and tensor.shape))


def values_of(subject: Subject, position: int = 1) -> tuple[Any, ...]:
    tensor = subject.node.input(position)
    return tuple(known(tensor and tensor.value))
