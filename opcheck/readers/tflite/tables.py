"""The fields that the generated accessors reach only through numpy or the whole tflite package.

A field is named by its number in TFLite's schema.
"""

import struct
from typing import Any

from opcheck.errors import OpcheckError
from opcheck.readers.tflite.library import generated

_LONGEST = 1 << 16  # numbers in a shape or a list of operands


def _offset(table: Any, field: int) -> int:
    return int(table._tab.Offset(4 + 2 * field))


def has(table: Any, field: int) -> bool:
    return bool(_offset(table, field))


def contents(table: Any, field: int, width: int = 1) -> memoryview:
    """A view of a vector's bytes."""
    if not (offset := _offset(table, field)):
        return memoryview(b"")
    start, size = table._tab.Vector(offset), table._tab.VectorLen(offset) * width
    if start + size > len(table._tab.Bytes):
        raise IndexError
    return memoryview(table._tab.Bytes)[start : start + size]


def integers(table: Any, field: int) -> tuple[int, ...]:
    raw = contents(table, field, 4)
    return struct.unpack(f"<{require_short(len(raw) // 4)}i", raw)


def require_short(length: int) -> int:
    if length > _LONGEST:
        raise OpcheckError(f"the TFLite file is damaged: a list in it has over {_LONGEST:,} numbers")
    return length


def child(table: Any, field: int, kind: str) -> Any:
    offset = _offset(table, field)
    return _at(table, table._tab.Pos + offset, kind) if offset else None


def children(table: Any, field: int, kind: str) -> list[Any]:
    count = len(contents(table, field, 4)) // 4
    start = table._tab.Vector(_offset(table, field)) if count else 0
    return [_at(table, start + 4 * position, kind) for position in range(count)]


def _at(parent: Any, pointer: int, kind: str) -> Any:
    table = generated(kind)()
    table.Init(parent._tab.Bytes, parent._tab.Indirect(pointer))
    return table
