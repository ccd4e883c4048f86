"""LiteRT's interpreter, with its builtin kernels and no delegate."""

from opcheck.lab.toolchains.driver import Driver


class LitertCpu(Driver):
    toolchain = "LiteRT"
    script = "litert_cpu_script.py"
