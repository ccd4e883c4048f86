"""Markdown in which text stays text."""

import re
from collections.abc import Iterable, Sequence

from opcheck.text import printable


def escape(text: str) -> str:
    """For running text. A zero-width space keeps GitHub from making mentions, references and links."""
    text = re.sub(r"([\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", printable(text))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"(@|#|:(?=\S)|www(?=\.))", r"\1&#8203;", text)


def code(text: str) -> str:
    """For a name. HTML's element, since a code span cannot hold `|` both in a table and outside one."""
    text = printable(text)
    return f"<code>{escape(text)}</code>" if re.search(r"[`|]", text) or not text.strip() else f"`{text}`"


def table(header: Sequence[str], rows: Iterable[Sequence[object]], numbers_from: int = 99) -> list[str]:
    """Cells must be escaped already. Columns from `numbers_from` on are aligned right."""
    rule = ["---:" if column >= numbers_from else "---" for column in range(len(header))]
    return ["| " + " | ".join(map(str, row)) + " |" for row in (header, rule, *rows)]


def folded(summary: str, lines: list[str], is_open: bool = False) -> list[str]:
    """`summary` is HTML."""
    return [
        f"<details{' open' if is_open else ''}><summary>{summary}</summary>",
        "",
        *lines,
        "",
        "</details>",
    ]
