"""Hypotheses that fit most kernels: about the types, scales, ranks and constancy of their operands."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from opcheck.lab.recipes.tflite_forms import elementwise
from opcheck.lab.recipes.tflite_kernels.by_type import QUANTISED, TYPES, ByType, Types, among, between, needs
from opcheck.lab.recipes.tflite_kernels.kernel import Kernel, append_constants, computed, quantise
from opcheck.lab.search import Boundary, Hypothesis, Search

_REQUANTISE = "Convert the model again with full-integer int8 quantisation, or with none."
_INT32_RESULT = "Ask for an int32 result in the source model, with output_type=tf.int32 or out_type=tf.int32."
_CONVERTERS = ("CAST", "QUANTIZE", "DEQUANTIZE")
_INDEX_MAKERS = ("ARG_MAX", "ARG_MIN", "SHAPE")
_LAYERS = ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED")
_ACTIVATIONS = ("fp32", *QUANTISED)
_WEIGHTS = ("fp32", "fp16", "int8", "uint8", "int16", "int4", "uint4", "int2")
_SCHEMES = ("per-tensor", "per-channel")
_SHAPED = (
    "RESHAPE",
    "TRANSPOSE_CONV",
    "CONV_3D_TRANSPOSE",
)  # their integers are a shape, which may be ignored
_FIXED_SCALE = ("LOGISTIC", "SOFTMAX", "TANH", "L2_NORMALIZATION", "LOG_SOFTMAX")
# The least rank at which each kind of form means something.
_LEAST_RANK = {
    **dict.fromkeys(("unary", "binary", "select", "cast", "quantize", "dequantize", "add_n", "reshape"), 0),
    **dict.fromkeys(("prelu", "reduce", "arg", "cumsum", "top_k", "transpose", "concatenation", "pack"), 1),
    **dict.fromkeys(("pad", "tile", "broadcast_to", "reverse", "slice_", "strided_slice", "gather"), 1),
    **dict.fromkeys(("split", "split_v", "update_slice", "fully_connected", "expand_dims", "where"), 1),
    **dict.fromkeys(("batch_matmul", "unpack", "gather_nd", "embedding_lookup", "scatter_nd"), 2),
}


def _shape(rank: int) -> tuple[int, ...]:
    return (*[2] * (rank - 1), 4) if rank else ()


def types(kernel: Kernel) -> Iterator[Hypothesis]:
    op, data = kernel.op, kernel.data
    yield Types("types", kernel, fix=_REQUANTISE if op in _LAYERS else "")
    if op in _CONVERTERS:
        yield ByType("output-type", kernel, TYPES, lambda _, out: {"out": out}, among("out0.dtype"), TYPES)
    if (
        op in (*_INDEX_MAKERS, *_LAYERS, "SOFTMAX", "BATCH_MATMUL") and op != "DEPTHWISE_CONV_2D"
    ):  # that has no check
        outputs = ("int32", "int64") if op in _INDEX_MAKERS else (*_ACTIVATIONS, "int32")
        fix = _INT32_RESULT if op in _INDEX_MAKERS else ""
        yield ByType(
            "output-type", kernel, outputs, lambda _, out: {"out": out}, among("out0.dtype"), fix=fix
        )
    if kernel.node.kind == "standard" and op != "CAST":
        scaled = {f"{data}.quantisation": {"not_in": ["none"]}}
        yield needs("plain-integers", kernel, scaled, {"quantised": False}, QUANTISED)
    if kernel.form.build is elementwise.binary:
        how = {"edit": lambda net: quantise(net, "int32")}
        yield needs("quantised-int32", kernel, {f"{data}.quantisation": "none"}, how, ["int32"])
    if indices := [k for k in _index_positions(kernel) if op not in _SHAPED]:
        yield needs("index-type", kernel, {f"in{indices[0]}.dtype": "int32"}, {"index_type": "int64"})


def _index_positions(kernel: Kernel) -> list[int]:
    is_integer = kernel.form.dtypes[0] == "int32" or kernel.node.kind != "standard"
    return [k for k, t in enumerate(kernel.node.inputs) if t and t.dtype == "int32" and not is_integer]


def _scaled(weights: str, _: str, scheme: str) -> dict[str, Any]:
    return {"weights": weights, "per_channel": scheme == "per-channel"}


def weights(kernel: Kernel) -> Iterator[Hypothesis]:
    if kernel.op == "PRELU":
        yield ByType("slope-type", kernel, _ACTIVATIONS, lambda _, d: {"slopes": d}, among("in1.dtype"))
    if not kernel.takes("weights") or kernel.op == "EMBEDDING_LOOKUP":
        return
    fact = "in2.dtype" if "LSTM" in kernel.op else "in1.dtype"  # an LSTM may lack its input gate

    def stored_as(_: str, dtype: str) -> dict[str, Any]:
        return {"weights": dtype} | ({"per_channel": False} if kernel.op in _LAYERS else {})

    why = "There is no hybrid kernel that mixes float activations with such weights."
    yield ByType("hybrid", kernel, _WEIGHTS, stored_as, among(fact), ["fp32"], why=why, fix=_REQUANTISE)
    yield ByType("weights", kernel, _WEIGHTS, stored_as, among(fact), QUANTISED)
    if kernel.op not in _LAYERS:
        return
    for dtype in ("int8", "int4", "int16"):
        scaled, when = partial(_scaled, dtype), {"in1.dtype": dtype}
        yield ByType(
            "per-channel", kernel, _SCHEMES, scaled, among("in1.quantisation"), _ACTIVATIONS, when=when
        )
    bias = "in3" if kernel.op == "TRANSPOSE_CONV" else "in2"
    biases = ("fp32", "int32", "int64")
    yield ByType("bias-type", kernel, biases, lambda _, dtype: {"bias": dtype}, among(f"{bias}.dtype"))
    yield needs("bias", kernel, {f"{bias}.present": True}, {"bias": False})


def _within_powers(passing: list[int], failing: list[int]) -> dict[str, Any]:
    """Just inside the nearest powers of two that fail, since fixed-point multipliers end at those."""
    below, above = [k for k in failing if k < min(passing)], [k for k in failing if k > max(passing)]
    test = {"min": float(f"{2.0 ** max(below) * 1.001:.4g}")} if below else {}
    test |= {"max": float(f"{2.0 ** min(above) * 0.999:.4g}")} if above else {}
    return {"in0.scale": test}


def scales(kernel: Kernel) -> Iterator[Hypothesis]:
    if kernel.op in ("SOFTMAX", "LOG_SOFTMAX", *elementwise.COMPARISONS.split()):
        yield ByType(
            "input-scale",
            kernel,
            range(-30, 4),
            lambda _, power: {"grid": (2.0**power, 0)},
            _within_powers,
            QUANTISED,
            why="The kernel cannot turn this scale into a fixed-point multiplier, and aborts.",
            fix="Check the data that the model was calibrated on; this tensor's range is extreme.",
        )
    if kernel.op in _FIXED_SCALE:
        for dtype in QUANTISED:
            if grid := elementwise.FIXED_GRIDS[kernel.op].get(dtype):
                (scale, zero), when = grid, {"out0.dtype": dtype}
                wider, moved = {"out_grid": (scale * 3, zero)}, {"out_grid": (scale, zero // 2 + 1)}
                yield needs("output-scale", kernel, {"out0.scale": scale}, wider, [dtype], when=when)
                yield needs("zero-point", kernel, {"out0.zero_point": zero}, moved, [dtype], when=when)
    elif kernel.op not in (*_CONVERTERS, *_LAYERS) and kernel.node.kind == "standard":
        yield needs("rescaling", kernel, {"keeps_scale": True}, {"rescale": True}, QUANTISED)
        shifted = {"grid": (2**-12, 3), "out_grid": (2**-12, 3)}
        yield needs("zero-point", kernel, {f"{kernel.data}.zero_point": 0}, shifted, ["int16"])


def ranks(kernel: Kernel, most: int) -> Iterator[Hypothesis]:
    if (least := _LEAST_RANK.get(kernel.form.build.__name__)) is None:
        return
    values = range(least, most + 1)
    fact = "out0.rank" if kernel.op in ("BROADCAST_TO", "SCATTER_ND") else f"{kernel.data}.rank"
    fact = "inputs.rank" if kernel.op == "BATCH_MATMUL" else fact
    yield ByType("rank", kernel, values, lambda _, rank: {"shape": _shape(rank)}, between(fact))
    if kernel.form.build is elementwise.binary or kernel.op == "SELECT_V2":

        def broadcast(_: str, rank: int) -> dict[str, Any]:
            return {
                "shape": _shape(rank),
                "other": [size if k % 2 else 1 for k, size in enumerate(_shape(rank))],
            }

        when = {"same_shape": False} if kernel.op != "SELECT_V2" else {}
        yield ByType("broadcast-rank", kernel, values[1:], broadcast, between("out0.rank"), when=when)


@dataclass(eq=False)
class _Constants(Hypothesis):
    """The operands that must be constants. With `appended`, whether one after the flatbuffer will do."""

    kernel: Kernel
    appended: bool = False

    def search(self, usual: str, earlier: list[int]) -> Search:
        stored = [k for k, tensor in enumerate(self.kernel.node.inputs[:4]) if tensor and tensor.stored]
        probes = [self.form(partial(self.kernel, edit=computed(position))) for position in stored]
        answers = yield probes
        needed = {
            k: probe for k, probe, answer in zip(stored, probes, answers, strict=True) if answer != usual
        }
        if needed and not self.appended:
            return [Boundary({f"in{k}.const": True for k in needed}, "refused", needed[min(needed)])]
        # Any other kernel reads what happens to be in memory, and fails or not by chance.
        if needed and (yield [probe := self.form(partial(self.kernel, edit=append_constants))]) != [usual]:
            return [Boundary({"appended": False}, "refused", probe)]
        return []


def constants(kernel: Kernel) -> Iterator[Hypothesis]:
    if kernel.node.kind == "standard":
        yield _Constants("constant-operand", kernel)
        why = "The kernel needs a constant, and sees none that lies after the flatbuffer."
        fix = "Save the model with its constants inside the flatbuffer, without use_buffer_offset."
        yield _Constants("appended", kernel, appended=True, why=why, fix=fix)
