"""Drivers for the toolchains that run on a PC. Each toolchain lives in a Python environment of its own."""

from opcheck.errors import OpcheckError
from opcheck.lab.toolchains.driver import Compilation, Driver, Layer, Limits, Setup
from opcheck.lab.toolchains.rknn import Rknn

__all__ = ["Compilation", "Driver", "Layer", "Limits", "Setup", "driver_for"]

_DRIVERS: dict[str, type[Driver]] = {driver.toolchain: driver for driver in (Rknn,)}


def driver_for(toolchain: str) -> type[Driver]:
    if toolchain not in _DRIVERS:
        raise OpcheckError(f"there is no driver for {toolchain}, only for {', '.join(_DRIVERS)}")
    return _DRIVERS[toolchain]
