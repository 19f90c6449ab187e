"""The user's own manifests, checked here because a faulty one would only stall the bootstrap."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import yaml

from stacks.base.cluster import Cluster
from stacks.config.limits import MAX_BYTES
from stacks.config.problems import InvalidFileError, error, listed, quoted, unreadable
from stacks.config.readers.text import read_text
from stacks.openshift.settings import OpenShiftSettings

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SUFFIXES = (".yaml", ".yml", ".json")
_PATH = ("install", "manifests")
_MOST_BYTES = 4 * MAX_BYTES
_DEEPEST = 200


def read_manifests(cluster: Cluster[OpenShiftSettings]) -> dict[str, str]:
    """Each file's text, by its name."""
    if not (name := cluster.settings.install.manifests):
        return {}

    def refusal(check: str, cause: str, fix: str) -> InvalidFileError:
        problem = error(check, _PATH, cause, fix)
        return InvalidFileError(cluster.file, [replace(problem, place=cluster.place(_PATH))])

    try:
        entries = sorted(each for each in cluster.expanded(name).iterdir() if not each.name.startswith("."))
        named = [each for each in entries if each.suffix in _SUFFIXES]
        if odd := next((each for each in named if not each.is_file()), None):  # A pipe would block.
            raise refusal("no-file", f"{quoted(odd.name)} in it is no file", "remove it, or mend its link")
        size = sum(file.stat().st_size for file in named)
    except OSError as fault:
        cause = f"the folder {quoted(name)} cannot be read ({fault.strerror})"
        raise refusal("no-file", cause, "give its path from this file's folder") from None
    if not named:
        cause = f"{quoted(name)} holds no .yaml, .yml or .json file"
        raise refusal("no-file", cause, "put the manifests directly in it, or remove this")
    if size > _MOST_BYTES:
        cause = f"the manifests are over {_MOST_BYTES // 10**6} MB"
        raise refusal("limit", cause, "apply the large ones after the install")
    manifests = {file.name: _manifest(file) for file in named}
    if skipped := [quoted(each.name) for each in entries if each.name not in manifests]:
        click.echo(f"warning: {name}: left out as no .yaml, .yml or .json file: {listed(skipped)}", err=True)
    return manifests


def _manifest(file: Path) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise unreadable(
            file, "limit", None, f"it is over {MAX_BYTES // 10**6} MB", "apply it after the install"
        )
    text = read_text(file)
    # Not the parser's own words, which may quote a secret.
    try:
        objects = list(_objects(file, text))
    except yaml.YAMLError as fault:
        mark = getattr(fault, "problem_mark", None)
        fix = "indent with plain spaces, and quote values that hold `: ` or start with a symbol"
        raise unreadable(file, "syntax", mark and mark.line + 1, "this is not valid YAML", fix) from None
    for line, keys in objects or [(1, set())]:
        if not keys >= {"apiVersion", "kind"}:
            fix = "give it an `apiVersion` and a `kind`; a Butane file goes through `butane` first"
            raise unreadable(file, "bad-value", line, "this is no Kubernetes object", fix)
    return text


def _objects(file: Path, text: str) -> Iterator[tuple[int, set[str]]]:
    """The first line and the keys of each document."""
    depth = 0
    for event in yaml.parse(text, _Loader):  # libyaml's composer would overflow its stack.
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST and (mark := event.start_mark):
            raise unreadable(file, "limit", mark.line + 1, "this is nested too deep", "flatten it")
    for node in yaml.compose_all(text, _Loader):
        if node.value != "":
            pairs = node.value if isinstance(node, yaml.MappingNode) else ()
            yield (
                node.start_mark.line + 1,
                {key.value for key, _ in pairs if isinstance(key, yaml.ScalarNode)},
            )
