"""Matchers for groups of nodes that compilers treat as one. A matrix switches them on by name."""

from collections.abc import Callable

from opcheck.analysis.flow import Step
from opcheck.analysis.patterns import (
    activations,
    attention,
    convolutions,
    layouts,
    norms,
    regrouping,
    reshaping,
    spelled_attention,
)
from opcheck.analysis.patterns.wiring import Match, Wiring

__all__ = ["MATCHERS", "Match", "Wiring"]

# For each name: the operators at which a match is tried, and the matcher.
MATCHERS: dict[str, tuple[set[str], Callable[[Step, Wiring], Match | None]]] = {
    "attention": ({"Softmax"}, attention.attention),
    "clamp": ({"Min"}, activations.clamp),
    "conv-activation": ({"Conv"}, convolutions.conv_activation),
    "conv-batchnorm": ({"Conv"}, convolutions.conv_batchnorm),
    "dfl-head": ({"Softmax"}, layouts.dfl_head),
    "dot-product-attention": ({"Softmax"}, spelled_attention.dot_product_attention),
    "focus": ({"Concat"}, layouts.focus),
    "gelu": ({"Erf"}, activations.gelu),
    "group-norm": ({"InstanceNormalization"}, norms.group_norm),
    "hard-swish": ({"HardSigmoid", "Clip"}, activations.hard_swish),
    "l2-norm": ({"ReduceL2"}, norms.l2_norm),
    "layer-norm": ({"Sqrt"}, norms.layer_norm),
    "mish": ({"Tanh"}, activations.mish),
    "multi-head-attention": ({"Softmax"}, spelled_attention.multi_head_attention),
    "pad-conv": ({"Conv"}, convolutions.pad_conv),
    "permutation": ({"Transpose"}, reshaping.permutation),
    "pixel-shuffle": ({"Transpose"}, regrouping.pixel_shuffle),
    "reshapes": ({"Reshape", "Squeeze", "Unsqueeze"}, regrouping.reshapes),
    "rms-norm": ({"Sqrt"}, norms.rms_norm),
    "select": ({"Squeeze"}, regrouping.select),
    "shuffle": ({"Transpose"}, layouts.shuffle),
    "silu": ({"Sigmoid"}, activations.silu),
    "slices": ({"Slice"}, layouts.slices),
    "softmax": ({"Exp"}, activations.softmax),
    "transposes": ({"Transpose"}, reshaping.transposes),
}
