from pathlib import Path

import numpy as np
import pytest

from opcheck.lab.builders.onnx import OnnxNet


@pytest.fixture
def pair(cli):
    def pair(first, second, *flags, prefix=""):
        for name, net, build in (("a.onnx", OnnxNet(), first), ("b.onnx", OnnxNet(prefix=prefix), second)):
            net.save(Path(name), build(net, net.input("n", 16)))
        return cli("compare", "a.onnx", "b.onnx", *flags)

    return pair


def scaled(factor):
    return lambda net, x: net.Tanh(net.Mul(net.Relu(x), factor))


def test_the_first_tensor_that_drifts_is_named(pair):
    run = pair(scaled(1.0), scaled(1.1))
    assert run.status == 1 and "The first tensor that drifts is 't1_0', from Mul Mul_1" in run.out
    found = pair(scaled(1.0), scaled(1.1), "--format", "json").json
    assert [layer["agrees"] for layer in found["layers"]] == [True, False]
    assert pair(scaled(1.0), scaled(1.1), "--tolerance", "0.2").status == 0


def test_models_with_other_names_are_matched_by_position(pair):
    run = pair(scaled(1.0), scaled(1.0), prefix="other")
    assert run.status == 0 and "only the outputs are compared" in run.out


def test_a_tolerance_of_zero_wants_every_bit(pair):
    assert pair(scaled(1.0), scaled(1.00001)).status == 0
    assert pair(scaled(1.0), scaled(1.00001), "--tolerance", "0").status == 1


@pytest.mark.parametrize(
    ("first", "second", "problem"),
    [
        ("Relu", "Log", "its NaNs or infinities are not the same"),
        ("Relu", "Transpose", "its shape is [16, 1], not [1, 16]"),
    ],
)
def test_differences_that_have_no_size(pair, first, second, problem):
    run = pair(lambda net, x: net.node(first, x), lambda net, x: net.node(second, x))
    assert run.status == 1 and problem in run.out


def test_the_error_of_integers_is_the_share_that_differs(pair):
    def above(bound):
        return lambda net, x: net.Cast(net.Greater(x, bound), to=7)

    np.save("x.npy", np.arange(16.0)[None])
    run = pair(above(3.5), above(5.5), "--inputs", "x.npy", "--format", "json")
    assert (run.status, run.json["outputs"][0]["error"]) == (1, 2 / 16)


def test_outputs_that_are_never_finite_prove_nothing(pair):
    def nan(net, x):
        return net.Log(net.Sub(x, 100.0))

    run = pair(nan, nan)
    assert run.status == 2 and "not finite on these inputs" in run.err
    np.savez("real.npz", x=np.full((3, 16), 101.5))
    assert pair(nan, nan, "--inputs", "real.npz").status == 0


def test_bad_inputs_are_named(pair):
    np.savez("wrong.npz", y=np.ones(1))
    Path("text.npz").write_text("hello")
    for file, message in (
        ("wrong.npz", "no input 'y'"),
        ("text.npz", "not an .npy"),
        ("no.npz", "cannot read"),
    ):
        run = pair(scaled(1.0), scaled(1.0), "--inputs", file)
        assert run.status == 2 and message in run.err
    assert "has 1 input and the second 2" in pair(scaled(1.0), lambda n, x: n.Add(x, n.input(16))).err
