"""Facts about what a TFLite interpreter can work out before the first run."""

from collections.abc import Iterator

from opcheck.graph import Graph, Node, Tensor
from opcheck.matrix.facts.fact import Fact, Subject
from opcheck.text import listing

# By operator, the inputs whose values give the size of its output.
_SIZED_BY = {
    op: positions
    for ops, positions in {
        "CONV_3D_TRANSPOSE FILL RANDOM_STANDARD_NORMAL RANDOM_UNIFORM SPLIT TRANSPOSE_CONV": (0,),
        "ARG_MAX ARG_MIN BROADCAST_TO DILATE EXPAND_DIMS MIRROR_PAD ONE_HOT PAD PADV2 RESHAPE RFFT2D": (1,),
        "MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM TOPK_V2": (1,),
        "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR SPARSE_TO_DENSE TILE TRANSPOSE": (1,),
        "NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 SCATTER_ND SLICE": (2,),
        "BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND SPLIT_V": (1, 2),
        "MULTINOMIAL SEGMENT_SUM": (0, 1),
        "RANGE": (0, 1, 2),
        "STRIDED_SLICE": (1, 2, 3),
        "UNIQUE WHERE": (0,),
    }.items()
    for op in ops.split()
}
# These kernels compute their result while tensors are allocated, if they have their inputs by then.
_EAGER = "BROADCAST_ARGS CONCATENATION GATHER MUL RANGE REDUCE_PROD RESHAPE STRIDED_SLICE TILE"


def _sized_while_running(graph: Graph) -> Iterator[Node]:
    early: set[Tensor] = set()

    def is_late(tensor: Tensor | None) -> bool:
        return tensor is not None and not tensor.stored and tensor not in early

    for node in graph.nodes:
        if node.op in ("RANK", "SHAPE") or (node.op in _EAGER.split() and not any(map(is_late, node.reads))):
            early.update(node.writes)
        elif any(is_late(node.input(position)) for position in _SIZED_BY.get(node.qualified_op, ())):
            yield node


def _has_late_sizes(subject: Subject) -> bool:
    return any(_sized_while_running(subject.model.graphs[0]))


def _show_late_sizes(subject: Subject) -> str:
    nodes = _sized_while_running(subject.model.graphs[0])
    return "them set by " + listing((f"{node.op} at node {node.key[1]}" for node in nodes), most=3)


def _state_tensors(subject: Subject) -> int:
    count = 0
    for graph in subject.model.graphs:
        read = {
            tensor for node in graph.nodes for tensor in node.reads if not tensor.stored and tensor.elements
        }
        count += len(read.difference(graph.inputs, *(node.writes for node in graph.nodes)))
    return count


def _has_stray_scales(subject: Subject) -> bool:
    return any(
        tensor.quantisation and (tensor.quantisation.axis or 0) >= (tensor.rank or 1)
        for node in subject.model.nodes()
        for tensor in node.reads
    )


FACTS = {
    "late_sizes": Fact(
        "the tensors' sizes",
        _has_late_sizes,
        "dynamic",
        states=("known before the first run", "set while the model runs"),
        show=_show_late_sizes,
    ),
    "state_tensors": Fact("the number of tensors that keep state between runs", _state_tensors),
    "stray_scales": Fact(
        "the axis of per-channel scales", _has_stray_scales, "other", ("one that the tensor has", "missing")
    ),
}
