"""Output types and shapes, one node at a time.

onnx's own rules do the work, at the node's opset. Going node by node lets computed values reach
them, and lets one node that they refuse cost only its own outputs.
"""

from collections.abc import Sequence
from functools import lru_cache

from opcheck.graph import Node, Shape, Tensor
from opcheck.readers.onnx.library import Schema, find_schema, proto
from opcheck.readers.onnx.tensors import NUMBERS, from_type, to_data, to_type
from opcheck.readers.payload import CODES

_MOST_DATA = 64  # elements; longer operands are not shapes, axes or scales
_NEWEST = 1000

# Operators that onnx has no rule for: the standard operator of the same shape, and its operands.
_SHAPED_LIKE: dict[str, tuple[str, slice]] = {
    "FusedConv": ("Conv", slice(2)),
    "FusedGemm": ("Gemm", slice(2)),
    "MatMulIntegerToFloat": ("MatMul", slice(2)),
    "QGemm": ("Gemm", slice(0, 4, 3)),
    "QLinearAdd": ("Add", slice(0, 4, 3)),
    "QLinearAveragePool": ("AveragePool", slice(1)),
    "QLinearConcat": ("Concat", slice(2, None, 3)),
    "QLinearGlobalAveragePool": ("GlobalAveragePool", slice(1)),
    "QLinearMul": ("Mul", slice(0, 4, 3)),
}
_SHAPE_KEEPERS = """
    Affine BiasGelu FastGelu Gelu GroupNormalization ImageScaler LayerNormalization MeanVarianceNormalization
    ParametricSoftplus QLinearLeakyRelu QLinearSigmoid QLinearSoftmax QuickGelu RotaryEmbedding ScaledTanh
    SimplifiedLayerNormalization SkipLayerNormalization SkipSimplifiedLayerNormalization
"""
_SHAPED_LIKE |= dict.fromkeys(_SHAPE_KEEPERS.split(), ("Identity", slice(1)))

Operand = tuple[str, Shape | None, bytes | None]  # type, shape, encoded value
Inferred = list[tuple[str | None, Shape | None]]


def infer_outputs(node: Node, attributes: Sequence[proto.AttributeProto], opset: int) -> None:
    domain = node.domain
    if domain == "com.microsoft" and node.op in ("QuantizeLinear", "DequantizeLinear"):
        domain, opset = "", _NEWEST
    if schema := _inferring_schema(node.op, domain, opset):
        inferred = _by_schema(schema, node.op, node.inputs, attributes, [bool(t) for t in node.outputs])
        if node.attrs.get("broadcast") and (data := node.input(0)):  # before opset 7, by the first operand
            inferred = [(dtype or data.dtype, data.shape) for dtype, _ in inferred]
    elif domain in ("", "com.microsoft") and node.op in _SHAPED_LIKE and not node.attrs.get("channels_last"):
        inferred = _by_likeness(node, attributes)
    else:
        return
    for tensor, (dtype, shape) in zip(node.outputs, inferred, strict=False):
        if tensor:
            tensor.dtype, tensor.shape = dtype, shape


@lru_cache(maxsize=1024)
def _inferring_schema(op: str, domain: str, opset: int) -> Schema | None:
    """The oldest versions of many operators have no rule; the next version's serves."""
    for version in range(opset, max(opset, 7) + 1):
        if (schema := find_schema(op, domain, version)) and schema.infers:
            return schema
    return None


def _by_likeness(node: Node, attributes: Sequence[proto.AttributeProto]) -> Inferred:
    op, operands = _SHAPED_LIKE[node.op]
    tensors = [tensor for tensor in node.inputs[operands] if tensor]
    schema = find_schema(op, "", _NEWEST)
    if not tensors or not schema:
        return []
    [(_, shape)] = _by_schema(schema, op, [Tensor("", "fp32", t.shape) for t in tensors], attributes, [True])
    to_float = node.op == "MatMulIntegerToFloat" or (node.op == "QGemm" and not node.input(7))
    return [("fp32" if to_float else tensors[0].dtype, shape)]


def _by_schema(
    schema: Schema,
    op: str,
    inputs: Sequence[Tensor | None],
    attributes: Sequence[proto.AttributeProto],
    outputs: Sequence[bool],
) -> Inferred:
    if not schema.output_types or (inputs and not schema.input_types):
        return []
    formal = [min(position, len(schema.input_types) - 1) for position in range(len(inputs))]
    known = {schema.input_types[k]: t.dtype for k, t in zip(formal, inputs, strict=True) if t and t.dtype}
    stand_ins = set()
    operands: list[Operand | None] = []
    for position, tensor in zip(formal, inputs, strict=True):
        if tensor is None:
            operands.append(None)
            continue
        dtype = tensor.dtype or known.get(schema.input_types[position])
        if dtype is None:  # onnx needs some type to work out a shape
            stand_ins.add(schema.input_types[position])
            dtype = "fp32" if "tensor(float)" in schema.allowed_types(position) else "int64"
        if dtype not in NUMBERS:
            return []
        has_data = tensor.value is not None and len(tensor.value) <= _MOST_DATA and dtype in CODES
        operands.append((dtype, tensor.shape, to_data(tensor) if has_data else None))
    encoded = tuple(a.SerializeToString() for a in attributes if a.name in schema.defaults)
    last = len(schema.output_types) - 1
    inferred = []
    for position, (dtype, shape) in enumerate(_ask(schema, op, encoded, tuple(operands), tuple(outputs))):
        formal_type = schema.output_types[min(position, last)]
        # A node that onnx refuses still passes its input's type on.
        inferred.append((None if formal_type in stand_ins else dtype or known.get(formal_type), shape))
    return inferred


@lru_cache(maxsize=4096)  # networks repeat their blocks
def _ask(
    schema: Schema,
    op: str,
    attributes: tuple[bytes, ...],
    operands: tuple[Operand | None, ...],
    outputs: tuple[bool, ...],
) -> Inferred:
    node = proto.NodeProto(
        op_type=op,
        input=[f"i{position}" if operand else "" for position, operand in enumerate(operands)],
        output=[f"o{position}" if present else "" for position, present in enumerate(outputs)],
        attribute=map(proto.AttributeProto.FromString, attributes),
    )
    given = {name: operand for name, operand in zip(node.input, operands, strict=True) if operand}
    types = {name: to_type(dtype, shape) for name, (dtype, shape, _) in given.items()}
    data = {name: value for name, (_, _, value) in given.items() if value is not None}
    answers = schema.infer(node.SerializeToString(), types, data)
    tensors = [from_type("", proto.TypeProto.FromString(answers.get(name, b""))) for name in node.output]
    return [(tensor.dtype, tensor.shape) for tensor in tensors]
