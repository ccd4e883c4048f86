"""Files that people write by hand. Errors name the file, the line and the cause."""

from opcheck.documents.document import Document, Where
from opcheck.documents.json_file import read_json
from opcheck.documents.toml_file import read_toml
from opcheck.documents.yaml_file import read_yaml

__all__ = ["Document", "Where", "read_json", "read_toml", "read_yaml"]
