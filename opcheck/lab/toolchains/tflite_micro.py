"""TensorFlow Lite Micro's interpreter, from its Python wheel."""

from opcheck.lab.toolchains.driver import Driver


class TfliteMicro(Driver):
    toolchain = "TFLite Micro"
    script = "tflite_micro_script.py"
