"""Read a file in the format that its name tells."""

from pathlib import Path

from stacks.config.readers.document import Document
from stacks.config.readers.json_file import parse_json
from stacks.config.readers.text import read_text
from stacks.config.readers.yaml_file import parse_yaml

YAML = (".yaml", ".yml")
VARIABLES = (".tfvars", ".tfvars.json", "override.json")


def is_ours(document: Document) -> bool:
    """Whether the file holds our settings, as against an original module's variables."""
    suffix = document.file.suffix.lower()
    return suffix in YAML or (suffix == ".json" and {"version", "kind"} <= document.data.keys())


def read_document(file: Path) -> Document:
    return parse_document(file, read_text(file))


def parse_document(file: Path, text: str) -> Document:
    suffix = file.suffix.lower()
    if suffix in YAML:
        return parse_yaml(file, text)
    if suffix == ".json":
        return parse_json(file, text)
    from stacks.config.readers.hcl.grammar import parse_tfvars  # It takes a fifth of a `check` to import.

    return parse_tfvars(file, text)
