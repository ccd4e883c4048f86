"""Models of any size, for the benchmark."""

from pathlib import Path

import numpy as np
import onnx

from opcheck.lab.builders.ncnn import NcnnNet
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.builders.tflite import TfliteNet, table
from opcheck.readers.onnx.wire import without_weights


def long_onnx(path: Path, nodes: int) -> Path:
    """Residual blocks of five nodes. In one of ten, a node falls back on Rockchip's NPUs."""
    net = OnnxNet()
    x, weights = net.input(1, 8, 20, 20), net.weights(8, 8, 3, 3)
    for block in range(nodes // 5):
        y = net.Conv(x, weights, pads=[1] * 4)
        x = net.Add(x, net.node("Relu" if block % 10 else "Exp", net.Mul(y, net.Sigmoid(y))))
    return net.save(path, x)


def heavy_onnx(path: Path, layers: int = 120, width: int = 2048) -> Path:
    """2 GB. Protobuf merges messages that follow each other, so the weights are written one at a time."""
    net = OnnxNet()
    x = net.input(1, width)
    for layer in range(layers):
        x = net.Relu(net.MatMul(x, f"w{layer}"))
    with net.save(path, x).open("ab") as file:
        for layer in range(layers):
            weights = onnx.numpy_helper.from_array(np.ones((width, width), np.float32), f"w{layer}")
            file.write(onnx.ModelProto(graph=onnx.GraphProto(initializer=[weights])).SerializeToString())
    return path


def stripped(source: Path, path: Path) -> Path:
    path.write_bytes(without_weights(source.read_bytes()))
    return path


def tflite(path: Path, nodes: int) -> Path:
    net, int8 = TfliteNet(), {"dtype": "int8", "scales": [0.1]}
    x = net.input(1, 20, 20, 8, **int8)
    for _ in range(nodes // 2):
        weights = net.constant(np.ones((8, 3, 3, 8), np.int8), scales=[0.1] * 8)
        bias = net.constant(np.ones(8, np.int32), scales=[0.01] * 8)
        options = table("Conv2DOptions", StrideH=1, StrideW=1)
        y = net.op(
            "CONV_2D", [x, weights, bias], net.tensor(1, 20, 20, 8, **int8), options=options, version=3
        )
        x = net.op("ADD", [x, y], net.tensor(1, 20, 20, 8, **int8), version=2)
    return net.save(path, x)


def param(path: Path, layers: int) -> Path:
    net = NcnnNet()
    x = net.input()
    for _ in range(layers // 2):
        x = net.layer("Swish", net.layer("Convolution", x, parameters={0: 8, 1: 3, 4: 1, 6: 576}))
    path.write_bytes(net.serialise())
    return path
