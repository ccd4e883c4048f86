"""The tflite package's classes, one at a time, and flatbuffers without numpy.

`import tflite` loads two hundred modules and numpy, which takes longer than a whole check. So each generated
module is run by itself, and they all get a stand-in that imports numpy only if somebody uses it.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any


class _LateNumpy(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_module("numpy"), name)


@contextmanager
def _numpy_put_off() -> Iterator[None]:
    stand_in = _LateNumpy("numpy")
    sys.modules.setdefault("numpy", stand_in)
    try:
        yield
    finally:
        if sys.modules["numpy"] is stand_in:
            del sys.modules["numpy"]


with _numpy_put_off():
    from flatbuffers import flexbuffers

__all__ = ["flexbuffers", "generated"]


@cache
def generated(name: str) -> Any:
    """The class of a table or an enum; None if the package has no such one."""
    package = find_spec("tflite")
    assert package
    spec = PathFinder.find_spec(f"tflite.{name}", package.submodule_search_locations)
    if not (spec and spec.loader):
        return None
    with _numpy_put_off():
        spec.loader.exec_module(module := module_from_spec(spec))
    return getattr(module, name, None)
