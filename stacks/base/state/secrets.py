"""Take credentials out of `state` before validation, whose messages quote what they refuse."""

import re
from typing import Any

from stacks.config.problems import KeyPath, Problem, error
from stacks.config.secret_fields import has_login

_SECRET_KEY = re.compile(
    r"pass|secret|token|credential|conn|^user|^dsn$|(access|private|customer).?key", re.IGNORECASE
)
_SECRET_TEXT = re.compile(
    r"[?&][\w-]*(token|secret|pass|key|sig|auth|credential)[\w-]*=|\bpassword\s*=", re.IGNORECASE
)
_VARIABLES = {
    "s3": "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY (with AWS_SESSION_TOKEN), or AWS_PROFILE",
    "http": "TF_HTTP_USERNAME and TF_HTTP_PASSWORD",
    "pg": "PG_CONN_STR and PGPASSWORD",
}


def without_secrets(data: dict[str, Any]) -> tuple[dict[str, Any], list[Problem]]:
    found: list[Problem] = []

    def cleaned(value: Any, path: KeyPath) -> Any:
        holds_one = isinstance(value, str) and (has_login(value) or _SECRET_TEXT.search(value))
        if holds_one or _SECRET_KEY.search(str(path[-1])):
            found.append(_problem(path))
            return None
        if not isinstance(value, dict):
            return value
        items = {key: cleaned(item, (*path, key)) for key, item in value.items()}
        return {key: item for key, item in items.items() if item is not None or value[key] is None}

    return (data | {"state": cleaned(data["state"], ("state",))} if "state" in data else data), found


def _problem(path: KeyPath) -> Problem:
    backend = str(path[1]) if len(path) > 1 else ""
    variables = _VARIABLES.get(backend, "PG_CONN_STR and PGPASSWORD, AWS_* or TF_HTTP_*")
    cause = "credentials here would be copied into cdktf.out"
    return error("secret-in-state", path, cause, f"take them out of the file, and set {variables}")
