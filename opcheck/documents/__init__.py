"""Files that people write by hand. Errors name the file, the line and the cause."""

from opcheck.documents.document import Document, Where
from opcheck.documents.yaml_file import read_yaml

__all__ = ["Document", "Where", "read_yaml"]
