"""Run every check, judge it, and update the baseline if asked."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from opcheck.checking import Problem, run_jobs
from opcheck.errors import OpcheckError, suggestion
from opcheck.files import refuse_to_overwrite
from opcheck.gate import Baseline, Judge, Report
from opcheck.matrix import Catalog, shipped_catalog
from opcheck.project.config import Config, Section
from opcheck.project.plan import Planner
from opcheck.text import listing, plural


@dataclass(frozen=True)
class Request:
    flags: Section
    config: Config | None = None
    catalog: Catalog = field(default_factory=shipped_catalog)
    baseline: Path | None = None
    use_baseline: bool = True
    update_baseline: bool = False
    output: Path | None = None


Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]  # from the total, a call for each step


def run(request: Request, progress: Progress = lambda total: nullcontext(lambda: None)) -> Report:
    config = request.config
    baseline = _baseline(request)
    planner = Planner(request.flags, config, baseline, request.catalog)
    jobs = planner.jobs()
    refuse_to_overwrite(request.output, *(job.model for job, _ in jobs))
    refuse_to_overwrite(
        request.output, baseline.path if baseline else None, config.document.path if config else None
    )
    refuse_to_overwrite(request.output, *request.catalog.own_files)
    refuse_to_overwrite(request.output, *(s.resolver for job, _ in jobs for _, s in job.builds))
    judge = Judge(baseline)
    with progress(len(jobs)) as advance:
        outcomes = run_jobs([job for job, _ in jobs], advance)
    for outcome, (_, policy) in zip(outcomes, jobs, strict=True):
        judge.errors += outcome.problems
        if skipped := sorted(planner.named_targets.intersection(outcome.skipped)):
            judge.notices.append(
                f"{outcome.model} is in a format that {listing(skipped, 'or')} does not read."
            )
        for result in outcome.results:
            judge.add(result, replace(policy, fail_on=frozenset()) if request.update_baseline else policy)
    if config and planner.is_whole_project and not judge.errors:
        _find_leftovers(config, planner, judge)
    if baseline and request.update_baseline:
        _update(baseline, judge)
    return judge.report()


def _baseline(request: Request) -> Baseline | None:
    path, config = request.baseline, request.config
    if path is None and config and config.file.baseline:
        path = config.path(config.file.baseline)
    if path and request.use_baseline:
        return Baseline(path, may_be_missing=request.update_baseline)
    if request.update_baseline:
        raise OpcheckError("--update-baseline needs --baseline FILE, or `baseline` in the configuration")
    return None


def _find_leftovers(config: Config, planner: Planner, judge: Judge) -> None:
    """Settings that match nothing. Only a run of the whole project can tell."""
    inputs = {name for result in judge.results for name in result.inputs}
    for section in (config.file, *config.file.group):
        for name in sorted(section.input_shapes.keys() - inputs - {""}):
            message = f"input-shapes: no model has an input '{name}'; {suggestion(name, sorted(inputs))}"
            judge.errors.append(Problem(str(config.document.path), None, message))
    for ignore in planner.ignores:
        if ignore not in judge.used_ignores:
            judge.notices.append(f"This ignore matches no finding, and can go: {ignore.reason}")


def _update(baseline: Baseline, judge: Judge) -> None:
    if judge.errors:
        judge.errors.append(Problem(str(baseline.path), None, "not updated, because of the other errors"))
        return
    baseline.update(judge.results)
    count = sum(finding.status != "ignored" for result in judge.results for finding in result.findings)
    judge.notices = [
        f"Recorded {plural(count, 'finding')} of {plural(len(judge.results), 'check')} in {baseline.path}."
    ]
    if missing := baseline.missing_models():
        judge.notices.append(f"The baseline also lists models that are not here: {listing(missing)}.")
