import numpy as np
import pytest
from onnx import TensorProto, helper
from onnx.reference import ReferenceEvaluator

from opcheck import OpcheckError
from opcheck.lab.builders.onnx import OnnxNet


def result(model):
    return model.graphs[0].outputs[0]


def size_of(net, x, axis):
    return net.Unsqueeze(net.Gather(net.Shape(x), axis), [0])


def test_values_pass_through_shape_gather_concat_and_slice(net, read):
    x = net.input(2, 12, 5, 7)
    half = net.Div(size_of(net, x, 1), [2])
    shape = net.Concat(size_of(net, x, 0), [2], half, net.Slice(net.Shape(x), [2], [4]), axis=0)
    assert result(read(net, net.Reshape(x, shape))).shape == (2, 2, 6, 5, 7)


def test_the_fixed_part_of_a_dynamic_shape_is_carried(net, read):
    x = net.input("batch", 12, 5, 7)
    shape = net.Concat(size_of(net, x, 0), net.Mul(size_of(net, x, 1), [5]), [-1], axis=0)
    assert result(read(net, net.Reshape(x, shape))).shape == ("batch", 60, 7)


def test_expand_as_pytorch_exports_it(net, read):
    x = net.input("batch", 4)
    asked = net.Concat(size_of(net, x, 0), [-1], [-1], axis=0)
    shape = net.Where(net.Equal(asked, [-1, -1, -1]), [1, 1, 1], asked)
    assert result(read(net, net.Expand(net.weights(1, 1, 16), shape))).shape == ("batch", 1, 16)


@pytest.mark.parametrize(
    ("build", "value"),
    [
        (lambda n: n.Div([-7, 7], [2, -2]), (-3, -3)),
        (lambda n: n.Mod([-7, 7], [3, 3]), (2, 1)),
        (lambda n: n.Slice([1, 2, 3, 4], [-1], [-(2**63) + 1], [0], [-2]), (4, 2)),
        (lambda n: n.Cast(n.Floor(n.Mul([5.0], 1.5)), to=TensorProto.INT64), (7,)),
        (lambda n: n.Range(2, 11, 3), (2, 5, 8)),
        (lambda n: n.ReduceProd([2, 3, 4]), (24,)),
        (lambda n: n.Split([1, 2, 3], [1, 2], outputs=2)[1], (2, 3)),
        (lambda n: n.Clip([1, 5, 9], None, 6), (1, 5, 6)),
        (lambda n: n.NonZero([1, 0, 1]), (0, 2)),
        (lambda n: n.Transpose(n.Reshape([1, 2, 3, 4], [2, 2])), (1, 3, 2, 4)),
        (lambda n: n.Constant(value_ints=[3, 4]), (3, 4)),
        (lambda n: n.Constant(value=helper.make_tensor("", TensorProto.FLOAT16, [1], [0.5])), (0.5,)),
        (lambda n: n.Gather([1, 2], 5), None),
        (lambda n: n.ConstantOfShape([10**6, 10**6]), None),
    ],
)
def test_small_values(net, read, build, value):
    assert result(read(net, build(net))).value == value


@pytest.mark.parametrize(
    "build",
    [
        lambda n, x: n.Transpose(x, perm=[2, 0, 1]),
        lambda n, x: n.Gather(x, [[2, -1], [0, 1]], axis=-2),
        lambda n, x: n.Slice(x, [1, -1], [9, 0], [1, 2], [1, -2]),
        lambda n, x: n.Concat(x, n.Slice(x, [0], [1], [-2]), axis=-2),
        lambda n, x: n.Tile(x, [2, 1, 3]),
        lambda n, x: n.Expand(x, [2, 1, 1, 1]),
        lambda n, x: n.ReduceSum(x, [0, -1]),
        lambda n, x: n.ReduceMax(x, [1], keepdims=0),
        lambda n, x: n.Split(x, [1, 3], axis=2, outputs=2)[1],
        lambda n, x: n.Where(n.Greater(x, [[0], [3], [6]]), x, n.Mod(x, [5], fmod=1)),
        lambda n, x: n.Div(n.Cast(x, to=TensorProto.FLOAT), 3.0),
        lambda n, x: n.NonZero(n.Mod(x, 2)),
    ],
)
def test_values_agree_with_onnxs_reference(net, read, build):
    source = net.model(build(net, net.constant(np.arange(-8, 16).reshape(2, 3, 4))))
    [expected] = ReferenceEvaluator(source).run(None, {})
    assert (result(read(source)).shape, result(read(source)).value) == (
        expected.shape,
        tuple(expected.ravel().tolist()),
    )


def test_inference_goes_on_past_an_unknown_operator(net, read):
    mystery = net.Mystery(net.input(1, 64), domain="acme")
    model = read(net, net.Cast(net.Relu(net.Reshape(mystery, [1, 4, 4, 4])), to=TensorProto.FLOAT16))
    relu = model.graphs[0].nodes[2].outputs[0]
    assert (relu.dtype, relu.shape) == (None, (1, 4, 4, 4))
    assert (result(model).dtype, result(model).shape) == ("fp16", (1, 4, 4, 4))


def test_declared_shapes_fill_gaps_and_follow_the_input_shape(net, read):
    mystery = net.Mystery(net.input("n", 3), domain="acme")
    source = net.model(net.Relu(mystery))
    source.graph.value_info.append(helper.make_tensor_value_info(mystery, TensorProto.FLOAT, ["n", 9]))
    assert result(read(source, shapes={"x": (4, 3)})).shape == (4, 9)
    assert result(read(source, shapes={"x": (4, 5)})).shape == (None, None)


def test_inference_wins_over_a_wrong_declaration(net, read):
    source = net.model(y := net.Relu(net.input(1, 3)))
    source.graph.output[0].CopyFrom(helper.make_tensor_value_info(y, TensorProto.FLOAT, [1, 99]))
    assert result(read(source)).shape == (1, 3)


@pytest.mark.parametrize("dim", [-1, "?", None])
def test_ways_to_write_a_dynamic_size(net, read, dim):
    assert result(read(net, net.Relu(net.input(dim, 3)))).shape == (None, 3)


def test_input_shape(net, read):
    y = net.Conv(net.input("n", 3, "h", "w", name="image:0"), net.weights(8, 3, 3, 3), strides=[2, 2])
    for name in ("image:0", ""):
        assert result(read(net, y, shapes={name: (1, 3, 33, 65)})).shape == (1, 8, 16, 32)
    with pytest.raises(OpcheckError, match="no input 'image'; did you mean image:0"):
        read(net, y, shapes={"image": (1, 3, 8, 8)})
    with pytest.raises(OpcheckError, match="cannot take the 2 dimensions"):
        read(net, y, shapes={"image:0": (8, 8)})


def test_opset_one(read):
    net = OnnxNet(opset=1)
    x = net.Add(net.input(1, 8, 4, 4), net.weights(8), broadcast=1, axis=1)
    assert result(read(net, net.Reshape(net.Relu(x), shape=[1, -1]))).shape == (1, 128)


def test_qoperator_shapes_and_type(net, read):
    q = (np.float32(0.5), np.uint8(3))
    x = net.QuantizeLinear(net.input(1, 4, 6, 6), *q)
    x = net.QLinearAdd(x, *q, np.ones((4, 1, 1), np.uint8), *q, *q, domain="com.microsoft")
    model = read(net, net.QLinearGlobalAveragePool(x, *q, *q, domain="com.microsoft", channels_last=0))
    assert (result(model).dtype, result(model).shape, model.quantised) == ("uint8", (1, 4, 1, 1), "int8")
