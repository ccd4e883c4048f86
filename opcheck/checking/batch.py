"""Check many models on many targets. One bad file does not hide the results of the others."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from opcheck.checking.result import Result
from opcheck.checking.run import check_model, shown_path
from opcheck.checking.settings import Job
from opcheck.errors import describe
from opcheck.readers import read_model


class Problem(Struct, frozen=True):
    """Why there is no result for a model, on one target or on any."""

    model: str
    target: str | None
    message: str


def check_all(jobs: Iterable[Job]) -> tuple[list[Result], list[Problem]]:
    results: list[Result] = []
    problems: list[Problem] = []

    @contextmanager
    def recorded(path: str, target: str | None) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            problems.append(Problem(path, target, describe(error)))

    for job in jobs:
        path = shown_path(job.model)
        with recorded(path, None):
            model = read_model(job.model, job.settings.input_shapes)
            for target in job.targets:
                with recorded(path, target.id):
                    results.append(check_model(model, path, target, job.settings))
    return results, problems
