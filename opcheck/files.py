"""Write a file whole or not at all."""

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
