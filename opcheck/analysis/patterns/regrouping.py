"""Runs of Reshapes and Transposes that are one layer."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring
from opcheck.graph import UNKNOWN

_RESHAPES = ("Reshape", "Squeeze", "Unsqueeze")


def pixel_shuffle(transpose: Step, wiring: Wiring) -> Match | None:
    """Depth to space in the order CRD, or its inverse, as a Transpose of six axes between Reshapes.

    `to_space` is false for the inverse; otherwise there is a `blocksize`.
    """
    split, join = wiring.before(transpose, "Reshape"), wiring.after(transpose, "Reshape")
    if not (split and join and transpose.node.attrs.get("perm") in ((0, 1, 4, 2, 5, 3), (0, 1, 3, 5, 2, 4))):
        return None
    image, result = split.node.input(0), join.node.output(0)
    if not (image and result and result.rank == 4):
        return None
    blocks = transpose.node.writes[0].shape if transpose.node.attrs["perm"][2] == 4 else None
    size = {"blocksize": blocks[-1] if isinstance(blocks[-1], int) else UNKNOWN} if blocks else {}
    return Match([split, transpose, join], [image], {"to_space": bool(blocks), **size})


def reshapes(last: Step, wiring: Wiring) -> Match | None:
    """Two or more Reshapes, Squeezes or Unsqueezes in a row."""
    members = [last]
    while (step := wiring.before(members[0], *_RESHAPES)) and wiring.after(step, *_RESHAPES):
        members.insert(0, step)
    if len(members) == 1 or wiring.after(last, *_RESHAPES):
        return None
    return Match(members, [members[0].node.input(0), *(t for step in members for t in step.node.reads[1:])])


def select(squeeze: Step, wiring: Wiring) -> Match | None:
    """A Slice of one element and a Squeeze of its `axis`. As in a Gather, the index is input 1."""
    part, axes = wiring.before(squeeze, "Slice"), squeeze.node.attrs.get("axes")
    if not part or not isinstance(axes, tuple) or len(axes) != 1 or part.node.attrs.get("axes") != axes:
        return None
    if len(part.node.reads) < 3 or not all(map(wiring.is_constant, part.node.reads[1:])):
        return None
    return Match([part, squeeze], part.node.inputs[:2], {"axis": axes[0]})
