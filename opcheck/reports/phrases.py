"""Sentences and tallies that several formats share. They are plain text; each format escapes them."""

import math
from collections import Counter, defaultdict
from typing import get_args

from opcheck.analysis import GRAVITY
from opcheck.checking import NodeResult, Result
from opcheck.gate import Report
from opcheck.graph import Key
from opcheck.matrix import Placement
from opcheck.rules import Finding
from opcheck.text import plural

PLACEMENTS: tuple[Placement, ...] = get_args(Placement)


def setting(result: Result) -> str:
    options = (
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in result.options.items()
    )
    return ", ".join([f"{result.toolchain} {result.version}", result.dtype, *options])


def counts(result: Result) -> str:
    parts = [
        f"{count} {placement}" for placement in PLACEMENTS if (count := getattr(result.counts, placement))
    ]
    return plural(len(result.nodes), "node") + (f": {', '.join(parts)}" if parts else "")


def percent(share: float) -> str:
    """Rounded down, so that 100% means all."""
    return f"{math.floor(share * 1000 + 1e-9) / 10:g}%"


def summary(result: Result) -> str:
    text = f"{counts(result)}. Coverage {percent(result.coverage)}"
    if result.fallback_device:
        text += f", in {plural(result.partitions, 'partition')} on the {result.device}"
    return text + "."


def nodes_by_key(result: Result) -> dict[Key, NodeResult]:
    return {(node.graph, node.index): node for node in result.nodes}


def position(node: NodeResult) -> str:
    return f"{node.graph}:{node.index}" if node.graph else str(node.index)


def node_label(node: NodeResult) -> str:
    label = node.name or f"node {position(node)}"
    return f"{label} (line {node.line})" if node.line else label


def where(finding: Finding, nodes: dict[Key, NodeResult]) -> str:
    if not finding.nodes:
        return "the whole model"
    others = len(finding.nodes) - 1
    return node_label(nodes[finding.nodes[0]]) + (f" and {others} more" if others else "")


def fate(node: NodeResult) -> str:
    """What became of a node, where that is more than its placement."""
    if node.fused_into:
        return f"fused into {node.fused_into}"
    return f"split into {', '.join(node.split_into)}" if node.split_into else node.folded_as or ""


def by_operator(result: Result) -> list[tuple[str, Counter[Placement]]]:
    """Each operator's placements: the troubled ones first, then the commonest."""
    tallies: dict[str, Counter[Placement]] = defaultdict(Counter)
    for node in result.nodes:
        tallies[node.op][node.placement] += 1
    return sorted(
        tallies.items(), key=lambda row: (-max(map(GRAVITY.__getitem__, row[1])), -row[1].total(), row[0])
    )


def gate_line(report: Report) -> str:
    if report.errors:
        return f"No reliable answer: {plural(len(report.errors), 'check')} could not be made."
    if not report.passed:
        return f"Failed on {plural(len(report.failures), 'finding')}."
    unknown = sum(result.counts.unknown for result in report.results)
    return f"Passed, with {plural(unknown, 'unknown node')}." if unknown else "Passed."
