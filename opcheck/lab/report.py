"""The report of `opcheck verify`."""

from opcheck.lab.verify import Verification
from opcheck.reports import Style, json
from opcheck.reports.terminal import COLOURS, Page, Piece
from opcheck.text import plural


def render_verification(found: Verification, format_name: str, style: Style) -> str:
    if format_name == "json":
        return json.render(found)
    page = Page(style)
    page.heading(
        (found.model, "bold"), f" on {found.target} ({found.toolchain} {found.version}, {found.dtype})"
    )
    page.add(
        "Predicted ", _coloured(found.predicted), "; compiled as ", _coloured(found.compiled), ".", indent=2
    )
    for note in found.notes:
        page.add(f"Note: {note}", indent=2)
    page.blank()
    if found.disagreements:
        rows: list[list[Piece]] = [
            [
                f"{node.graph}:{node.index}" if node.graph else str(node.index),
                node.op,
                _coloured(node.predicted),
                _coloured(node.compiled),
                node.name + (f"  (an added {node.added})" if node.added else ""),
            ]
            for node in found.disagreements
        ]
        page.table(("node", "operator", "predicted", "compiled", "name"), rows)
        page.blank()
    differences = plural(len(found.disagreements), "node") if found.disagreements else "the verdict"
    page.add(
        ("They agree.", "bold green") if found.agrees else (f"They differ on {differences}.", "bold red")
    )
    return str(page)


def _coloured(placement: str) -> Piece:
    return placement, COLOURS[placement]
