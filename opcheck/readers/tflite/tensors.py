"""TFLite's tensors and buffers -> Tensor."""

from mmap import mmap
from typing import Any, Literal

from opcheck.errors import OpcheckError
from opcheck.graph import Quantisation, Tensor, keeps_value
from opcheck.readers.payload import unpack
from opcheck.readers.tflite.schema import dtype_name, vector
from opcheck.text import decode_name

_DETAILS: dict[int, Literal["blockwise", "multi-axis"]] = {2: "blockwise", 3: "multi-axis"}
_EXTERNAL_BUFFER_SLOT = 24  # a field of Tensor that is newer than the tflite package


def read_buffers(model: Any, data: mmap) -> list[memoryview]:
    """Views of the file: nothing is copied or paged in."""
    views = []
    for number in range(model.BuffersLength()):
        buffer = model.Buffers(number)
        if buffer.DataLength():
            views.append(buffer.DataAsNumpy().data)
            continue
        start, size = (buffer.Offset(), buffer.Size()) if buffer.Offset() > 1 else (0, 0)
        if start + size > len(data):
            raise OpcheckError(f"the TFLite file is cut off: buffer {number} lies past its end")
        views.append(memoryview(data)[start : start + size])
    return views


def read_tensor(source: Any, buffers: list[memoryview]) -> Tensor:
    shape = tuple(size if size >= 0 else None for size in vector(source, "Shape"))
    tensor = Tensor(decode_name(source.Name()), dtype_name(source.Type()), shape)
    if -1 in (signature := vector(source, "ShapeSignature")):
        tensor.signature = tuple(None if size == -1 else size for size in signature)
    contents = buffers[source.Buffer()] if buffers else b""
    if not source.IsVariable():
        tensor.stored = bool(len(contents) or source._tab.Offset(_EXTERNAL_BUFFER_SLOT))
    if tensor.stored and keeps_value(tensor) and len(contents) <= 8 * (tensor.elements or 0):
        tensor.value = None if source.Sparsity() else unpack(tensor, bytes(contents))
    if parameters := source.Quantization():
        tensor.quantisation = _quantisation(parameters)
    return tensor


def _quantisation(source: Any) -> Quantisation | None:
    if details := source.DetailsType():
        return Quantisation(_DETAILS.get(details, "other"))
    if source.ScaleLength() > 1:
        return Quantisation("per-channel", axis=source.QuantizedDimension())
    if source.ScaleLength():
        return Quantisation(
            "per-tensor", source.Scale(0), source.ZeroPoint(0) if source.ZeroPointLength() else 0
        )
    return None
