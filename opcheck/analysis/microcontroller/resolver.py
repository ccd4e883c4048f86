"""Read the operators that an application's C++ registers, and hold them against a model's."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from opcheck.analysis.microcontroller.resolver_methods import METHODS
from opcheck.errors import OpcheckError
from opcheck.graph import Model, Node

_OPERATORS = {method: op for op, method in METHODS.items()}
_TOKEN = re.compile(
    r"""(?P<comment>//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z))
    |(?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)
    |"(?:\\.|[^"\\\n])*"?
    |'(?:\\.|[^'\\\n])*'?
    |\#[ \t]*(?:if[ \t]+[01][ \t]*(?=\n|/[/*]|\Z)|\w+)
    |\d[\w']*|\w+|->|\S""",
    re.DOTALL | re.VERBOSE,
)
_NARROW_KERNEL = re.compile(r"Register_\w+?_(INT8|INT16|INT4)(?:REF|_INT16)?")


@dataclass(frozen=True)
class Registration:
    op: str  # as a node has it
    method: str
    line: int
    dtype: str | None = None  # if it picks a kernel for one type of input only


@dataclass(frozen=True)
class Resolver:
    registrations: list[Registration]
    capacity: int | None = None  # the N of `MicroMutableOpResolver<N>`
    has_all: bool = False  # an AllOpsResolver
    unnamed: int = 0  # AddCustom calls whose name the file does not spell out

    @property
    def is_overfull(self) -> bool:
        """Then the last calls fail, and their operators are not registered."""
        return (
            self.capacity is not None
            and len({r.op for r in self.registrations}) + self.unnamed > self.capacity
        )

    def missing(self, model: Model) -> list[Node]:
        """The nodes that nothing registers, apart from builtins that have no kernel to register."""
        registered = {r.op for r in self.registrations} | (METHODS.keys() if self.has_all else set())
        return [
            node
            for node in model.nodes()
            if node.op not in registered
            and (node.op in METHODS or (node.kind == "custom" and not self.unnamed))
        ]

    def mistyped(self, model: Model) -> list[tuple[Node, Registration]]:
        """The nodes whose kernel is registered for another type. Only optimised builds tell them apart."""
        first = {r.op: r for r in reversed(self.registrations)}
        return [
            (node, chosen)
            for node in model.nodes()
            if (chosen := first.get(node.op)) and chosen.dtype and chosen.dtype != _input_type(node)
        ]

    def unused(self, *models: Model) -> list[Registration]:
        used = {node.op for model in models for node in model.nodes()}
        return [r for r in self.registrations if r.op not in used]


def resolver_method(op: str) -> str | None:
    """`AddConv2D` for CONV_2D. None if there is no kernel, or the application must bring it."""
    return METHODS.get(op)


def read_resolver(path: Path) -> Resolver:
    try:
        tokens = list(_compiled(_tokens(_decoded(path.read_bytes()))))
    except OSError as error:
        raise OpcheckError(f"cannot read {path}: {error.strerror}") from None
    words = [word for word, _ in tokens]
    constants = _constants(words)
    registrations, capacities, unnamed = [], set(), 0
    for at, (word, line) in enumerate(tokens):
        if word == "MicroMutableOpResolver" and words[at + 1 : at + 4 : 2] == ["<", ">"]:
            capacities.add(constants.get(words[at + 2], words[at + 2]))
        if not word.startswith("Add") or words[at + 1 : at + 2] != ["("]:
            continue
        arguments = _arguments(words, at + 2)
        if word in _OPERATORS:
            registrations.append(Registration(_OPERATORS[word], word, line, _narrowed_to(arguments)))
        elif word == "AddBuiltin":
            ops = [name.removeprefix("BuiltinOperator_") for name in arguments if "BuiltinOperator_" in name]
            registrations += [Registration(op, word, line) for op in ops[:1]]
        elif word == "AddCustom" and arguments:
            if (name := constants.get(arguments[0], arguments[0])).startswith('"'):
                registrations.append(Registration(name.strip('"'), word, line))
            else:
                unnamed += 1
    has_all = not registrations and "AllOpsResolver" in words
    if not (registrations or unnamed or has_all or capacities):
        raise OpcheckError(f"{path} registers no operator; expected calls such as resolver.AddConv2D()")
    # With several resolvers or conditional code, it is not known which calls count against which size.
    is_plain = len(capacities) == 1 and "#else" not in words and "#elif" not in words
    size = capacities.pop() if is_plain else ""
    return Resolver(registrations, int(size) if re.fullmatch(r"[0-9]{1,9}", size) else None, has_all, unnamed)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0), "utf-8-sig")
    return re.sub(r"\r\n?", "\n", data.decode(encoding, "replace"))


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    """Each with its line. A string is one token, so nothing in it looks like a call."""
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if not token["comment"]:
            yield "".join(token[0].split()) if token[0][0] == "#" else token[0], line


def _compiled(tokens: Iterator[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Without what `#if 0` leaves out. Any other condition may hold, so both of its branches stay."""
    branches: list[str] = []
    for word, line in tokens:
        if word.startswith("#if"):
            branches.append(word)
        elif word in ("#else", "#elif") and branches and branches[-1] in ("#if0", "#if1"):
            branches[-1] = "#if0" if branches[-1] == "#if1" else "#if"
        elif word == "#endif":
            del branches[-1:]
        elif "#if0" not in branches:
            yield word, line


def _constants(words: list[str]) -> dict[str, str]:
    """Names that the file gives to a number or a string."""
    plain = [word for word in words if word not in ("[", "]")]
    constants = {}
    for first, second, value, after in zip(plain, plain[1:], plain[2:], [*plain[3:], ""], strict=False):
        if first == "#define" and after not in ("+", "-", "*"):
            constants[second] = value
        elif second == "=" and after == ";":
            constants[first] = value
    return constants


def _arguments(words: list[str], start: int) -> list[str]:
    """As far as the first closing bracket, which is far enough to name a kernel."""
    near = words[start : start + 16]
    return near[: near.index(")")] if ")" in near else near


def _narrowed_to(arguments: list[str]) -> str | None:
    widths = [match[1] for word in arguments if (match := _NARROW_KERNEL.fullmatch(word))]
    return None if not widths else "int16" if widths[0] == "INT16" else "int8"


def _input_type(node: Node) -> str | None:
    tensor = node.input(2 if node.op == "TRANSPOSE_CONV" else 0)
    return tensor.dtype if tensor else None
