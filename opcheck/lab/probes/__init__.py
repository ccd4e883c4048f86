"""A probe is a small model that asks a toolchain one question."""

from opcheck.graph import Format
from opcheck.lab.probes.ncnn import NcnnProbe
from opcheck.lab.probes.onnx import OnnxProbe
from opcheck.lab.probes.probe import Probe, Recipe
from opcheck.lab.probes.tflite import TfliteProbe

__all__ = ["PROBES", "OnnxProbe", "Probe", "Recipe"]

PROBES: dict[Format, type[Probe]] = {"onnx": OnnxProbe, "tflite": TfliteProbe, "ncnn": NcnnProbe}
