"""The pieces of a Terraform state of format 4."""

import uuid
from typing import Any

BUILT_IN = 'provider["terraform.io/builtin/terraform"]'


def state(resources: list[dict[str, Any]], outputs: dict[str, Any]) -> dict[str, Any]:
    return {
        "version": 4,
        "terraform_version": "1.7.0",
        "serial": 1,
        "lineage": str(uuid.uuid4()),
        "outputs": outputs,
        "resources": resources,
    }


def resource(type: str, name: str, provider: str, instances: list[dict[str, Any]]) -> dict[str, Any]:
    return {"mode": "managed", "type": type, "name": name, "provider": provider, "instances": instances}


def remembering(value: Any, renew_on: str | None = None) -> dict[str, Any]:
    attributes = {
        "id": str(uuid.uuid4()),
        "input": typed(value),
        "output": typed(value),
        "triggers_replace": renew_on and typed(renew_on),
    }
    return {"schema_version": 0, "attributes": attributes}


def typed(value: Any) -> dict[str, Any]:
    return {"value": value, "type": _type_of(value)}


def _type_of(value: Any) -> Any:
    if isinstance(value, dict):
        return ["object", {key: _type_of(item) for key, item in value.items()}]
    if isinstance(value, list):
        return ["tuple", [_type_of(item) for item in value]]
    return {bool: "bool", int: "number"}.get(type(value), "string")
