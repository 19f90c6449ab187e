"""Find cluster files, and read each in the format that its name tells."""

from collections.abc import Callable
from pathlib import Path

from stacks.config.problems import InvalidFileError, UserError, listed
from stacks.config.readers.document import Document
from stacks.config.readers.json_file import parse_json
from stacks.config.readers.text import read_text
from stacks.config.readers.yaml_file import parse_yaml

_YAML = (".yaml", ".yml")
_IN_A_FOLDER = (*_YAML, ".tfvars", ".tfvars.json", "override.json")


def cluster_files(path: Path, warn: Callable[[str], None]) -> list[Path]:
    """The file itself, or the cluster files in a folder."""
    if not path.is_dir():
        return [path]
    candidates = [file for file in sorted(path.iterdir()) if stack_name(file) and file.is_file()]
    by_suffix = [file for file in candidates if file.name.lower().endswith(_IN_A_FOLDER)]
    files: dict[str, Path] = {}
    for file in by_suffix:
        if (first := files.setdefault(stack_name(file), file)) is not file:
            raise UserError(f'{first} and {file} would both be the stack "{stack_name(file)}"; move one away')
    for file in candidates:
        is_cluster = file.suffix.lower() == ".json" and file not in by_suffix and _is_our_json(file, warn)
        if is_cluster and (first := files.setdefault(stack_name(file), file)) is not file:
            warn(f'{file} is left out, as {first} is the stack "{stack_name(file)}"; move one away')
    if not files:
        raise UserError(
            f"{path} holds no cluster file; add one that ends in {listed([*_IN_A_FOLDER, '.json'], 6)}"
        )
    return sorted(files.values())


def _is_our_json(file: Path, warn: Callable[[str], None]) -> bool:
    """Other JSON may share the folder, so nothing here is an error."""
    text = ""
    try:
        text = read_text(file)
        return '"kind"' in text and is_ours(parse_json(file, text))
    except InvalidFileError as refusal:
        (problem,) = refusal.problems
        if '"version"' in text:
            warn(f"{file} is left out, as line {problem.line} cannot be read: {problem}")
        return False


def stack_name(file: Path) -> str:
    return file.name.partition(".")[0]


def is_ours(document: Document) -> bool:
    """Whether the file holds our settings, as against an original module's variables."""
    suffix = document.file.suffix.lower()
    return suffix in _YAML or (suffix == ".json" and {"version", "kind"} <= document.data.keys())


def read_document(file: Path) -> Document:
    suffix = file.suffix.lower()
    if suffix in _YAML:
        return parse_yaml(file, read_text(file))
    if suffix == ".json":
        return parse_json(file, read_text(file))
    from stacks.config.readers.hcl.grammar import parse_tfvars  # It takes a fifth of a `check` to import.

    return parse_tfvars(file, read_text(file))
