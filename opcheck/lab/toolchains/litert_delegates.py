"""LiteRT's XNNPACK and GPU delegates."""

from opcheck.lab.toolchains.driver import Driver


class Xnnpack(Driver):
    toolchain = "LiteRT"
    script = "xnnpack_script.py"


class LitertGpu(Driver):
    toolchain = "LiteRT"
    script = "litert_gpu_script.py"
