"""The text .param format."""

import re
from typing import Any

from opcheck.errors import OpcheckError
from opcheck.readers.limits import require_few_nodes
from opcheck.readers.ncnn.layers import Layer
from opcheck.text import plural

_ARRAY_BASE = -23300
_MOST_PARAMETERS = 32
_WORD = re.compile(r'[^\s="]+="[^"]*"|\S+')  # a quoted value may hold spaces
_PNNX_OPERAND = re.compile(r"[#@$]\S+=|[A-Za-z_]\w*=")


def parse_text(text: str) -> tuple[list[Layer], list[str]]:
    """The layers that ncnn would load, and notes on the file."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    counts = lines[1][1].split() if len(lines) > 1 else []
    if len(counts) != 2 or not all(re.fullmatch(r"[0-9]{1,9}", count) and int(count) for count in counts):
        raise OpcheckError(
            "the .param file is cut off or damaged: no layer and blob counts after the magic number"
        )
    stated, listed = int(counts[0]), len(lines) - 2
    require_few_nodes(min(stated, listed))
    layers = [_layer(number, line) for number, line in lines[2 : 2 + stated]]
    if listed < stated:
        raise OpcheckError(f"the .param file is cut off: it promises {stated} layers and lists {listed}")
    if listed == stated:
        return layers, []
    ignored = f"ncnn stops before line {lines[2 + stated][0]}, and so does this check"
    return layers, [f"The header counts {plural(stated, 'layer')} but {listed} are listed: {ignored}."]


def _layer(number: int, line: str) -> Layer:
    words = _WORD.findall(line)
    if len(words) < 4 or not all(re.fullmatch(r"[0-9]{1,9}", count) for count in words[2:4]):
        raise OpcheckError(f"line {number}: expected a layer's type, name, input count and output count")
    outputs_from = 4 + int(words[2])
    parameters_from = outputs_from + int(words[3])
    if len(words) < parameters_from:
        raise OpcheckError(f"line {number}: the layer names fewer blobs than it counts")
    if words[0] == "pnnx.Input" or any(map(_PNNX_OPERAND.match, words[parameters_from:])):
        raise OpcheckError(
            f"line {number}: this is PNNX's own .pnnx.param, which ncnn cannot load; "
            "check the .ncnn.param that pnnx writes beside it"
        )
    parameters = {}
    for word in words[parameters_from:]:
        try:
            key, value = _parameter(word)
        except ValueError:
            raise OpcheckError(f"line {number}: cannot read the parameter '{word[:60]}'") from None
        parameters[key] = value
    return Layer(
        words[0], words[1], words[4:outputs_from], words[outputs_from:parameters_from], parameters, number
    )


def _parameter(word: str) -> tuple[int, Any]:
    written, _, text = word.partition("=")
    key = int(written)
    value: Any
    if key <= _ARRAY_BASE:
        count, *elements = text.rstrip(",").split(",")
        if int(count) != len(elements):
            raise ValueError
        key, value = _ARRAY_BASE - key, tuple(map(_number, elements))
    elif text[:1].isalpha() or text[:1] == '"':
        value = text.strip('"')
    elif "," in text:
        value = tuple(map(_number, text.rstrip(",").split(",")))
    else:
        value = _number(text)
    if not 0 <= key < _MOST_PARAMETERS:
        raise ValueError
    return key, value


def _number(text: str) -> int | float:
    try:
        return int(text)
    except ValueError:
        return float(text if text.endswith("inf") else text.removesuffix("f"))
