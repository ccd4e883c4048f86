"""Every rule. A cause belongs to the first one that claims it."""

from opcheck.rules import (
    control_flow,
    cpu_fallback,
    custom_op,
    dtype,
    dynamic_shape,
    flex_op,
    opset,
    partial_support,
    unknown_op,
    unsupported_op,
)

_MODULES = (
    flex_op,
    custom_op,
    control_flow,
    dynamic_shape,
    opset,
    dtype,
    partial_support,
    unsupported_op,
    cpu_fallback,
    unknown_op,
)
RULES = {module.RULE.name: module.RULE for module in _MODULES}
