from pathlib import Path

import click

from opcheck.checking import Job, Settings, check_all
from opcheck.cli import options as shared
from opcheck.cli.output import complain, emit, refuse_to_overwrite, style_for
from opcheck.gate import Policy, judge, parse_fail_on
from opcheck.matrix import shipped_catalog
from opcheck.reports import FORMATS, render


@click.command()
@click.argument("models", nargs=-1, required=True, metavar="MODEL...")
@click.option(
    "-t",
    "--target",
    "targets",
    multiple=True,
    required=True,
    metavar="ID[@VERSION]",
    help="See `opcheck targets`.",
)
@shared.dtype
@shared.input_shape
@shared.option
@shared.format_option(FORMATS)
@shared.output
@click.option(
    "--fail-on",
    multiple=True,
    metavar="KINDS",
    help="fallback, unknown or warning, besides unsupported; or never.",
)
@click.option("-v", "--verbose", is_flag=True, help="Explain every finding, and list every node.")
def check(
    models: tuple[str, ...],
    targets: tuple[str, ...],
    dtype: str | None,
    input_shapes: dict[str, tuple[int, ...]],
    options: dict[str, str],
    format_name: str,
    output: Path | None,
    fail_on: tuple[str, ...],
    verbose: bool,
) -> int:
    """Say which nodes fail or fall back on a target, and why."""
    policy = Policy(parse_fail_on(fail_on))
    found = [shipped_catalog().find(target) for target in targets]
    settings = Settings(dtype, input_shapes, options)
    settings.refuse_stray_options(found)
    refuse_to_overwrite(output, models)
    report = judge(*check_all(Job(model, found, settings) for model in models), policy)
    for error in report.errors:
        complain(f"{error.model}: {error.message}")
    emit(render(report, format_name, style_for(output, verbose)), format_name, output)
    return report.exit_status
