"""Facts about what a TFLite file stores: where its constants lie, and whether its shapes add up."""

from opcheck.matrix.facts.deriving import NotKnownError, derived, known, shape_of, values_of
from opcheck.matrix.facts.fact import Fact, Subject


def _fits_slice(subject: Subject) -> bool:
    """Whether the stored output is what slicing each axis in turn gives, with no ellipsis and no new axis."""
    shape, attrs = shape_of(subject), subject.node.attrs
    begin, end, strides = (values_of(subject, position) for position in (1, 2, 3))
    if 0 in strides:
        raise NotKnownError
    sizes = []
    for axis, size in enumerate(shape):
        if not attrs["shrink_axis_mask"] >> axis & 1:
            start = None if attrs["begin_mask"] >> axis & 1 else begin[axis]
            stop = None if attrs["end_mask"] >> axis & 1 else end[axis]
            sizes.append(len(range(known(size))[start : stop : strides[axis]]))
    return tuple(sizes) == shape_of(subject, "out")


def _are_adjacent(subject: Subject) -> bool:
    axes = {axis % len(shape_of(subject)) for axis in values_of(subject, 1)}
    return not axes or max(axes) - min(axes) == len(axes) - 1


_PLACES = ("inside the flatbuffer", "after the flatbuffer")

FACTS = {
    "appended": Fact("the constant data", lambda s: any(t.appended for t in s.node.reads), states=_PLACES),
    "appended.anywhere": Fact(
        "the model's constant data",
        lambda s: any(t.appended for graph in s.model.graphs for node in graph.nodes for t in node.reads),
        states=_PLACES,
    ),
    "axes.adjacent": derived("the axes", _are_adjacent, ("apart", "next to each other")),
    "slice.fits_output": derived("the stored output's shape", _fits_slice, ("another", "that of the slice")),
    "is_flex": Fact(
        "the operator", lambda s: s.node.kind == "flex", states=("no Flex operator", "a Flex operator")
    ),
}
