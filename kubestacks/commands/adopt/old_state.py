"""The old state, in format 3 or 4, as one flat list."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stacks.config.problems import UserError


@dataclass(eq=False)
class Entry:
    address: str
    type: str
    name: str
    index: object
    attributes: dict[str, Any]
    instance: dict[str, Any]
    """As format 4 stores it, to be carried over."""
    is_sound: bool = True
    """False if it is tainted or deposed."""

    def __getitem__(self, path: str) -> Any:
        """An attribute by dotted path, or None."""
        value: Any = self.attributes
        for key in path.split("."):
            value = value[0] if isinstance(value, list) and value else value
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def blocks(self, name: str) -> list[dict[str, Any]]:
        found = self.attributes.get(name)
        return [block for block in found if isinstance(block, dict)] if isinstance(found, list) else []


class OldState:
    def __init__(self, file: Path) -> None:
        self.file = file
        state = _read(file)
        try:
            self.entries = list(_format_3(state) if state["version"] == 3 else _format_4(state, "managed"))
            self.looked_up = [] if state["version"] == 3 else list(_format_4(state, "data"))
        except (KeyError, TypeError, AttributeError, ValueError):
            raise UserError(f"{file} is not laid out as Terraform's state is; pull it again") from None
        self._by_type: dict[str, list[Entry]] = {}
        for entry in self.entries:
            self._by_type.setdefault(entry.type.removeprefix("openstack_"), []).append(entry)
        self._indexes: dict[tuple[str, str], dict[Any, Entry]] = {}
        self.servers = [
            server for server in self.all("compute_instance_v2") if server["metadata.kubespray_groups"]
        ]
        if any(
            entry.type == "terraform_data" and entry.name.startswith("protected__") for entry in self.entries
        ):
            raise UserError(f"{file} is kubestacks's own state already, and needs no adoption")

    def all(self, type: str) -> list[Entry]:
        return self._by_type.get(type, [])

    def find(self, type: str, path: str, value: object) -> Entry | None:
        if (type, path) not in self._indexes:
            self._indexes[type, path] = {entry[path]: entry for entry in reversed(self.all(type))}
        return self._indexes[type, path].get(value) if value else None


def _read(file: Path) -> dict[str, Any]:
    try:
        state = json.loads(file.read_bytes())
    except OSError as fault:
        raise UserError(f"{file} cannot be read ({fault.strerror}); check the path") from None
    except (ValueError, RecursionError) as fault:
        where = f" at line {fault.lineno}" if isinstance(fault, json.JSONDecodeError) else ""
        raise UserError(
            f"{file} is cut short or is not JSON{where}; get a whole copy with `terraform state pull`"
        ) from None
    if isinstance(state, dict) and ("encrypted_data" in state or "sops" in state):
        raise UserError(f"{file} is encrypted; save a plain copy, as `tofu state pull` gives")
    if (
        not isinstance(state, dict)
        or state.get("version") not in (3, 4)
        or not state.keys() & {"resources", "modules"}
    ):
        raise UserError(f"{file} is not Terraform state of format 3 or 4; get it with `terraform state pull`")
    return state


def _format_4(state: dict[str, Any], mode: str) -> Iterator[Entry]:
    for resource in state["resources"]:
        for instance in resource["instances"] if resource["mode"] == mode else ():
            index = instance.get("index_key")
            address = ".".join(filter(None, (resource.get("module"), resource["type"], resource["name"])))
            kept = ("schema_version", "attributes", "attributes_flat", "sensitive_attributes", "private")
            yield Entry(
                address=address + ("" if index is None else f"[{json.dumps(index)}]"),
                type=resource["type"],
                name=resource["name"],
                index=index,
                attributes=dict(instance["attributes"])
                if "attributes" in instance
                else _nested(instance["attributes_flat"]),
                instance={key: instance[key] for key in kept if key in instance},
                is_sound=instance.get("status") != "tainted" and not instance.get("deposed"),
            )


def _format_3(state: dict[str, Any]) -> Iterator[Entry]:
    for module in state["modules"]:
        for key, resource in module["resources"].items():
            type, name, *index = key.split(".")
            if type == "data":
                continue
            primary = resource["primary"]
            address = "".join(f"module.{step}." for step in module["path"][1:]) + f"{type}.{name}"
            version = int((primary.get("meta") or {}).get("schema_version", 0))
            yield Entry(
                address=address + "".join(f"[{number}]" for number in index),
                type=type,
                name=name,
                index=int(index[0]) if index else 0,
                attributes=_nested(primary["attributes"]),
                instance={"schema_version": version, "attributes_flat": primary["attributes"]},
                is_sound=not (primary.get("tainted") or resource.get("deposed")),
            )


def _nested(flat: dict[str, str]) -> Any:
    """Terraform 0.11's dotted keys, in which `#` marks a list and `%` a map."""
    groups: dict[str, dict[str, str]] = {}
    values: dict[str, Any] = {}
    for key, value in flat.items():
        head, dot, rest = key.partition(".")
        if dot and "%" not in flat:
            groups.setdefault(head, {})[rest] = value
        elif key not in ("#", "%"):
            values[key] = value
    values |= {head: _nested(group) for head, group in groups.items()}
    return list(values.values()) if "#" in flat else values
