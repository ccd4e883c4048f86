"""ONNX Runtime's CPU provider: whether a session can be made."""

from opcheck.lab.toolchains.driver import Driver


class OrtCpu(Driver):
    toolchain = "onnxruntime"
    script = "ort_cpu_script.py"
