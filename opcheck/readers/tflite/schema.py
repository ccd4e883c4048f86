"""Names for the schema's numbers, including those that are newer than the tflite package."""

from functools import cache
from typing import Any

from opcheck.readers.tflite.library import generated

_NEWER = {
    "BuiltinOperator": {209: "STABLEHLO_CASE"},
    "TensorType": {19: "INT2", 20: "UINT4", 21: "FLOAT8_E4M3FN", 22: "FLOAT8_E5M2"},
}
_BUILTIN_CODE_SLOT = 10


@cache
def names(enum: str) -> dict[int, str]:
    known = {value: name for name, value in vars(generated(enum)).items() if isinstance(value, int)}
    return _NEWER.get(enum, {}) | known


def operator_name(code: Any) -> str:
    # The package's BuiltinCode() ignores the new field below 127, but some files set only that one.
    offset = code._tab.Offset(_BUILTIN_CODE_SLOT)
    start = code._tab.Pos + offset
    builtin = int.from_bytes(code._tab.Bytes[start : start + 4], "little", signed=True) if offset else 0
    number = max(builtin, code.DeprecatedBuiltinCode())
    return names("BuiltinOperator").get(number, f"BUILTIN_{number}")


@cache
def dtype_name(number: int) -> str:
    name = names("TensorType").get(number, f"type{number}").lower()
    return name.replace("bfloat", "bf").replace("float", "fp").replace("_", "")
