"""The one object that every report format is drawn from."""

from typing import Literal

from msgspec import Struct

from opcheck.checking import Problem, Result


class Failure(Struct, frozen=True):
    model: str
    target: str
    message: str


class Report(Struct, frozen=True, kw_only=True):
    schema: Literal[1] = 1
    passed: bool
    failures: list[Failure]
    errors: list[Problem]
    results: list[Result]

    @property
    def exit_status(self) -> int:
        return 2 if self.errors else 0 if self.passed else 1
