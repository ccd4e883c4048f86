"""Rearrangements that detection networks are known for."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring

# Before opset 13 a Softmax needs its axis last, so exporters transpose there and back.
_DFL_FORMS = [[(0, 2, 1, 3), axis] for axis in (1, -3)] + [
    [(0, 3, 1, 2), axis, (0, 3, 2, 1)] for axis in (3, -1)
]


def dfl_head(softmax: Step, wiring: Wiring) -> Match | None:
    """Distribution focal loss decoding: [n, sides, bins, anchors] is transposed for a Softmax over the bins.

    The convolution that weighs the bins must follow, and stays a node of its own. `source` is the operator
    that was reshaped into the head, and `result_is_sliced` and `result_is_split` tell whether Slices or a
    Split take its result apart.
    """
    into, back = wiring.before(softmax, "Transpose"), wiring.after(softmax, "Transpose")
    if into is None:
        return None
    members = [into, softmax, back] if back else [into, softmax]
    form = [step.node.attrs.get("perm", step.node.attrs.get("axis")) for step in members]
    conv = wiring.after(members[-1], "Conv")
    if not conv or form not in _DFL_FORMS:
        return None
    source = wiring.before(wiring.before(into, "Reshape"), "Concat", "Slice", "Split")
    sliced, split = (bool(wiring.reader(wiring.after(conv, "Reshape"), op)) for op in ("Slice", "Split"))
    return Match(
        members,
        into.node.inputs,
        {
            "source": source.node.op if source else "other",
            "result_is_sliced": sliced,
            "result_is_split": split,
        },
    )


def focus(concat: Step, wiring: Wiring) -> Match | None:
    """Space to depth by slicing: the four 2x2 phases of an image, joined along the channels.

    `order` is rows-first for the order of YOLOv5, and `feeds` is Conv if only a convolution reads the result.
    `channels_last` is true for the patch merging of Swin.
    """
    if len(concat.node.inputs) != 4 or concat.node.attrs.get("axis") not in (1, -3, 3, -1):
        return None
    channels_last = concat.node.attrs["axis"] in (3, -1)
    members: dict[Step, None] = {}
    sources, phases = set(), []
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
        phases.append((starts.get(2 - channels_last), starts.get(3 - channels_last)))
    if len(sources) != 1 or set(phases) != {(0, 0), (0, 1), (1, 0), (1, 1)}:
        return None
    order = "rows-first" if phases == [(0, 0), (1, 0), (0, 1), (1, 1)] else "other"
    feeds = "Conv" if wiring.after(concat, "Conv") else "other"
    return Match(
        [*members, concat], list(sources), {"order": order, "feeds": feeds, "channels_last": channels_last}
    )


def shuffle(transpose: Step, wiring: Wiring) -> Match | None:
    """A channel shuffle: the channels of an image are split into groups, transposed and joined again."""
    split, join = wiring.before(transpose, "Reshape"), wiring.after(transpose, "Reshape")
    if not (split and join and transpose.node.attrs.get("perm") == (0, 2, 1, 3, 4)):
        return None
    image, result = split.node.input(0), join.node.output(0)
    if not (image and result and image.rank == 4 and image.shape == result.shape):
        return None
    return Match([split, transpose, join], [image])


def slices(second: Step, wiring: Wiring) -> Match | None:
    """Two Slices in a row, on different axes. The first takes over the second, which is folded."""
    first = wiring.before(second, "Slice")
    if first is None or not all(map(wiring.is_constant, first.node.reads[1:] + second.node.reads[1:])):
        return None
    attrs = {}
    for name in ("axes", "starts", "ends", "steps"):
        earlier, later = first.node.attrs.get(name), second.node.attrs.get(name)
        if not (isinstance(earlier, tuple) and isinstance(later, tuple)):
            return None
        attrs[name] = earlier + later
    rank = first.node.reads[0].rank
    if not rank or len({axis % rank for axis in attrs["axes"]}) < len(attrs["axes"]):
        return None
    return Match([first, second], first.node.inputs, attrs, folded=second)
