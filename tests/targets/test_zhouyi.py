"""What the source of the Compass parser says. No compiler gave these answers."""

import pytest

import opcheck
from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.builders.tflite import TfliteNet


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (lambda n: n.Erf(n.Conv(n.input(1, 8, 4, 4), n.weights(4, 8, 1, 1))), "native"),
        (lambda n: n.Relu(n.input("N", 8)), "unsupported"),
        (lambda n: n.Det(n.input(4, 4)), "unsupported"),
        (lambda n: n.Add(n.input(4), n.Det(n.weights(4, 4))), "unsupported"),
    ],
)
def test_onnx(tmp_path, build, expected):
    net = OnnxNet()
    result = opcheck.check(net.save(tmp_path / "m.onnx", build(net)), target="zhouyi-aipu")
    assert result.verdict == expected
    assert any("only that the Compass parser reads" in note for note in result.notes)


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("TANH", "native"),
        ("RELU_0_TO_1", "unsupported"),
        ("TFLite_Detection_PostProcess", "fallback"),
        ("FlexErf", "unknown"),
        ("Decode", "unsupported"),
    ],
)
def test_tflite(tmp_path, op, expected):
    net = TfliteNet()
    result = net.op(op, [net.input(1, 8)], net.tensor(1, 8))
    assert opcheck.check(net.save(tmp_path / "m.tflite", result), target="zhouyi-aipu").verdict == expected
