"""Rockchip's rknn-toolkit2: what its verbose log says."""

import re
from typing import Literal

from opcheck.lab.toolchains.driver import Compilation, Driver, Layer

_TABLE = "Network Layer Information Table"
_ROW = re.compile(r"\] \d+ +(\w+) +\S+ +(NPU|CPU|GPU) .* \w+:(.*?) *$", re.MULTILINE)
_REWRITE = re.compile(r"remove node = \[(.*?)\](?:, add node = \[(.*?)\])?")
_NO_KERNEL = re.compile(r"No lowering found for: (.*?), node type")
_CUSTOM = re.compile(r"unsupport Operator: name = '(.*?)'")
_OVERFLOW = "REGTASK: The bit width of field value exceeds the limit"
# The toolkit refuses a model by raising through its logger. Any other exception is a slip of its own.
_SLIP = re.compile(
    r"^(?!ValueError: Traceback)([\w.]*(?:Error|Exception|Fail|Invalid\w+|NotImplemented)\b.*)", re.MULTILINE
)
_REFUSAL = re.compile(r"^E (?:load_onnx|build|config): (?!Traceback|Catch exception)(.*)", re.MULTILINE)
_ROUTINE = ("InputOperator", "OutputOperator", "Reshape")


class Rknn(Driver):
    toolchain = "rknn-toolkit2"
    script = "rknn_script.py"
    together = 24

    @staticmethod
    def read_log(log: str, ending: Literal["done", "failed", "killed"]) -> Compilation:
        if ending == "killed":
            return Compilation("crashed", message="it was ended by a signal")
        if ending == "failed":
            if refusal := _REFUSAL.search(log):
                return Compilation("refused", message=refusal[1].strip())
            return Compilation(
                "crashed", message=(_SLIP.findall(log) or ["it gave no reason"])[0].strip()[:200]
            )
        if _TABLE not in log:
            return Compilation("crashed", message="it printed no table of layers")
        without_kernel = {*_NO_KERNEL.findall(log), *_CUSTOM.findall(log)}
        layers = [
            Layer(
                op,
                name,
                "unsupported" if name in without_kernel else "native" if device == "NPU" else "fallback",
            )
            for op, device, name in _ROW.findall(log.rpartition(_TABLE)[2])
            if op not in _ROUTINE
        ]
        layers += [
            Layer("", name, "unsupported")
            for name in sorted(without_kernel - {layer.name for layer in layers})
        ]
        rewrites = [(_names(removed), _names(added)) for removed, added in _REWRITE.findall(log)]
        return Compilation("compiled", layers, rewrites, _OVERFLOW in log)


def _names(listed: str) -> list[str]:
    return re.findall(r"'(.*?)'", listed)
