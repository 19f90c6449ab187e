"""Find cluster files."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from stacks.config.base_users import base_users
from stacks.config.bases import can_be_a_base
from stacks.config.formats import VARIABLES, YAML, is_ours
from stacks.config.overrides import overrides_of
from stacks.config.problems import InvalidFileError, UserError, listed, unreadable
from stacks.config.readers.json_file import parse_json
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import real

_IN_A_FOLDER = (*YAML, *VARIABLES)


def cluster_files(path: Path, warn: Callable[[str], None]) -> list[Path]:
    """The file itself, or the cluster files in a folder, less those that serve as bases or overrides."""
    if not path.is_dir():
        return [path]
    candidates = [file for file in sorted(path.iterdir()) if stack_name(file) and file.is_file()]
    parts = {*base_users(candidates), *overrides_of(candidates)}
    candidates = [file for file in candidates if real(file) not in parts]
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
        if '"kind"' not in text and '"base"' not in text:
            return False
        document = parse_json(file, text)
    except InvalidFileError as refusal:
        (problem,) = refusal.problems
        if '"version"' in text:
            warn(f"{file} is left out, as line {problem.line} cannot be read: {problem}")
        return False
    if "base" in document.data and not is_ours(document):
        warn(f"{file} is left out, as JSON needs a `version` and a `kind` of its own, even with a `base`")
    return is_ours(document)


def stacks_around(file: Path, folder: Path, peers: Sequence[Path]) -> list[Path]:
    """What may be a stack beside the file, in the folder or among the peers. A base is refused."""
    if not can_be_a_base(file.name):
        return []
    nearby = distinct([*_settings_files(folder), *_settings_files(file.parent), *peers])
    users = base_users(nearby)
    if real(file) in users and os.path.isfile(file):  # noqa: PTH113 (Path's raises for a long name)
        cause = f"this is a base of {listed(users[real(file)])}, and so no stack"
        fix = "name a file that builds on it; if this is a cluster too, move what they share to a third file"
        raise unreadable(file, "not-a-cluster", None, cause, fix)
    return [other for other in nearby if real(other) not in users]


def distinct(files: Iterable[Path]) -> list[Path]:
    """Each once, however its folder is spelt. A link to a file is a stack of its own."""
    return list({real(file.parent) / file.name: file for file in files}.values())


def _settings_files(folder: Path) -> list[Path]:
    """Those that, by their names, may have a base or be one."""
    try:
        files = sorted(folder.iterdir())
        return [file for file in files if stack_name(file) and can_be_a_base(file.name) and file.is_file()]
    except OSError:
        return []


def stack_name(file: Path) -> str:
    return file.name.partition(".")[0]
