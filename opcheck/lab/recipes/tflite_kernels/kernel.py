"""A form as the subject of a study, and changes to its probes that no converter makes on request."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from opcheck.graph import Node
from opcheck.lab.builders.tflite import TfliteNet, table
from opcheck.lab.probes import Probe
from opcheck.lab.probes.tflite import TfliteProbe
from opcheck.lab.recipes.tflite_forms import Form
from opcheck.readers.tflite.schema import dtype_name

Edit = Callable[[TfliteNet], None]

_DATA = {
    **dict.fromkeys(("SPLIT", "SELECT", "SELECT_V2", "FILL", "EMBEDDING_LOOKUP", "SCATTER_ND"), "in1"),
    **dict.fromkeys(("TRANSPOSE_CONV", "CONV_3D_TRANSPOSE", "SPARSE_TO_DENSE", "ONE_HOT"), "in2"),
    **dict.fromkeys(("RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL"), "out0"),
}


@dataclass
class Kernel:
    form: Form
    _plain: dict[str, Probe] = field(default_factory=dict, init=False)

    def __call__(self, net: TfliteNet, dtype: str | None = None, edit: Edit | None = None, **how: Any) -> Any:
        if (self.op, dtype) == ("GATHER", "string"):  # only a list of strings can be gathered from
            how = {"shape": (8,)} | how
        results = self.form(net, dtype, **how)
        if self.op != "CAST":
            quantise(net, "int4", "uint4", "int2", *(["int32"] if self.op.endswith("QUANTIZE") else []))
        if edit:
            edit(net)
        return results

    @property
    def op(self) -> str:
        return self.form.op

    @property
    def data(self) -> str:
        """The operand whose type picks the kernel."""
        return _DATA.get(self.op, "in0")

    @cached_property
    def node(self) -> Node:
        return TfliteProbe(self).model.graphs[0].nodes[-1]

    def plain(self, dtype: str) -> Probe:
        if dtype not in self._plain:
            self._plain[dtype] = TfliteProbe(partial(self, dtype=dtype))
        return self._plain[dtype]

    def takes(self, variation: str) -> bool:
        code = self.form.build.__code__
        return variation in code.co_varnames[: code.co_argcount]


def operand(net: TfliteNet, side: str, position: int) -> dict[str, Any]:
    """The fields of a tensor of the last operator."""
    return net.tensors[int(net.operators[-1].fields[side][position])].fields


def quantise(net: TfliteNet, *dtypes: str) -> None:
    for tensor in net.tensors:
        if dtype_name(tensor.fields["Type"]) in dtypes and not tensor.fields["Quantization"]:
            grid = {"Scale": np.full(1, 0.05, np.float32), "ZeroPoint": np.zeros(1, np.int64)}
            tensor.fields["Quantization"] = table("QuantizationParameters", **grid)


def computed(position: int) -> Edit:
    """The operand keeps its value, but comes from a RESHAPE."""

    def edit(net: TfliteNet) -> None:
        last = net.operators.pop()
        stored = int(last.fields["Inputs"][position])
        net.tensors.append(table("Tensor", **net.tensors[stored].fields | {"Buffer": 0, "Name": "computed"}))
        last.fields["Inputs"][position] = result = len(net.tensors) - 1
        options = table("ReshapeOptions", NewShape=np.array(net.shape(stored), np.int32))
        net.op("RESHAPE", [stored], result, options=options)
        net.operators.append(last)

    return edit


def stored_shape(*shape: int) -> Edit:
    return lambda net: operand(net, "Outputs", 0).update(Shape=np.array(shape, np.int32))


def append_constants(net: TfliteNet) -> None:
    net.appends = True


def per_channel_output(net: TfliteNet) -> None:
    output = operand(net, "Outputs", 0)
    channels = int(output["Shape"][-1])
    scales = {"Scale": np.full(channels, 0.05, np.float32), "ZeroPoint": np.zeros(channels, np.int64)}
    last = len(output["Shape"]) - 1
    output["Quantization"] = table("QuantizationParameters", **scales, QuantizedDimension=last)


def first_inputs(count: int) -> Edit:
    return lambda net: net.operators[-1].fields.update(Inputs=net.operators[-1].fields["Inputs"][:count])
