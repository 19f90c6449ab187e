"""The user's own manifests."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from constructs_lib.rke.manifests import ingress_config_file
from stacks.config.problems import KeyPath, Problem, error, quoted
from stacks.openstack.checks.first_boot import MAX_USER_DATA, check_user_data
from stacks.rke.node_files import manifest_path
from stacks.rke.settings import RkeSettings

# RKE2 writes its own charts over the first at each start.
_TAKEN = re.compile(r".*/(rke2-.*(?<!-config)|kubestacks-.*)\.yaml")


def ingress_manifest(settings: RkeSettings) -> str | None:
    """The file that configures the ingress controller, in place of ours. RKE2 takes one such object."""
    wanted = ("HelmChartConfig", f"rke2-{settings.rke2.ingress_controller}")
    for name in settings.rke2.manifests:
        objects = _objects(settings.file_texts.get(name, ""))
        if manifest_path(name) == ingress_config_file(settings.rke2.ingress_controller) or (
            isinstance(objects, list) and wanted in map(_identity, objects)
        ):
            return name
    return None


def check_manifests(settings: RkeSettings) -> Iterator[Problem]:
    seen: dict[str, int] = {}
    for index, name in enumerate(settings.rke2.manifests):
        path, target = ("rke2", "manifests", index), manifest_path(name)
        if seen.setdefault(target, index) != index or _TAKEN.fullmatch(target):
            cause = f"the servers may have a file named {quoted(target.rpartition('/')[2])} already"
            yield error("duplicate-name", path, cause, "rename this one")
        elif (text := settings.file_texts.get(name)) is not None:
            yield from list(check_user_data(text, path)) or _check_objects(name, text, path)


def _check_objects(name: str, text: str, path: KeyPath) -> Iterator[Problem]:
    if isinstance(objects := _objects(text), str):
        yield error("syntax", path, f"{quoted(name)}{objects}", "correct its YAML")
    elif not objects or not all(all(_identity(each)) and each.get("apiVersion") for each in objects):
        cause = f"{quoted(name)} holds something other than Kubernetes objects"
        yield error("bad-value", path, cause, "give each an `apiVersion`, a `kind` and a `metadata.name`")
    elif "PRIVATE KEY" in text or any(each["kind"] == "Secret" for each in objects):
        cause = f"{quoted(name)} holds a secret, which would be written into the Terraform"
        yield error("secret", path, cause, "create it with kubectl, or use a sealed or external secret")


@lru_cache(maxsize=16)
def _objects(text: str) -> list[Any] | str:
    """Or the fault. Not the parser's own words, which may quote a secret."""
    try:
        documents = list(yaml.load_all(text, yaml.BaseLoader)) if len(text) <= MAX_USER_DATA else []
    except yaml.MarkedYAMLError as fault:
        return f", line {fault.problem_mark.line + 1 if fault.problem_mark else 1}, is not valid YAML"
    except (yaml.YAMLError, RecursionError):
        return " is not YAML"
    return [item for document in filter(None, documents) for item in _items(document)]


def _items(document: Any) -> list[Any]:
    match document:
        case {"kind": str(kind), "items": list(items)} if kind.endswith("List"):
            return items
    return [document]


def _identity(value: Any) -> tuple[object, object]:
    match value:
        case {"kind": kind, "metadata": {"name": name}}:
            return kind, name
    return None, None
