"""Malformed nodes that mutating our own probes turned up. Each gets an answer or a clear error."""

import pytest


def clamp_with_no_result(net):
    low = net.Min(net.Relu(net.input(1, 8)), 0.7)
    net.Max(low, 0.2)
    del net.nodes[-1].output[:]
    return ()


def gelu_with_no_result(net):
    x = net.input(1, 8)
    net.Mul(net.Mul(x, net.Add(net.Erf(net.Div(x, 2**0.5)), 1.0)), 0.5)
    net.nodes[-1].output[0] = ""
    return ()


def shape_of_floats(net):
    return (net.Sqrt(net.Reshape(net.input(1, 8), 1e-5)),)


@pytest.mark.parametrize("make", [clamp_with_no_result, gelu_with_no_result, shape_of_floats])
def test_an_invalid_node_is_judged(cli, net, tmp_path, make):
    report = cli(net.save(tmp_path / "m.onnx", *make(net)), "-t", "all", "--format", "json").json
    assert report["errors"] == []
    assert len(report["results"]) > 20


@pytest.mark.parametrize(
    ("op", "attribute", "value", "wanted"),
    [
        ("Transpose", "perm", 1.5, "INTS"),
        ("Softmax", "axis", float("nan"), "INT"),
        ("Einsum", "equation", 1.5, "STRING"),
    ],
)
def test_an_attribute_of_the_wrong_type_is_damage(cli, net, tmp_path, op, attribute, value, wanted):
    run = cli(net.save(tmp_path / "m.onnx", net.node(op, net.input(1, 8), **{attribute: value})), "-t", "all")
    assert run.status == 2
    assert f"an attribute '{attribute}' is not of the type {wanted}" in run.err
