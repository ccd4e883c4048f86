"""Neighbours that a convolution absorbs. The fused node keeps the convolution's attributes."""

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns.wiring import Match, Wiring


def conv_batchnorm(conv: Step, wiring: Wiring) -> Match | None:
    """A BatchNormalization after a Conv, both with constant parameters. `batchnorm` is true."""
    norm = wiring.after(conv, "BatchNormalization")
    if (
        not norm
        or norm.node.attrs.get("training_mode")
        or not all(map(wiring.is_constant, conv.node.reads[1:] + norm.node.reads[1:]))
    ):
        return None
    return Match([conv, norm], conv.node.inputs, conv.node.attrs | {"batchnorm": True})


def conv_activation(conv: Step, wiring: Wiring) -> Match | None:
    """An activation after a Conv. `activation` is its operator."""
    activation = wiring.after(
        conv, "Clip", "Elu", "HardSwish", "LeakyRelu", "PRelu", "Relu", "Sigmoid", "Tanh"
    )
    if not activation or not all(map(wiring.is_constant, activation.node.reads[1:])):
        return None
    return Match([conv, activation], conv.node.inputs, conv.node.attrs | {"activation": activation.node.op})


def pad_conv(conv: Step, wiring: Wiring) -> Match | None:
    """A Pad with zeros around the spatial axes becomes the convolution's own padding.

    `had_pads` tells whether it had some already, and `stored_pads` whether the Pad's are an initialiser.
    """
    pad = wiring.before(conv, "Pad")
    if (
        not pad
        or "axes" in (attrs := pad.node.attrs)
        or attrs.get("mode") != "constant"
        or attrs.get("value", 0)
    ):
        return None
    pads, own = attrs.get("pads"), conv.node.attrs.get("pads")
    if not (isinstance(pads, tuple) and isinstance(own, tuple) and len(pads) == len(own) + 4):
        return None
    before, after = pads[: len(pads) // 2], pads[len(pads) // 2 :]
    if any(before[:2] + after[:2]) or min(pads) < 0 or conv.node.attrs.get("auto_pad") != "NOTSET":
        return None
    merged = tuple(a + b for a, b in zip(own, before[2:] + after[2:], strict=True))
    return Match(
        [pad, conv],
        [pad.node.input(0), *conv.node.inputs[1:]],
        conv.node.attrs
        | {"pads": merged, "had_pads": any(own), "stored_pads": any(t.stored for t in pad.node.reads[1:2])},
    )
