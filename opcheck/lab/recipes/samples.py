"""Random one-operator probes, over the shapes and attributes that real networks have."""

from collections.abc import Callable
from random import Random
from typing import Any

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.recipes import forms

_CHANNELS = (1, 3, 4, 8, 12, 16, 24, 32, 48, 64, 96)
_SIDES = (1, 4, 7, 8, 10, 13, 14, 16, 20, 28, 32, 40, 56, 64)
_ROWS = (16, 49, 50, 64, 77, 128, 196, 197, 256, 300, 1024, 2100, 8400)
_UNARY = """
    Abs Ceil Cos Elu Erf Exp Floor HardSigmoid HardSwish LeakyRelu Log Mish Neg Reciprocal Sigmoid Sin
    Softplus Sqrt Tanh
"""


def _image(draw: Random, least: int = 1) -> tuple[int, ...]:
    height = draw.choice([side for side in _SIDES if side >= least])
    width = height if draw.random() < 0.7 else draw.choice([side for side in _SIDES if side >= least])
    return 1, draw.choice(_CHANNELS), height, width


def _tokens(draw: Random) -> tuple[int, ...]:
    rows, width = draw.choice(_ROWS), draw.choice((4, 16, 20, 32, 64, 80))
    return (1, rows, width) if draw.random() < 0.8 else (1, width, rows)


def _any(draw: Random) -> tuple[int, ...]:
    side = draw.choice((10, 20))
    others = [
        _tokens(draw),
        _tokens(draw),
        (1, draw.choice((10, 128, 1000))),
        (1, 3, side, side, draw.choice((6, 16, 85))),
    ]
    return draw.choice([*(_image(draw, least=4) for _ in range(4)), *others])


def _binary(net: OnnxNet, draw: Random) -> Any:
    shape = _any(draw)
    other = draw.choice([shape, (), shape[-1:], (*shape[:2], *[1] * (len(shape) - 2))])
    second = net.variable(*other) if other and draw.random() < 0.5 else net.weights(*other)
    return net.node(draw.choice(("Add", "Sub", "Mul", "Div", "Max", "Min")), net.variable(*shape), second)


def _convolution(net: OnnxNet, draw: Random) -> Any:
    shape, kernel = _image(draw, least=14), draw.choice((1, 2, 3, 3, 4, 5, 7))
    op, group = draw.choice(("Conv", "Conv", "ConvTranspose")), draw.choice((1, 1, shape[1]))
    dilation = draw.choice((1, 1, 2, 6, 18)) if op == "Conv" and kernel == 3 else 1
    pad = (kernel - 1) // 2 * dilation
    return forms.conv(
        net, shape, kernel, draw.choice((1, 1, 2, 2, 3, 4)), pad, dilation=dilation, group=group, op=op
    )


