"""Answers of the real interpreter, pinned."""

import numpy as np
import pytest

import opcheck
from opcheck.lab.builders.tflite import TfliteNet, table

INT8 = {"dtype": "int8", "scales": [0.1]}


def conv(net, weights, **activations):
    options = table("Conv2DOptions", StrideW=1, StrideH=1, DilationWFactor=2, DilationHFactor=2)
    inputs = [net.input(1, 8, 8, 3, **activations), net.constant(weights, scales=[0.1, 0.2])]
    return net.op("CONV_2D", inputs, net.tensor(1, 8, 8, 2, **activations), options=options)


def unary(net, op, **details):
    return net.op(op, [net.input(4, **details)], net.tensor(4, **details))


def joined(net, count):
    return net.op("CONCATENATION", [net.input(1) for _ in range(count)], net.tensor(count))


@pytest.mark.parametrize(
    ("build", "rules"),
    [
        (lambda n: conv(n, np.ones((2, 3, 3, 3), np.int8), **INT8), []),
        (lambda n: conv(n, np.ones((2, 3, 3, 3), np.int8)), ["dtype"]),
        (lambda n: conv(n, np.ones((2, 3, 3, 3), np.uint8), dtype="uint8", scales=[0.1]), ["dtype"]),
        (lambda n: n.op("PACK", [n.input(4), n.input(4)], n.tensor(2, 4)), []),
        (lambda n: unary(n, "EXP"), []),
        (lambda n: unary(n, "EXP", **INT8), ["dtype"]),
        (lambda n: unary(n, "GELU"), ["unsupported-op"]),
        (lambda n: unary(n, 777), ["unsupported-op"]),
        (lambda n: unary(n, "FlexErf"), ["flex-op"]),
        (lambda n: unary(n, "Warp"), ["custom-op"]),
        (lambda n: unary(n, "SignalWindow", dtype="int16"), []),
        (lambda n: joined(n, 10), []),
        (lambda n: joined(n, 11), ["partial-support"]),
        (lambda n: n.op("RESHAPE", [n.input(-1, 4)], n.tensor(-1, 2, 2)), []),
        (lambda n: n.op("RESHAPE", [n.input(-1, 4)], n.tensor(-1, -1)), ["partial-support"]),
        (lambda n: n.op("DEQUANTIZE", [n.constant(np.ones(4, np.float16))], n.tensor(4)), ["dtype"]),
    ],
)
def test_answers(tmp_path, build, rules):
    net = TfliteNet()
    result = opcheck.check(net.save(tmp_path / "m.tflite", build(net)), target="tflite-micro")
    assert [finding.rule for finding in result.findings] == rules
    assert result.verdict == ("unsupported" if rules else "native")


def test_operators_under_a_loop_count(tmp_path):
    net = TfliteNet()
    options = table("WhileOptions", CondSubgraphIndex=1, BodySubgraphIndex=2)
    net.end_subgraph(net.op("WHILE", [net.input(4)], net.tensor(4), options=options))
    net.end_subgraph(net.op("LESS", [net.input(4), net.constant(np.float32([1]))], net.tensor(dtype="bool")))
    result = opcheck.check(net.save(tmp_path / "m.tflite", unary(net, "GELU")), target="tflite-micro")
    assert [finding.nodes for finding in result.findings] == [[(2, 0)]]


def test_a_kernel_that_runs_but_is_wrong_gets_a_warning(tmp_path):
    net = TfliteNet()
    x = net.input(4, dtype="int16", scales=[0.1])
    result = opcheck.check(
        net.save(tmp_path / "m.tflite", net.op("GREATER", [x, x], net.tensor(4, dtype="bool"))),
        target="tflite-micro",
    )
    assert (result.verdict, [finding.severity for finding in result.findings]) == ("native", ["warning"])
