"""A coverage document."""

from opcheck.checking import Result
from opcheck.gate import Report
from opcheck.reports import phrases
from opcheck.reports.markup import code, escape, folded, table
from opcheck.reports.style import Style


def render(report: Report, _style: Style) -> str:
    lines = ["## opcheck", "", f"**{phrases.gate_line(report)}**", ""]
    lines += [f"- {code(error.model)}: {escape(error.message)}" for error in report.errors]
    for result in report.results:
        lines += ["", *_result(result)]
    return "\n".join(lines) + "\n"


def _result(result: Result) -> list[str]:
    lines = [f"### {code(result.model)} on {result.target}: {result.verdict}", ""]
    lines += [f"{escape(phrases.setting(result))}. {escape(phrases.summary(result))}", ""]
    nodes = phrases.nodes_by_key(result)
    for finding in result.findings:
        lines.append(
            f"- **{finding.severity}** {code(finding.title)} at {code(phrases.where(finding, nodes))}: {escape(finding.message)}"
        )
    rows = [
        [code(op), *(tally[p] or "" for p in phrases.PLACEMENTS)] for op, tally in phrases.by_operator(result)
    ]
    return [*lines, "", *folded("Coverage by operator", table(["operator", *phrases.PLACEMENTS], rows, 1))]
