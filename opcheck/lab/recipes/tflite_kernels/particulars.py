"""Hypotheses about single operators."""

from collections.abc import Iterator
from typing import Any

from opcheck.lab.recipes.tflite_forms.form import ACTIVATIONS
from opcheck.lab.recipes.tflite_kernels.by_type import ByType, among, between, needs
from opcheck.lab.recipes.tflite_kernels.kernel import Kernel, first_inputs, per_channel_output, stored_shape
from opcheck.lab.search import Hypothesis

Json = dict[str, Any]

_STALE = {
    "why": "No tensor is ever resized, and the shape stored for this output is only a placeholder.",
    "fix": "Convert the model with fixed input shapes.",
}
_LSTM = "UNIDIRECTIONAL_SEQUENCE_LSTM"
_SEVERAL_AXES = {"when": {"in1.elements": {"min": 2}}}
_PLAIN_CELL = {"why": "The kernel lacks this variant of the LSTM cell."}
_NO_DILATION = {"attr.dilation_h_factor": 1, "attr.dilation_w_factor": 1}
_WHOLE_SLICE = {"shape": (2, 3, 4), "begin": (0, 0, 0), "end": (2, 3, 4)}

# Operators, a limit's id, what it requires, a variation that breaks that, and the limit's other keys.
_NEEDS: list[tuple[str, str, Json, Json, Json]] = [
    ("RESHAPE", "stored-shape", {"growth": 1}, {"edit": stored_shape(1, 1)}, _STALE),
    (
        "STRIDED_SLICE", "new-axis", {"attr.new_axis_mask": 0},
        {"shape": (2, 3), "end": (1, 2, 3), "new_axis_mask": 1}, {},
    ),
    ("STRIDED_SLICE", "offset", {"attr.offset": False}, {"options": {"Offset": True}}, {}),
    (
        "STRIDED_SLICE", "ellipsis", {"slice.fits_output": True},
        _WHOLE_SLICE | {"end": (1, 3, 2), "ellipsis_mask": 1},
        {"when": {"attr.ellipsis_mask": {"min": 1}}, "why": "The kernel ignores an ellipsis."},
    ),
    (
        "STRIDED_SLICE", "stored-shape", {"slice.fits_output": True},
        {"edit": stored_shape(1, 1, 1, 8)}, _STALE,
    ),
    (
        "STRIDED_SLICE", "backwards", {"in3.value": {"min": 1}},
        {"shape": (8,), "begin": [6], "end": [1], "strides": [-1]}, {},
    ),
    (
        "CONCATENATION REVERSE_V2 DYNAMIC_UPDATE_SLICE", "rank-seven", {"in0.rank": {"max": 6}},
        {"shape": (*[2] * 6, 4)}, {},
    ),
    ("TRANSPOSE", "negative-axis", {"in1.value": {"min": 0}}, {"perm": (0, 1, -1, -2)}, {}),
    ("REVERSE_V2", "several-axes", {"in1.elements": 1}, {"axes": (1, 2)}, {}),
    ("REVERSE_V2", "adjacent-axes", {"axes.adjacent": True}, {"axes": (1, 3)}, _SEVERAL_AXES),
    ("REVERSE_V2", "negative-axis", {"in1.value": {"min": 0}}, {"axes": [-1]}, {}),
    ("SPLIT_V", "inferred-size", {"in1.value": {"min": 0}}, {"sizes": (4, -1)}, {}),
    (
        "GATHER", "batch-dims", {"attr.batch_dims": 0},
        {"shape": (2, 8, 4), "indices": (2, 3), "axis": 1, "batch_dims": 1}, {},
    ),
    ("GATHER", "negative-axis", {"attr.axis": {"min": 0}}, {"axis": -1}, {}),
    ("GATHER", "scalar-index", {"in1.rank": {"min": 1}}, {"indices": ()}, {}),
    ("MEAN SUM REDUCE_MAX REDUCE_MIN", "negative-axis", {"in1.value": {"min": 0}}, {"axes": [-1]}, {}),
    (
        "PAD PADV2", "negative-padding", {"in1.value": {"min": 0}},
        {"shape": (4, 4), "paddings": [(0, 0), (-1, 0)]}, {"when": {"in1.const": True}},
    ),
    (
        "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", "corners", {"attr.half_pixel_centers": False},
        {"align_corners": True, "half_pixel_centers": True}, {"when": {"attr.align_corners": True}},
    ),
    ("RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", "rank", {"in0.rank": {"min": 4}}, {"shape": (4, 4, 4)}, {}),
    ("QUANTIZE", "per-channel", {"out0.quantisation": "per-tensor"}, {"edit": per_channel_output}, {}),
    ("CONV_2D DEPTHWISE_CONV_2D", "dilation", _NO_DILATION, {"dilation": 2}, {}),
    ("CONV_2D", "groups", {"kernel.groups": 1}, {"groups": 2}, {}),
    ("DEPTHWISE_CONV_2D", "multiplier", {"attr.depth_multiplier": {"max": 1}}, {"multiplier": 2}, {}),
    ("BATCH_MATMUL", "adjoint", {"attr.adj_x": False}, {"adj_x": True}, {}),
    (_LSTM, "input-gate", {"in1.present": True}, {"cifg": True}, _PLAIN_CELL),
    (_LSTM, "peepholes", {"in10.present": False}, {"peephole": True}, _PLAIN_CELL),
    (_LSTM, "projection", {"in16.present": False}, {"projection": True}, _PLAIN_CELL),
    (_LSTM, "layer-norm", {"in21.present": False}, {"layer_norm": True}, _PLAIN_CELL),
    (_LSTM, "input-count", {"input_slots": 24}, {"edit": first_inputs(20)}, {}),
    (_LSTM, "time-major", {"attr.time_major": False}, {"time_major": True}, {}),
]  # fmt: skip


