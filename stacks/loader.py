"""From a file to a checked cluster, without starting Node."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from stacks.base.adoption import read_record
from stacks.base.cluster import Cluster
from stacks.base.exported import take_exported
from stacks.base.kind import Kind
from stacks.base.settings import ClusterSettings
from stacks.base.state.checks import check_state
from stacks.base.state.secrets import without_secrets
from stacks.config.bases import Layer, read_layers
from stacks.config.check_ids import check_accepted
from stacks.config.environment import terraform_variables
from stacks.config.files import stack_name, stacks_around
from stacks.config.formats import is_ours, read_document
from stacks.config.layers import apply_variables
from stacks.config.merging import merged
from stacks.config.named_texts import named_files, read_named
from stacks.config.problems import (
    InvalidFileError,
    KeyPath,
    Place,
    Problem,
    Severity,
    error,
    quoted,
)
from stacks.config.readers.document import Document
from stacks.config.tfvars_dialect import Translation, Unwrapped, Wrapper
from stacks.config.validation import Validated, validate
from stacks.extension import check_extensions
from stacks.kinds import kind_by_variables, stated_kind
from stacks.project import project_of

_BEFORE_MERGING = ("base", "kind", "version")
"""A `--var` of these decides how the rest is read."""


def load(
    file: Path,
    *,
    variables: Mapping[str, str] | None = None,
    kind: str | None = None,
    record: Mapping[str, Any] | None = None,
    exported: Mapping[str, str] | None = None,
    peers: Sequence[Path] = (),
) -> Cluster[Any]:
    """Read and check a cluster file. Raises `InvalidFileError` with every problem at once.

    `record` stands in for the record of an adoption beside the file, and `exported` for `TF_VAR_*`.
    `peers` are further cluster files, which may build on this one or share a base with it.
    """
    record = read_record(file) if record is None else record
    adopted = {"adopted": record["adopted"]} if record.get("adopted") else {}
    neighbours = stacks_around(file, _clusters_folder(file), peers)
    document = read_document(file)
    on_top = dict(variables or {})
    apply_variables(document, {name: on_top.pop(name) for name in _BEFORE_MERGING if name in on_top})
    if is_ours(document):
        return _load_settings(document, on_top, kind, adopted, neighbours)
    apply_variables(document, on_top)
    exported = terraform_variables() if exported is None else exported
    return _load_variables(
        document, kind_by_variables(document, kind), adopted, record.get("defaults", {}), exported
    )


def _clusters_folder(file: Path) -> Path:
    """A base often lies outside it, and only the files in there can tell that it is one."""
    project = project_of(file)
    return Path(os.path.relpath((project.folder if project else file.parent) / "clusters"))


def _load_settings(
    own: Document,
    variables: Mapping[str, str],
    asked_kind: str | None,
    adopted: dict[str, Any],
    neighbours: Sequence[Path],
) -> Cluster[Any]:
    *bases, _ = layers = read_layers(own)
    naming = merged([layer.only("kind") for layer in layers], ClusterSettings) if bases else own
    kind = stated_kind(naming, asked_kind)
    document = merged(layers, kind.settings)
    apply_variables(document, variables, null_removes=bool(bases))
    settings, problems = _checked(kind, adopted | document.data, document.file)
    problems += _secrets_in(bases)
    accepted = settings.accept if settings else ()
    problems += check_accepted(accepted)
    problems = [
        problem for problem in problems if problem.severity is Severity.ERROR or problem.check not in accepted
    ]
    return _cluster(document.file, kind, settings, problems, document.place, bases, neighbours)


def _secrets_in(bases: Sequence[Layer]) -> Iterator[Problem]:
    """A credential is still in the base when a later file overrides it."""
    for base in bases:
        for problem in without_secrets(base.document.data)[1]:
            yield replace(problem, place=base.place(problem.path))


def _load_variables(
    document: Document,
    kind: Kind[Any],
    adopted: dict[str, Any],
    defaults: dict[str, Any],
    exported: Mapping[str, str],
) -> Cluster[Any]:
    dialect = kind.tfvars
    if dialect.wrapper and dialect.wrapper.takes(document, exported):
        inner = _unwrapped(document, dialect.wrapper, defaults, exported)
        dialect = replace(dialect, check=inner.check, fixes=inner.fixes)
        document, notices, defaults = inner.document, inner.problems, {}
    else:
        notices = take_exported(document, dialect.variables, exported)
    variables: Validated[Any] = validate(
        dialect.variables, defaults | document.data, unknown_keys=Severity.WARNING
    )
    translation = Translation(document, dialect.translate(variables.value) if variables.value else {})
    checked = dialect.check(variables.value) if variables.value else ()
    problems = in_file_order([*notices, *variables.problems, *checked], translation.place_of_variable)
    settings, found = (
        _checked(kind, translation.data | adopted, document.file) if variables.value else (None, [])
    )
    if variables.dropped:
        # Those variables fell back on their defaults, so only faults written elsewhere are the user's.
        faulty = {variables_path[0] for variables_path in variables.dropped}
        sound = document.data.keys() - faulty
        found = [p for p in found if p.check == "bad-value" and translation.variable(p.path) in sound]
    judged = sorted({problem.check for problem in found if problem.severity is Severity.JUDGEMENT})
    for problem in found:
        severity = Severity.ERROR if problem.severity is Severity.ERROR else Severity.WARNING
        problems.append(
            replace(problem, severity=severity, fix=dialect.fixes.get(problem.check, problem.fix))
        )
    if settings and judged:
        settings = settings.model_copy(update={"accept": judged})
    return _cluster(document.file, kind, settings, problems, translation.place)


def _unwrapped(
    document: Document, wrapper: Wrapper[Any], defaults: dict[str, Any], exported: Mapping[str, str]
) -> Unwrapped:
    """An error ends the reading here, as it would come back in everything that is computed from it."""
    notices = take_exported(document, wrapper.variables, exported)
    own: Validated[Any] = validate(wrapper.variables, defaults | document.data, unknown_keys=Severity.WARNING)
    inner = wrapper.unwrap(own.value, document) if own.value and not own.dropped else None
    problems = in_file_order([*notices, *own.problems, *(inner.problems if inner else ())], document.place)
    if not inner or any(problem.severity is Severity.ERROR for problem in problems):
        raise InvalidFileError(document.file, problems)
    return replace(inner, problems=problems)


def _checked(kind: Kind[Any], data: dict[str, Any], file: Path) -> tuple[Any, list[Problem]]:
    def check(settings: ClusterSettings) -> list[Problem]:
        return [*_read_named_files(settings, file.parent), *kind.check(settings)]

    data, refusals = kind.as_adopted(data)
    data, secrets = without_secrets(data)
    result: Validated[Any] = validate(kind.settings, data)
    taken_out = {secret.path for secret in secrets}
    faults = (problem for problem in result.problems if problem.path not in taken_out)
    return result.value, [*refusals, *secrets, *faults, *_check_tokens(data, ()), *result.findings(check)]


def _read_named_files(settings: ClusterSettings, folder: Path) -> Iterator[Problem]:
    for path, name in named_files(settings):
        if name in settings.file_texts:
            continue
        if isinstance(text := read_named(name, folder, path), Problem):
            yield text
        else:
            settings.file_texts[name] = text
            yield from _check_tokens(text, path)


def _cluster(
    file: Path,
    kind: Kind[Any],
    settings: Any,
    problems: list[Problem],
    place: Callable[[KeyPath], Place],
    bases: Sequence[Layer] = (),
    neighbours: Sequence[Path] = (),
) -> Cluster[Any]:
    cluster = Cluster(file=file, kind=kind, settings=settings, warnings=(), place=place, bases=bases)
    problems = [*_check_file_name(file), *problems]
    if settings:
        problems += [*check_extensions(cluster), *kind.check_files(cluster)]
    # A faulty `state` was set aside, and the default says nothing about where the user wants it.
    if settings and not any(problem.path[:1] == ("state",) for problem in problems):
        problems += [
            problem
            for problem in check_state(cluster, neighbours)
            if problem.severity is Severity.ERROR or problem.check not in settings.accept
        ]
    problems = in_file_order(problems, place)
    if not settings or any(problem.severity is not Severity.WARNING for problem in problems):
        raise InvalidFileError(file, problems)
    return replace(cluster, warnings=problems)


def _check_file_name(file: Path) -> Iterator[Problem]:
    if not re.fullmatch(r"[\w-]+", stack_name(file)):
        cause = f"the file's name gives the stack the name {quoted(stack_name(file))}"
        yield replace(error("bad-file-name", (), cause, "use letters, digits, `-` and `_`"), place=Place())


def _check_tokens(value: Any, path: KeyPath) -> Iterator[Problem]:
    """CDKTF would swap text that looks like one of its placeholders for some other value."""
    if isinstance(value, str) and ("{TfToken[" in value or "\0" in value):
        yield error("reserved-text", path, "`{TfToken[` and NUL cannot be passed on as text", "remove it")
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield from _check_tokens(key, (*path, key))
        yield from _check_tokens(item, (*path, key))


def in_file_order(problems: Iterable[Problem], place: Callable[[KeyPath], Place]) -> list[Problem]:
    """Each problem once, with its place."""
    # Many nodes repeat one problem, so repeats go before the slower search for its place.
    distinct = dict.fromkeys(problems)
    placed = (replace(problem, path=(), place=problem.place or place(problem.path)) for problem in distinct)
    # If this is another cluster, all the rest is beside the point.
    return sorted(
        dict.fromkeys(placed), key=lambda problem: (problem.check != "name-differs", problem.position)
    )
