"""How a node breaks its operator's specification. Some runtimes refuse such a node, and others take it."""

from functools import lru_cache

from opcheck.graph import Node, Tensor, show_shape
from opcheck.readers.onnx.library import Schema, proto
from opcheck.readers.onnx.tensors import NUMBERS, dtype_name
from opcheck.text import decode_name, listing, plural

_MUST_FIT = {"Add", "Concat", "Div", "Gemm", "MatMul", "Mul", "Sub", "Where"}
_ANY_ATTRIBUTES = {"LayerNormalization"}  # onnx does not check its attributes' names


def find_flaw(node: Node, schema: Schema) -> str:
    types = tuple([tensor and tensor.dtype for tensor in node.inputs])
    result = node.output(0)
    flaw = _flaw(node.op, schema, node.written, types, result and result.dtype)
    return flaw or ("" if not result or result.shape is not None else _misfit(node))


def _misfit(node: Node) -> str:
    """Only in the main graph: a branch that is not taken may hold any shapes."""
    is_judged = node.op in _MUST_FIT and node.key[0] == 0 and (node.version or 0) >= 7
    if is_judged and all(tensor.is_static for tensor in node.reads):
        shapes = listing(show_shape(tensor.shape) for tensor in node.reads)
        return f"inputs of {shapes}, which do not fit together"
    return ""


def misdeclared(tensor: Tensor, declared: proto.TypeProto) -> str:
    said = dtype_name(declared.tensor_type.elem_type)
    if said and tensor.dtype in NUMBERS and said != tensor.dtype:
        return f"an output of {tensor.dtype} that the file declares as {said}"
    return ""


@lru_cache(maxsize=4096)
def _flaw(
    op: str, schema: Schema, names: tuple[str, ...], types: tuple[str | None, ...], result: str | None
) -> str:
    lacks = f"which version {schema.version} of {op} does not take"
    for name in map(decode_name, names):
        if name not in schema.defaults and not name.startswith("__") and op not in _ANY_ATTRIBUTES:
            return f"the attribute {name}, {lacks}"
    if missing := schema.required.difference(names):
        return f"no attribute {min(missing)}"
    if len(types) not in schema.input_counts:
        return f"{plural(len(types), 'input')}, {lacks}"
    bound: dict[str, str] = {}
    for position, dtype in enumerate(types):
        formal = schema.input_types[min(position, len(schema.input_types) - 1)]
        if dtype and dtype not in schema.allowed[formal]:
            return f"{dtype} as input {position}, {lacks}"
        if dtype and formal not in schema.mixed and bound.setdefault(formal, dtype) != dtype:
            return f"inputs of {bound[formal]} and {dtype} that must have one type"
    if result and result not in schema.allowed[schema.output_types[0]]:
        return f"{result} as its output, {lacks}"
    return ""