def hypotheses(kernel: Kernel) -> Iterator[Hypothesis]:
    for ops, name, require, how, keys in _NEEDS:
        if kernel.op in ops.split():
            yield needs(name, kernel, require, how, **keys)
    if kernel.takes("activation") or kernel.op == "L2_NORMALIZATION":
        fact = "attr.fused_activation_function"
        yield ByType("activation", kernel, list(ACTIVATIONS), _activated, among(fact))
    if kernel.op in ("CONCATENATION", "PACK", "ADD_N"):
        counts, fix = range(2, 25), "Join the tensors in two steps."
        yield ByType("input-count", kernel, counts, _joining, between("inputs.count"), fix=fix)
    if kernel.op == "GATHER_ND":
        yield ByType("index-depth", kernel, range(1, 7), _indexing, between("in1.dim-1"))
    if kernel.op in ("BATCH_TO_SPACE_ND", "SPACE_TO_BATCH_ND"):
        yield ByType("rank", kernel, range(3, 6), _with_blocks, between("in0.rank"))
    if kernel.op == "EMBEDDING_LOOKUP":
        outputs = ("fp32", "int8", "int16", "uint8")
        tables = ("int8", "uint8", "int16", "int4")
        yield ByType("output-type", kernel, outputs, _looked_up_as, among("out0.dtype"), tables)


def _looked_up_as(table: str, out: str) -> Json:
    return {"weights": table, "out": out}


def _activated(_: str, activation: str) -> Json:
    return {"options": {"FusedActivationFunction": ACTIVATIONS[activation]}}


def _joining(_: str, count: int) -> Json:
    return {"shape": (2, 4), "count": count}


def _indexing(_: str, depth: int) -> Json:
    return {"shape": [2] * 6, "indices": (2, depth)}


def _with_blocks(_: str, rank: int) -> Json:
    return {"shape": (8, *[2] * (rank - 1))}
