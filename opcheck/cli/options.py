"""Options that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from opcheck.checking.settings import parse_shape
from opcheck.errors import OpcheckError


def _shapes(
    _ctx: click.Context, _option: click.Parameter, given: Sequence[str]
) -> dict[str, tuple[int, ...]]:
    return {name: parse_shape(shape) for name, _, shape in (text.rpartition("=") for text in given)}


def _pairs(_ctx: click.Context, _option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    for text in given:
        if "=" not in text:
            raise OpcheckError(f"--option takes KEY=VALUE, not '{text}'")
    return {key.strip(): value.strip() for key, _, value in (text.partition("=") for text in given)}


def format_option(formats: Sequence[str]) -> Callable[[Any], Any]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "format_name", type=choice, default="text", help="The report's format.")


dtype = click.option(
    "--dtype",
    type=click.Choice(["fp32", "fp16", "int8", "int16"], case_sensitive=False),
    help="The type that a float model will be built in.  [default: the target's usual one]",
)
input_shape = click.option(
    "--input-shape",
    "input_shapes",
    multiple=True,
    metavar="NAME=1x3x640x640",
    callback=_shapes,
    help="Fix an input's shape.",
)
option = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_pairs,
    help="Pick a variant of the target.",
)
output = click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write the report to a file."
)
