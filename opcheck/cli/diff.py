from pathlib import Path

import click

from opcheck.checking import Settings
from opcheck.cli import options as shared
from opcheck.cli.output import emit, style_for
from opcheck.files import refuse_to_overwrite
from opcheck.matrix import catalog_with


@click.command()
@click.argument("old", type=click.Path(readable=False))
@click.argument("new", type=click.Path(readable=False))
@shared.target
@shared.matrix
@click.option("--dtype", type=shared.DTYPES, help=shared.DTYPE_HELP)
@shared.input_shape
@shared.option
@shared.custom_op
@shared.format_option(shared.LISTING_FORMATS)
@shared.output
def diff(
    old: str,
    new: str,
    targets: tuple[str, ...],
    matrices: tuple[Path, ...],
    dtype: str | None,
    input_shapes: dict[str, list[int]],
    options: dict[str, str],
    custom_ops: tuple[str, ...],
    format_name: str,
    output: Path | None,
) -> int:
    """Compare two versions of a model, or a model and its conversion. Exits 1 if NEW is worse."""
    from opcheck.compare import compare
    from opcheck.reports.diff import render_diff

    catalog = catalog_with(matrices)
    refuse_to_overwrite(output, old, new, *catalog.own_files)
    found = catalog.find_all(targets)
    difference = compare(old, new, found, Settings(dtype, options, custom_ops), input_shapes)
    emit(render_diff(difference, format_name, style_for(output)), format_name, output)
    return int(difference.worse)
