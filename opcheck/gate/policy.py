"""What fails the gate."""

from collections.abc import Iterable
from dataclasses import dataclass

from opcheck.errors import OpcheckError, suggestion

_CHOICES = ("unsupported", "fallback", "unknown", "warning", "never")


@dataclass(frozen=True)
class Policy:
    fail_on: frozenset[str] = frozenset({"unsupported"})  # empty: only report


def parse_fail_on(values: Iterable[str]) -> frozenset[str]:
    """The severities that fail. `unsupported` is always among them, unless the answer is `never`."""
    words = {word.strip().lower() for value in values for word in value.split(",") if word.strip()}
    for word in sorted(words.difference(_CHOICES)):
        raise OpcheckError(f"cannot fail on '{word}'; {suggestion(word, _CHOICES)}")
    if "never" not in words:
        return frozenset({"unsupported", *words})
    if len(words) > 1:
        raise OpcheckError("`never` cannot be combined with other things to fail on")
    return frozenset()
