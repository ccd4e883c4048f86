"""For a terminal. Without --verbose, each result fits the screen."""

from opcheck.checking import NodeResult, Result
from opcheck.gate import Report
from opcheck.graph import Key
from opcheck.reports import phrases
from opcheck.reports.style import Style
from opcheck.reports.terminal import COLOURS, Page
from opcheck.rules import Finding
from opcheck.text import listing, plural

_KEPT_FREE = 7  # lines, for the findings that are only named, the gate's line and the prompt
_MOST_NOTES = 3


def render(report: Report, style: Style) -> str:
    page = Page(style)
    for result in report.results:
        page.lines += _result(result, style).lines
        page.blank()
    if report.results:
        page.add((phrases.gate_line(report), "bold green" if report.passed else "bold red"))
    return str(page)


def _result(result: Result, style: Style) -> Page:
    page = Page(style)
    verdict = (result.verdict, COLOURS[result.verdict])
    page.add((result.model, "bold"), f" on {result.target} ({phrases.setting(result)}): ", verdict)
    page.add(phrases.summary(result), indent=2)
    for note in result.notes if style.verbose else result.notes[:_MOST_NOTES]:
        page.add(f"Note: {note}", indent=2)
    nodes = phrases.nodes_by_key(result)
    for shown, finding in enumerate(result.findings):
        page.blank()
        block = _finding(finding, nodes, style)
        if shown and not style.verbose and len(page.lines) + len(block.lines) > style.height - _KEPT_FREE:
            _name_the_rest(page, result.findings[shown:])
            break
        page.lines += block.lines
    if style.verbose and result.nodes:
        page.blank()
        page.table(("node", "placement", "operator", "name"), [_node_row(node) for node in result.nodes])
    return page


def _finding(finding: Finding, nodes: dict[Key, NodeResult], style: Style) -> Page:
    page = Page(style)
    rule = (f"  [{finding.rule}]", "dim") if finding.op else ""
    page.add(
        (finding.severity, COLOURS[finding.severity]),
        "  ",
        (finding.title, "bold"),
        f"  {phrases.where(finding, nodes)}",
        rule,
    )
    page.add(finding.message, indent=2)
    page.add((f"Evidence: {finding.evidence}, {finding.source}.", "dim"), indent=2)
    if finding.fix:
        page.add(f"Fix: {finding.fix}", indent=2)
    if style.verbose and len(finding.nodes) > 1:
        page.add("Nodes: " + ", ".join(phrases.position(nodes[key]) for key in finding.nodes), indent=2)
    return page


def _name_the_rest(page: Page, findings: list[Finding]) -> None:
    for severity in dict.fromkeys(finding.severity for finding in findings):
        titles = [finding.title for finding in findings if finding.severity == severity]
        page.add((severity, COLOURS[severity]), f"  {listing(titles, most=6)}")
    page.add((f"--verbose explains the last {plural(len(findings), 'finding')} too.", "dim"))


def _node_row(node: NodeResult) -> tuple[str, tuple[str, str], str, str]:
    fate = phrases.fate(node)
    name = phrases.node_label(node) if node.name else ""
    return (
        phrases.position(node),
        (node.placement, COLOURS[node.placement]),
        node.op,
        f"{name}  ({fate})".strip() if fate else name,
    )
