"""OpenVINO: whether a front end converts the model, and the CPU plugin compiles it."""

from opcheck.lab.toolchains.driver import Driver


class OpenVino(Driver):
    toolchain = "openvino"
    script = "openvino_script.py"
