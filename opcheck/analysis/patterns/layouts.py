"""Rearrangements that detection networks are known for."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring


def dfl_head(softmax: Step, wiring: Wiring) -> Match | None:
    """Distribution focal loss decoding: [n, sides, bins, anchors] is transposed, then Softmax over bins.

    The convolution that weighs the bins must follow, and stays a node of its own.
    """
    transpose = wiring.before(softmax, "Transpose")
    if not transpose or transpose.node.attrs.get("perm") != (0, 2, 1, 3):
        return None
    if softmax.node.attrs.get("axis") not in (1, -3) or not wiring.after(softmax, "Conv"):
        return None
    return Match([transpose, softmax], transpose.node.inputs)


def focus(concat: Step, wiring: Wiring) -> Match | None:
    """Space to depth by slicing: the four 2x2 phases of an image, joined along the channels."""
    if len(concat.node.inputs) != 4 or concat.node.attrs.get("axis") not in (1, -3):
        return None
    members: dict[Step, None] = {}
    sources, phases = set(), set()
    for tensor in concat.node.inputs:
        starts: dict[int, int] = {}
        while len(starts) < 2 and (step := wiring.maker(tensor, "Slice")):
            attrs = step.node.attrs
            axes, first, steps = attrs.get("axes"), attrs.get("starts"), attrs.get("steps")
            if not (
                isinstance(axes, tuple) and isinstance(first, tuple) and axes and steps == (2,) * len(axes)
            ):
                return None
            starts.update((axis % 4, start) for axis, start in zip(axes, first, strict=False))
            members[step], tensor = None, step.node.input(0)
        sources.add(tensor)
        phases.add((starts.get(2), starts.get(3)))
    if len(sources) != 1 or phases != {(0, 0), (0, 1), (1, 0), (1, 1)}:
        return None
    return Match([*members, concat], list(sources))
