"""What a rule is."""

from collections.abc import Callable
from dataclasses import dataclass

from opcheck.analysis import Cause
from opcheck.matrix import Matrix


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str
    claims: Callable[[Cause], bool]
    explain: Callable[[Cause, Matrix], str]  # the first sentence, unless the matrix has its own
    fix: str = ""  # likewise


def outcome(cause: Cause, matrix: Matrix) -> str:
    """What happens, to end a sentence with."""
    if cause.severity == "fallback":
        return f"runs on the {matrix.fallback_device}"
    if cause.severity == "warning":
        return "runs, but needs a look"
    return "stops the model from running" if cause.severity == "unsupported" else "may or may not run"


def subject_of(cause: Cause) -> str:
    return "the model" if cause.origin == "model" else cause.subject.node.op


def breaks(cause: Cause, topic: str) -> bool:
    return cause.breach is not None and not cause.undecided and cause.breach.fact.topic == topic
