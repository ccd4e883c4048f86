"""Facts about the build, the model and the node's own attributes."""

from opcheck.graph import UNKNOWN
from opcheck.matrix.facts.fact import Fact

FACTS = {
    "chip": Fact("the chip", lambda s: s.chip),
    "dtype": Fact("the build's type", lambda s: s.dtype, "type"),
    "quantised": Fact("the model", lambda s: bool(s.model.quantised), "type", ("float", "quantised")),
    "opset": Fact("the opset", lambda s: s.model.opsets.get(""), "opset"),
    "ir_version": Fact("the IR version", lambda s: s.model.ir_version, "opset"),
    "op": Fact("the operator", lambda s: s.node.qualified_op),
    "version": Fact("the operator's version", lambda s: s.node.version, "opset"),
}


def _length(value: object) -> object:
    return value if value is None or value is UNKNOWN else len(value) if isinstance(value, tuple) else 1


def parametric(name: str) -> Fact | None:
    family, _, key = name.partition(".")
    if family == "attr" and key.endswith(".length"):
        key = key.removesuffix(".length")
        return Fact(f"the length of {key}", lambda s: _length(s.node.attrs.get(key)))
    if family == "attr" and key:
        return Fact(key, lambda s: s.node.attrs.get(key))
    if family == "option" and key:
        return Fact(f"the option {key}", lambda s: s.options.get(key))
    return None
