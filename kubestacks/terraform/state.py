"""Read a cluster's Terraform state, on any backend."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from kubestacks.terraform.runner import Terraform
from stacks.base.cluster import Cluster
from stacks.base.state.backend import backend_of, state_file
from stacks.config.problems import UserError

Resource = tuple[str, str, Mapping[str, Any]]
"""A managed resource's type, name and attributes. A `terraform_data`'s `input` is the bare value."""


def read_state(cluster: Cluster[Any]) -> dict[str, Any]:
    """The whole state, which is empty before the first deploy."""
    file = state_file(cluster)
    if file is None:
        return _pull(cluster)
    try:
        state = parsed_state(file.read_bytes(), file)
    except FileNotFoundError:
        return {}
    except OSError as fault:
        raise UserError(f"{file} cannot be read ({fault.strerror}); check its path and owner") from None
    if "encrypted_data" not in state:
        return state
    try:
        return _pull(cluster)
    except UserError as refusal:
        raise UserError(
            f"{file} is encrypted; set TERRAFORM_BINARY_NAME=tofu and TF_ENCRYPTION\n{refusal}"
        ) from None


def read_output(cluster: Cluster[Any], name: str) -> Any:
    outputs = read_state(cluster).get("outputs", {})
    if name not in outputs:
        raise UserError(f"{cluster.file}: not deployed yet, or not to the end; run `kubestacks deploy` on it")
    return outputs[name]["value"]


def managed_resources(state: Mapping[str, Any]) -> Iterator[Resource]:
    for resource in state.get("resources", []):
        match resource:
            case {"mode": "managed", "type": str(type), "name": str(name), "instances": list(instances)}:
                yield from ((type, name, attributes) for attributes in _current(type, instances))


def _current(type: str, instances: list[Any]) -> Iterator[dict[str, Any]]:
    for instance in instances:
        match instance:
            case {"deposed": _}:
                continue
            case {"attributes": {"input": {"value": value}}} if type == "terraform_data":
                yield instance["attributes"] | {"input": value}
            case {"attributes": dict(attributes)}:
                yield attributes


def _pull(cluster: Cluster[Any]) -> dict[str, Any]:
    backend = backend_of(cluster)
    block = {"required_version": backend.required_version, "backend": {backend.type: backend.arguments}}
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        terraform = Terraform(Path(folder))
        (terraform.folder / "cdk.tf.json").write_text(json.dumps({"terraform": block}))
        try:
            # `init` would download every provider that the state names, and reading it needs none.
            # Sent to look for them here, it fails, but only after it has set up the backend.
            terraform.run("init", "-input=false", f"-plugin-dir={folder}")
        except UserError:
            if not (terraform.folder / ".terraform/terraform.tfstate").exists():
                raise
        return parsed_state(terraform.run("state pull"), f"the {backend.type} backend's answer")


def parsed_state(content: str | bytes, source: object) -> dict[str, Any]:
    if not content.strip():
        return {}
    try:
        state = json.loads(content)
    except (ValueError, RecursionError) as fault:
        raise UserError(f"{source} cannot be read as state ({fault}); restore its backup") from None
    if not (isinstance(state, dict) and ("encrypted_data" in state or _is_state(state))):
        raise UserError(f"{source} is not Terraform state of version 4; restore its backup, or move it away")
    return state


def _is_state(state: dict[str, Any]) -> bool:
    outputs = state.get("outputs", {})
    return (
        state.get("version") == 4
        and isinstance(state.get("resources", []), list)
        and isinstance(outputs, dict)
        and all(isinstance(output, dict) and "value" in output for output in outputs.values())
    )
