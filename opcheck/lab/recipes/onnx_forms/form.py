"""A form builds one operator for any type, shape and opset."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from onnx import defs, helper

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.lab.recipes.forms import IMAGE
from opcheck.readers.onnx.tensors import NUMBERS

# Operators that the default domain once had, or that a runtime adds to it.
_UNLISTED = dict.fromkeys(("Affine", "Crop", "ImageScaler"), range(7, 10)) | {
    "SimplifiedLayerNormalization": range(7, defs.onnx_opset_version() + 1)
}


@dataclass(frozen=True)
class Form:
    name: str
    build: Callable[["Use"], Any]
    dtype: str = (
        "fp32"  # of the main operand; of the result, for an operator that makes a tensor from nothing
    )
    shape: Sequence[int] = IMAGE

    def __call__(
        self,
        net: OnnxNet,
        dtype: str | None = None,
        shape: Sequence[int] | None = None,
        after_layer: bool = False,
        variable: Collection[int] = (),
        dynamic: Collection[int] = (),
        **attrs: Any,
    ) -> Any:
        """Moves the builder to the nearest opset that has the operator. `attrs` replace the usual ones, and
        None leaves one out. `after_layer` puts a Relu between each fp32 input and the operator.
        `variable` makes inputs of the constants in those positions, and `dynamic` leaves those axes open."""
        first, last = self.opsets[0], self.opsets[-1]
        net.opsets[self.domain] = min(max(net.opsets.get(self.domain, first), first), last)
        sizes = tuple(self.shape if shape is None else shape)
        return self.build(Use(self, net, dtype or self.dtype, sizes, after_layer, variable, dynamic, attrs))

    @property
    def domain(self) -> str:
        return self.name.rpartition("::")[0]

    @property
    def op(self) -> str:
        return self.name.rpartition("::")[2]

    @property
    def opsets(self) -> range:
        """Those that have the operator."""
        history = _histories().get((self.domain, self.op))
        if not history:
            return _UNLISTED.get(self.name, range(1, 2))
        newest = history[-1]
        end = newest.since_version if newest.deprecated else _newest(self.domain) + 1
        return range(history[0].since_version, end)


@dataclass
class Use:
    """What a form's recipe works with. Calling it adds the operator."""

    form: Form
    net: OnnxNet
    dtype: str
    shape: tuple[int, ...]
    after_layer: bool
    variable: Collection[int]
    dynamic: Collection[int]
    overrides: dict[str, Any]

    def __call__(self, *operands: Any, **attrs: Any) -> Any:
        operands = tuple(self._input_like(x) if k in self.variable else x for k, x in enumerate(operands))
        return self.net.node(
            self.form.op, *operands, domain=self.form.domain, **self._known(attrs) | self.overrides
        )

    @property
    def opset(self) -> int:
        return self.net.opsets[self.form.domain]

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def axis(self) -> int:
        """That of the channels, where there are any."""
        return min(1, self.rank - 1)

    @property
    def number(self) -> int:
        return int(NUMBERS[self.dtype])

    def x(self, *shape: int, dtype: str = "") -> str:
        """A graph input; by default like the main operand."""
        shape, dtype = shape or self.shape, dtype or self.dtype
        if self.after_layer and dtype == "fp32":
            return self.net.variable(*shape)
        open_axes = self.dynamic if shape == self.shape else ()
        return self.net.input(*(f"d{k}" if k in open_axes else n for k, n in enumerate(shape)), dtype=dtype)

    def array(self, value: Any, dtype: str = "") -> Any:
        """A constant; by default of the main operand's type."""
        if (dtype := dtype or self.dtype) == "string":
            return np.asarray(value).astype(str).astype(object)
        return np.asarray(value).astype(helper.tensor_dtype_to_np_dtype(NUMBERS[dtype]))

    def weights(self, *shape: int, dtype: str = "") -> Any:
        """Positive and uneven, in any type."""
        steps = (np.arange(np.prod(shape, dtype=int)) * 7 % 5 + 1).reshape(shape)
        return self.array(steps / 16 if "f" in (dtype or self.dtype) else steps, dtype)

    def moved(self, since: int, *operands: Any, **values: Any) -> Any:
        """Adds an operator whose first attribute became its last operand in that opset."""
        if self.opset >= since:
            operands = (*operands, values.pop(next(iter(values))))
        return self(*operands, **values)

    def _input_like(self, operand: Any) -> Any:
        if operand is None or isinstance(operand, str):
            return operand
        array = np.asarray(operand)
        is_plain_float = array.dtype == np.float64 and not isinstance(operand, np.ndarray)
        number = NUMBERS["fp32"] if is_plain_float else helper.np_dtype_to_tensor_dtype(array.dtype)
        return self.net.declare(helper.make_tensor_type_proto(number, array.shape))

    def _known(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Without the attributes that the operator lacks in this opset."""
        if (self.form.domain, self.form.op) not in _histories():
            return attrs
        declared = defs.get_schema(self.form.op, self.opset, self.form.domain).attributes
        return {name: value for name, value in attrs.items() if name in declared or name == "outputs"}


def each(
    names: str, build: Callable[[Use], Any], dtype: str = "fp32", shape: Sequence[int] = IMAGE
) -> list[Form]:
    return [Form(name, build, dtype, shape) for name in names.split()]


@cache
def _histories() -> dict[tuple[str, str], list[defs.OpSchema]]:
    histories: dict[tuple[str, str], list[defs.OpSchema]] = {}
    for schema in sorted(defs.get_all_schemas_with_history(), key=lambda schema: schema.since_version):
        histories.setdefault((schema.domain, schema.name), []).append(schema)
    return histories


@cache
def _newest(domain: str) -> int:
    return max(history[-1].since_version for key, history in _histories().items() if key[0] == domain)
