"""Facts about the build, the model and the node's own attributes."""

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


def parametric(name: str) -> Fact | None:
    family, _, key = name.partition(".")
    if family == "attr" and key:
        return Fact(key, lambda s: s.node.attrs.get(key))
    if family == "option" and key:
        return Fact(f"the option {key}", lambda s: s.options.get(key))
    return None
