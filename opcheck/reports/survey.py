"""Models by targets, for a terminal: which of these chips runs my model?"""

from collections import defaultdict

from opcheck.checking import Result
from opcheck.reports import phrases
from opcheck.reports.terminal import COLOURS, Page, Piece
from opcheck.text import listing, percent


def add_survey(page: Page, results: list[Result]) -> None:
    """The longer side goes down the page."""
    grid: dict[tuple[str, str], dict[str, Result]] = defaultdict(dict)
    for result in results:
        grid[f"{result.target}@{result.version}", _setting(result)][result.model] = result
    models = list(dict.fromkeys(result.model for result in results))
    if len(models) == 1:
        page.heading((models[0], "bold"))
        rows = [[*build, *_outcome(result)] for build, row in grid.items() for result in row.values()]
        page.table(("target", "checked with", "verdict", "coverage", "partitions", "because of"), rows)
    elif len(models) <= len(grid):
        rows = [[*build, *(_cell(row.get(model)) for model in models)] for build, row in grid.items()]
        page.table(("target", "checked with", *models), rows)
    else:
        rows = [[model, *(_cell(row.get(model)) for row in grid.values())] for model in models]
        settings: list[Piece] = ["", *((setting, "dim") for _, setting in grid)]
        page.table(("model", *(target for target, _ in grid)), [settings, *rows])


def _setting(result: Result) -> str:
    return ", ".join([result.dtype, *phrases.options(result), result.evidence])


def _outcome(result: Result) -> list[Piece]:
    causes = (f.op or f.rule for f in result.findings if f.severity == result.verdict)
    return [
        (result.verdict, COLOURS[result.verdict]),
        percent(result.coverage),
        str(result.partitions) if result.fallback_device else "",
        listing(dict.fromkeys(causes), most=2),
    ]


def _cell(result: Result | None) -> Piece:
    if result is None:
        return "-", "dim"
    share = f" {percent(result.coverage)}" if result.coverage < 1 else ""
    return result.verdict + share, COLOURS[result.verdict]
