"""The two parts of the onnx package that the reader needs, without the rest.

`import onnx` pulls in ml_dtypes, which alone can take longer than a whole check. The message classes
and the operator schemas need none of it, so the package is registered lazily and only they are run.
Whoever imports onnx afterwards gets the whole package, sharing these two modules.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import LazyLoader, find_spec, module_from_spec
from typing import TYPE_CHECKING, Any

_PARTS = ("onnx.onnx_ml_pb2", "onnx.onnx_cpp2py_export")


def _load_parts() -> list[Any]:
    spec = None if "onnx" in sys.modules else find_spec("onnx")
    parts = [PathFinder.find_spec(name, spec.submodule_search_locations) for name in _PARTS] if spec else []
    if not spec or not spec.loader or not all(parts):
        return [import_module(name) for name in _PARTS]
    spec.loader = LazyLoader(spec.loader)
    package = sys.modules["onnx"] = module_from_spec(spec)
    for part in parts:
        assert part and part.loader
        module = sys.modules[part.name] = module_from_spec(part)
        part.loader.exec_module(module)
        setattr(package, part.name.rpartition(".")[2], module)
    spec.loader.exec_module(package)
    return [sys.modules[name] for name in _PARTS]


_messages, _native = _load_parts()
if TYPE_CHECKING:
    from onnx import onnx_ml_pb2 as proto
else:
    proto = _messages

__all__ = ["Schema", "find_schema", "proto", "type_name"]

_RENAMED = {"float": "fp32", "double": "fp64", "bfloat16": "bf16", "seq": "sequence"}


@cache
def type_name(written: str) -> str:
    """Ours, for `FLOAT16`, `tensor(float16)` or `seq(tensor(float16))`."""
    name = written.lower().removeprefix("tensor(").rstrip(")").partition("(")[0]
    return _RENAMED.get(name) or name.replace("float", "fp")


class Schema:
    """One version of a standard operator."""

    def __init__(self, native: Any) -> None:
        self._native = native
        self.version: int = native.since_version
        self.infers: bool = native.has_type_and_shape_inference_function
        inputs, outputs = native.inputs, native.outputs
        self.input_names: list[str] = [operand.name for operand in inputs]
        self.input_types: list[str] = [operand.type_str for operand in inputs]
        self.output_types: list[str] = [operand.type_str for operand in outputs]
        self.allowed = {operand.type_str: set(map(type_name, operand.types)) for operand in inputs + outputs}
        self.mixed = {operand.type_str for operand in inputs if not operand.is_homogeneous}
        self.input_counts = range(native.min_input, native.max_input + 1)
        self.required = {name for name, attribute in native.attributes.items() if attribute.required}
        self.attribute_types = {name: attribute.type.name for name, attribute in native.attributes.items()}
        self.defaults = {
            name: proto.AttributeProto.FromString(attribute._default_value)
            for name, attribute in native.attributes.items()
        }

    def infer(self, node: bytes, types: dict[str, bytes], data: dict[str, bytes]) -> dict[str, bytes]:
        """Output types by name; none where onnx finds the node invalid."""
        try:
            return dict(self._native._infer_node_outputs(node, types, data, {}))
        except Exception:  # onnx raises a dozen unrelated types, and runtimes load such nodes all the same
            return {}


@cache
def find_schema(op: str, domain: str, opset: int) -> Schema | None:
    try:
        return Schema(_native.defs.get_schema(op, max(1, min(opset, 2**31 - 1)), domain))
    except _native.defs.SchemaError:
        return None