def _pool(net: OnnxNet, draw: Random) -> Any:
    kernel, op = draw.choice((2, 3, 3, 5, 7, 9, 13)), draw.choice(("MaxPool", "AveragePool"))
    attrs = {"ceil_mode": int(draw.random() < 0.25)} | (
        {"count_include_pad": draw.randrange(2)} if op == "AveragePool" else {}
    )
    stride, pad = draw.choice((1, 2, kernel)), draw.choice((0, (kernel - 1) // 2))
    return forms.pool(net, op, _image(draw, least=13), kernel, stride, pad, **attrs)


def _resize(net: OnnxNet, draw: Random) -> Any:
    shape, scale = _image(draw), draw.choice((0.5, 1.5, 2, 2, 3, 4))
    how = draw.choice(
        [
            ("nearest", "asymmetric"),
            *(("linear", c) for c in ("half_pixel", "pytorch_half_pixel", "align_corners")),
        ]
    )
    return forms.resize(net, shape, [max(2, int(side * scale)) for side in shape[2:]], *how)


def _pad(net: OnnxNet, draw: Random) -> Any:
    axes, mode = (
        draw.choice(((2, 3), (2, 3), (3,), (1,))),
        draw.choice(("constant", "constant", "reflect", "edge")),
    )
    begin, end = draw.choice(((1, 1), (0, 1), (2, 2), (3, 3)))
    return forms.pad(net, _image(draw, least=4), axes, begin, end, "constant" if axes == (1,) else mode)


def _along_an_axis(net: OnnxNet, draw: Random) -> Any:
    shape = _any(draw)
    axis, x = draw.randrange(1, len(shape)), net.variable(*shape)
    op = draw.choice(
        ("Softmax", "Softmax", "LogSoftmax", "ArgMax", "Slice", "Slice", "Gather", "Concat", "Tile")
    )
    if op == "Slice":
        return net.Slice(
            x, [draw.randrange(min(2, shape[axis]))], [shape[axis]], [axis], [draw.choice((1, 1, 2))]
        )
    if op == "Gather":
        return net.Gather(
            x, draw.choice((0, [0], [draw.randrange(shape[axis]) for _ in range(4)])), axis=axis
        )
    if op == "Tile":
        return net.Tile(x, [2 if k == axis else 1 for k in range(len(shape))])
    return net.node(op, x, *([net.variable(*shape)] if op == "Concat" else []), axis=axis)


def _reduction(net: OnnxNet, draw: Random) -> Any:
    shape, op = (
        _any(draw),
        draw.choice(("ReduceMean", "ReduceMean", "ReduceSum", "ReduceSum", "ReduceMax", "ReduceL2")),
    )
    axes = draw.choice(([1], [len(shape) - 1], list(range(2, len(shape))) or [1]))
    return net.node(op, net.variable(*shape), axes, keepdims=draw.randrange(2))


def _transpose(net: OnnxNet, draw: Random) -> Any:
    shape = draw.choice((_image(draw, least=4), _image(draw, least=4), _tokens(draw), (1, 3, 16, 10, 10)))
    perm = list(range(1, len(shape)))
    while perm == sorted(perm):
        draw.shuffle(perm)
    return net.Transpose(net.variable(*shape), perm=[0, *perm])


def _product(net: OnnxNet, draw: Random) -> Any:
    shape = _tokens(draw)
    width = shape[-1]
    second = (
        net.weights(width, draw.choice((16, 20, 64))) if draw.random() < 0.7 else net.variable(1, width, 16)
    )
    return net.MatMul(net.variable(*shape), second)


def _blocks(net: OnnxNet, draw: Random) -> Any:
    size = draw.choice((2, 2, 3, 4))
    if draw.random() < 0.3:
        return net.SpaceToDepth(net.variable(1, 8, 12, 12), blocksize=size)
    x = net.variable(1, draw.choice((1, 3, 8)) * size * size, 16, 16)
    return net.DepthToSpace(x, blocksize=size, mode=draw.choice(("DCR", "CRD")))


_KINDS: list[tuple[int, Callable[[OnnxNet, Random], Any]]] = [
    (3, lambda net, draw: net.node(draw.choice(_UNARY.split()), net.variable(*_any(draw)))),
    (1, lambda net, draw: net.Pow(net.variable(*_any(draw)), draw.choice((2.0, 3.0, 0.5, -0.5, 1.5, -1.0)))),
    (1, lambda net, draw: forms.layer_norm(net, *draw.choice((_tokens(draw), _image(draw, least=4))))),
    (1, lambda net, draw: forms.instance_norm(net, *draw.choice((_tokens(draw), _image(draw, least=4))))),
    (3, _binary),
    (3, _convolution),
    (2, _pool),
    (2, _resize),
    (2, _pad),
    (5, _along_an_axis),
    (2, _reduction),
    (2, _transpose),
    (1, _product),
    (1, _blocks),
]


def sample(net: OnnxNet, draw: Random) -> Any:
    [(_, kind)] = draw.choices(_KINDS, [weight for weight, _ in _KINDS])
    return kind(net, draw)
