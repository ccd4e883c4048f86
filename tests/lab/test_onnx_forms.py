import onnx
import pytest

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.probes import OnnxProbe
from opcheck.lab.recipes.onnx_forms import FORMS

SCHEMAS = onnx.defs.get_all_schemas_with_history()


def test_every_standard_operator_has_a_form():
    assert {schema.name for schema in SCHEMAS if not schema.domain} <= set(FORMS)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_form_is_valid_in_every_version_of_its_operator(form):
    changes = {s.since_version for s in SCHEMAS if (s.domain, s.name) == (form.domain, form.op)}
    for opset in {opset if form.domain else max(opset, 7) for opset in changes} & set(form.opsets):
        net = OnnxNet()
        net.opsets[form.domain] = opset
        outputs = form(net, dtype="int32" if form.op == "Equal" else None)  # it took no floats at first
        model = net.model(*([outputs] if isinstance(outputs, str) else outputs))
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        (node,) = [node for node in net.nodes if node.op_type == form.op]
        schema = onnx.defs.get_schema(form.op, opset, form.domain)
        required = {name for name, attribute in schema.attributes.items() if attribute.required}
        assert required <= {attribute.name for attribute in node.attribute} <= set(schema.attributes)
        assert schema.min_input <= len(node.input) <= schema.max_input


def test_a_form_takes_a_type_a_shape_and_attributes():
    model = OnnxProbe(lambda net: FORMS["Conv"](net, dtype="fp16", shape=(1, 4, 9), strides=[2])).model
    (node,) = model.nodes()
    assert (node.outputs[0].dtype, node.outputs[0].shape) == ("fp16", (1, 8, 5))


@pytest.mark.parametrize(("op", "opset"), [("Gelu", 20), ("Upsample", 9), ("Relu", 18)])
def test_a_form_moves_to_the_nearest_opset_that_has_the_operator(op, opset):
    assert OnnxProbe(FORMS[op]).model.opsets[""] == opset
