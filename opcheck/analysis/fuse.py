"""Replace each pattern that the matrix switches on with the one operation that it becomes."""

from msgspec.structs import replace

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.patterns import MATCHERS, Match, Wiring
from opcheck.graph import Node
from opcheck.matrix import applies
from opcheck.matrix.schema import Pattern


def fuse(flow: Flow, build: Build, domain: str = "") -> None:
    """Patterns are tried in the matrix's order, each on what the earlier ones left.

    With a `domain`, the steps of that domain are matched, by each pattern that becomes a `fused::NAME` for
    which the matrix has an entry `domain::NAME` too.
    """
    if not build.target.matrix.patterns:
        return
    matrix, wiring = build.target.matrix, Wiring(flow, build, domain)
    position = {step: k for k, step in enumerate(flow.steps)}
    for name, pattern in matrix.patterns.items():
        if domain:
            pattern = replace(pattern, becomes=f"{domain}::{pattern.becomes.removeprefix('fused::')}")
            if (
                not matrix.patterns[name].becomes.startswith("fused::")
                or pattern.becomes not in matrix.operators
            ):
                continue
        anchors, matcher = MATCHERS[name]
        for anchor in [
            step for step in position if step.node.op in anchors and step.node.reads and step.node.writes
        ]:
            match = matcher(anchor, wiring) if anchor in position and anchor.node.domain == domain else None
            if match and wiring.is_closed(match) and (fused := _fused(match, pattern, build)):
                position[fused] = max([position.pop(member) for member in match.members])
                wiring.replace(match.members, fused)
    flow.steps = sorted(position, key=position.__getitem__)


def _fused(match: Match, pattern: Pattern, build: Build) -> Step | None:
    first, last = match.members[0].node, match.members[-1].node
    domain, _, op = pattern.becomes.rpartition("::")
    node = Node(
        first.key, first.name, op, match.inputs, last.outputs, match.attrs, domain, version=first.version
    )
    if not applies(pattern, build.subject(node)):
        return None
    spared = [
        key for m in match.members if pattern.blames and m.node.op not in pattern.blames for key in m.keys
    ]
    if match.folded:
        build.folded_as.update(dict.fromkeys(match.folded.keys, f"merged into the {op} before it"))
    keys = {key for member in match.members if member is not match.folded for key in member.keys}
    return Step(node, sorted(keys), spared=spared)
