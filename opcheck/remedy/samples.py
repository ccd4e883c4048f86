"""Inputs to compare two models on: the user's, or seeded random ones."""

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from opcheck.errors import OpcheckError
from opcheck.graph import Tensor
from opcheck.readers.inputs import require_inputs
from opcheck.readers.onnx.tensors import NUMBERS
from opcheck.remedy.draft import numpy_type
from opcheck.remedy.weights import Array

Sample = dict[str, Array]

_GUESSES = (64, 224, 1)  # for a dynamic size other than the batch
_SIGNAL = 16000  # a second of sound


def read_sample(path: Path, inputs: Sequence[Tensor]) -> Sample:
    """An .npz file with arrays under the inputs' names, or an .npy file for the only input."""
    try:
        with path.open("rb") as stream:
            found = np.load(stream, allow_pickle=False)
            arrays = {"": found} if isinstance(found, np.ndarray) else dict(found)
    except OSError as error:
        raise OpcheckError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, EOFError, zipfile.BadZipFile):
        raise OpcheckError(f"{path} is not an .npy or .npz file of plain arrays") from None
    require_inputs(inputs, arrays)
    return {name or inputs[0].name: array for name, array in arrays.items()}


def attempts(inputs: Sequence[Tensor], given: Mapping[str, Array]) -> Iterator[list[Sample]]:
    """Sets of samples, each with another guess at the dynamic sizes."""
    drawn = [tensor for tensor in inputs if tensor.name not in given]
    own = {t.name: _as_type(given[t.name], t) for t in inputs if t.name in given}
    if not drawn:
        yield [own]
        return
    open_axes = max(sum(not isinstance(dim, int) for dim in (tensor.shape or ())[1:]) for tensor in drawn)
    for guess in _GUESSES[:1] if not open_axes else (*_GUESSES, _SIGNAL) if open_axes == 1 else _GUESSES:
        random = np.random.default_rng(0)
        yield [own | {t.name: _random(t, guess, signed, random) for t in drawn} for signed in (True, False)]


def _as_type(array: Array, tensor: Tensor) -> Array:
    if tensor.dtype not in NUMBERS or not np.can_cast(array.dtype, numpy_type(tensor), "same_kind"):
        return array  # the runtime will say what it wants
    return array.astype(numpy_type(tensor))


def _random(tensor: Tensor, guess: int, signed: bool, random: np.random.Generator) -> Array:
    """One sample has both signs, and one suits logarithms. 0 and 1 are safe as indices and masks."""
    if tensor.shape is None or tensor.dtype not in NUMBERS or tensor.dtype == "string":
        raise OpcheckError(f"cannot make up a value for the input '{tensor.name}'; give one with --inputs")
    shape = [dim if isinstance(dim, int) else guess if axis else 1 for axis, dim in enumerate(tensor.shape)]
    dtype = numpy_type(tensor)
    values: Array
    if dtype.kind not in "iub":
        values = random.normal(size=shape) if signed else random.uniform(0.05, 1, shape)
    elif dtype.itemsize == 1 and dtype.kind != "b":
        values = random.integers(0, 256, shape)
    else:
        values = random.integers(0, 2, shape) if signed else np.ones(shape)
    return np.asarray(values).astype(dtype)
