"""Decode the bytes of a small constant, and keep those of weights out of memory."""

import mmap
import struct
from typing import Any

from opcheck.graph import Tensor

CODES = {
    "fp16": "e",
    "fp32": "f",
    "fp64": "d",
    "int8": "b",
    "int16": "h",
    "int32": "i",
    "int64": "q",
    "uint8": "B",
    "uint16": "H",
    "uint32": "I",
    "uint64": "Q",
    "bool": "?",
}  # as the struct module spells them


def unpack(tensor: Tensor, raw: bytes) -> tuple[Any, ...] | None:
    """The little-endian elements, or None if the type is exotic or the length is wrong."""
    if tensor.dtype not in CODES:
        return None
    layout = f"<{tensor.elements}{CODES[tensor.dtype]}"
    return struct.unpack(layout, raw) if struct.calcsize(layout) == len(raw) else None


def forget_pages(data: mmap.mmap | bytes) -> None:
    """Touching a tensor's header maps megabytes around it, which would add up to much of the file."""
    if isinstance(data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        data.madvise(mmap.MADV_DONTNEED)
