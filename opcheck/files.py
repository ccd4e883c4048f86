"""Paths, and writing that loses nothing."""

import os
from pathlib import Path

from opcheck.errors import OpcheckError


def write_atomically(path: Path, text: str) -> None:
    data = text.encode("utf-8")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            path.write_bytes(data)
            return
        path = path.resolve()  # keep a link, and write where it points
        draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OpcheckError(f"cannot write {path}: {error.strerror}") from None


def refuse_to_overwrite(output: Path | None, *inputs: str | Path | None) -> None:
    if output is None:
        return
    for path in map(Path, filter(None, inputs)):
        if output.resolve() == path.resolve() or (
            output.exists() and path.exists() and output.samefile(path)
        ):
            raise OpcheckError(f"--output would overwrite {path}, which is an input")


def repository_path(path: str) -> str:
    """As a code host knows the file: from the root of its repository, or else from the working folder."""
    file = Path(path).parent.resolve() / Path(path).name
    here = Path.cwd()
    # The working folder's repository comes first, so that a model in a submodule is named from outside it.
    folders = (folder for folder in (here, *here.parents, *file.parents) if file.is_relative_to(folder))
    root = next((folder for folder in folders if (folder / ".git").exists()), here)
    return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()
