"""Facts about how well a file keeps to its format's specification."""

from opcheck.matrix.facts.fact import Fact

FACTS = {
    "valid": Fact(
        "the node", lambda s: not s.node.flaw, states=("invalid", "valid"), show=lambda s: s.node.flaw
    ),
    "in_opset": Fact(
        "the operator",
        lambda s: s.node.version is not None,
        "opset",
        ("missing from the model's opset", "part of the model's opset"),
    ),
    "opset.ml": Fact("the opset of ai.onnx.ml", lambda s: s.model.opsets.get("ai.onnx.ml"), "opset"),
    "opset.own": Fact(
        "the opset of the operator's domain", lambda s: s.model.opsets.get(s.node.domain), "opset"
    ),
}
