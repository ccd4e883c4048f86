import click

from opcheck.checking import list_operators
from opcheck.checking.run import shown_path
from opcheck.cli import options as shared
from opcheck.cli.output import emit, style_for
from opcheck.errors import OpcheckError
from opcheck.matrix import shipped_catalog
from opcheck.readers import read_model


@click.command()
@click.argument("model", type=click.Path(readable=False))
@shared.input_shape
@shared.format_option(shared.LISTING_FORMATS)
def ops(model: str, input_shapes: dict[str, list[int]], format_name: str) -> None:
    """List a model's operators, with their counts, versions and types."""
    from opcheck.reports.listings import render_operators

    try:
        read = read_model(model, input_shapes)
    except OpcheckError as error:
        raise OpcheckError(f"{model}: {error}") from None
    emit(
        render_operators(shown_path(model), read, list_operators(read), format_name, style_for(None)),
        format_name,
    )


@click.command()
@shared.format_option(shared.LISTING_FORMATS)
def targets(format_name: str) -> None:
    """List the targets, and the toolchain versions that each has a matrix for."""
    from opcheck.reports.listings import render_targets

    emit(render_targets(shipped_catalog(), format_name, style_for(None)), format_name)
