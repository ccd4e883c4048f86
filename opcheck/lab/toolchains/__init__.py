"""Drivers for the toolchains that run on a PC. Each toolchain lives in a Python environment of its own."""

from opcheck.lab.toolchains.driver import Compilation, Driver, Layer, Limits, Setup

__all__ = ["Compilation", "Driver", "Layer", "Limits", "Setup"]
