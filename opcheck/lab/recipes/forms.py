"""ONNX operators as exporters write them. Attributes are spelled out, since some compilers fail without."""

from collections.abc import Sequence
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet

IMAGE = (1, 16, 16, 16)
Sizes = int | Sequence[int]


def image(net: OnnxNet) -> str:
    return net.variable(*IMAGE)


def typed(net: OnnxNet, dtype: str, *shape: int) -> str:
    return net.input(*(shape or IMAGE), dtype=dtype)


def window(rank: int, kernel: Sizes, stride: Sizes = 1, pad: Sizes = 0) -> dict[str, Any]:
    def each(sizes: Sizes, count: int) -> list[int]:
        return [sizes] * count if isinstance(sizes, int) else list(sizes)

    return {
        "kernel_shape": each(kernel, rank - 2),
        "strides": each(stride, rank - 2),
        "pads": each(pad, 2 * (rank - 2)),
    }


def conv(
    net: OnnxNet,
    shape: Sequence[int] = IMAGE,
    kernel: Sizes = 3,
    stride: Sizes = 1,
    pad: Sizes = 0,
    *,
    dilation: int = 1,
    group: int = 1,
    op: str = "Conv",
    x: str = "",
    variable_weights: bool = False,
) -> Any:
    attrs = window(len(shape), kernel, stride, pad)
    outputs = max(group, 16) if 16 % group == 0 else group
    sides = (outputs, shape[1] // group) if op == "Conv" else (shape[1], outputs // group)
    weights = (net.variable if variable_weights else net.weights)(*sides, *attrs["kernel_shape"])
    return net.node(
        op, x or net.variable(*shape), weights, dilations=[dilation] * (len(shape) - 2), group=group, **attrs
    )


def pool(
    net: OnnxNet,
    op: str,
    shape: Sequence[int] = IMAGE,
    kernel: Sizes = 2,
    stride: Sizes = 2,
    pad: Sizes = 0,
    **attrs: Any,
) -> Any:
    attrs = {"ceil_mode": 0} | window(len(shape), kernel, stride, pad) | attrs
    return net.node(op, net.variable(*shape), **attrs)


def resize(
    net: OnnxNet,
    shape: Sequence[int],
    sizes: Sequence[int],
    mode: str = "nearest",
    coordinates: str = "asymmetric",
) -> Any:
    how = {
        "mode": mode,
        "coordinate_transformation_mode": coordinates,
        "nearest_mode": "floor",
        "cubic_coeff_a": -0.75,
    }
    return net.Resize(net.variable(*shape), None, None, [*shape[: len(shape) - len(sizes)], *sizes], **how)


def pad(
    net: OnnxNet,
    shape: Sequence[int],
    axes: Sequence[int],
    begin: int = 1,
    end: int = 1,
    mode: str = "constant",
) -> Any:
    pads = [amount if axis in axes else 0 for amount in (begin, end) for axis in range(len(shape))]
    return net.Pad(net.variable(*shape), pads, mode=mode)


def layer_norm(net: OnnxNet, *shape: int, axis: int = -1) -> Any:
    parameters = net.weights(*shape[axis:]), net.weights(*shape[axis:])
    return net.LayerNormalization(net.variable(*shape), *parameters, axis=axis, epsilon=1e-5)


def instance_norm(net: OnnxNet, *shape: int) -> Any:
    return net.InstanceNormalization(
        net.variable(*shape), net.weights(shape[1]), net.weights(shape[1]), epsilon=1e-5
    )


def recurrent(
    net: OnnxNet,
    op: str,
    batch: int = 1,
    size: int = 16,
    steps: int = 8,
    variable_weights: bool = False,
    **attrs: Any,
) -> Any:
    rows = {"RNN": 16, "GRU": 48, "LSTM": 64}[op]
    weights = (
        (net.variable if variable_weights else net.weights)(1, rows, size),
        net.weights(1, rows, 16),
        net.weights(1, 2 * rows),
    )
    attrs |= {"linear_before_reset": 1} if op == "GRU" else {}
    return net.node(op, net.variable(steps, batch, size), *weights, hidden_size=16, **attrs)


def at_opset(net: OnnxNet, opset: int) -> OnnxNet:
    net.opsets[""] = opset
    return net
