"""LiteRT's messages. Delegates name the operators that they refuse, or only count the nodes."""

import re

from opcheck.lab.logs.reading import Reading, first, lines_of
from opcheck.lab.toolchains import Layer

_TARGETS = {
    "litert-gpu": "GPU delegate|delegate for GPU|TfLiteGpuDelegate|run on the GPU|LITERT_(?:CL|WEBGPU)",
    "litert-nnapi": "TfLiteNnapiDelegate|delegate for NNAPI",
    "litert-coreml": "CoreML delegate|TfLiteCoreMlDelegate",
    "litert-xnnpack": "XNNPACK|XNNPack",
}
_REFUSED = re.compile(r"(?:^|\s)(?:CUSTOM )?([A-Z]\w{1,80}): (.{1,300})$")
_MISSING = re.compile(r"unresolved custom op: (\w+)|Didn't find op for builtin opcode '(\w+)'")
_FAILED = re.compile(r"Node number (\d{1,9}) \((\w+)\) failed to (?:prepare|invoke)")
_LOGCAT = re.compile(r"^.{0,60}?\btflite\s*(?:\(\s*\d+\))?:\s")


def read(text: str) -> Reading | None:
    layers, is_listing = [], False
    for line in (_LOGCAT.sub("", line) for line in lines_of(text)):
        if "operations are not supported by" in line or "operations will run on" in line:
            is_listing = "not supported" in line
        elif is_listing and (found := _REFUSED.search(line)):
            layers.append(Layer(found[1], "", "fallback", found[2]))
        elif found := _MISSING.search(line):
            layers.append(Layer(found[1] or found[2], "", "unsupported", "no kernel"))
        elif (found := _FAILED.search(line)) and "Delegate" not in found[2]:
            layers.append(Layer(found[2], f"n{found[1]}g0q", "unsupported", "its kernel failed"))
    target = next((name for name, pattern in _TARGETS.items() if re.search(pattern, text)), "litert-cpu")
    reading = Reading("LiteRT's log", list(dict.fromkeys(layers)), target=target)
    if remaining := first(r"(?:remaining|all) (\d{1,9}) operations will run on the CPU", text):
        reading.off_target = int(remaining)
    elif found := re.search(r"Replacing (\d{1,9}) out of (\d{1,9}) node", text):
        reading.off_target = int(found[2]) - int(found[1])
    reading.is_complete = reading.off_target == 0
    return reading if layers or reading.off_target is not None else None
