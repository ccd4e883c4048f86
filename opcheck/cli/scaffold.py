from pathlib import Path

import click

from opcheck.checking import Settings
from opcheck.checking.run import check_model, shown_path
from opcheck.cli import options as shared
from opcheck.cli.output import emit
from opcheck.errors import about
from opcheck.matrix import catalog_with
from opcheck.readers import read_model
from opcheck.text import printable


@click.command()
@click.argument("model", type=click.Path(readable=False))
@click.option("-t", "--target", "spec", required=True, metavar="ID[@VERSION]", help="See `opcheck targets`.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="kernels", metavar="FOLDER", show_default=True
)
@click.option(
    "--runtime",
    type=click.Choice(("litert", "ncnn", "onnxruntime", "rknn", "tflite-micro")),
    help="[default: the one that runs the target's CPU operators]",
)
@shared.matrix
@shared.input_shape
@shared.option
def scaffold(
    model: str,
    spec: str,
    output: Path,
    runtime: str | None,
    matrices: tuple[Path, ...],
    input_shapes: dict[str, list[int]],
    options: dict[str, str],
) -> None:
    """Write the starting code for each operator that needs a kernel. Files that exist are kept."""
    from opcheck.remedy import scaffolds

    target, settings = catalog_with(matrices).find(spec), Settings(None, options)
    settings.refuse_stray_options([target])
    with about(model):
        read = read_model(model, input_shapes)
        result = check_model(read, shown_path(model), target, settings)
        files = scaffolds.scaffold(Path(model), read, result, runtime or scaffolds.runtime_of(target, result))
    for line in (
        scaffolds.write_new(output, files) if files else [f"No operator needs a kernel on {target.id}."]
    ):
        emit(f"{printable(line)}\n", "text")
