"""cloud-init documents. CDKTF tokens may stand in any text."""

import base64
import hashlib
from collections.abc import Mapping
from typing import Any

import yaml

_BOUNDARY = "==kubestacks=="


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def cloud_config(config: Mapping[str, Any], *, users_own: str | None = None) -> str:
    """Ours, merged after the user's own part, whose commands so run first."""
    ours = "#cloud-config\n" + yaml.dump(dict(config), Dumper=_Dumper, sort_keys=False, width=10_000)
    if not users_own:
        return ours
    # Written by hand, since the email package would encode the tokens away.
    merge = "Merge-Type: list(append)+dict(no_replace,recurse_list)+str()\n"
    own = f"\n{users_own}"
    if not users_own.isascii():  # cloud-init would read the bytes as Latin-1.
        own = f"Content-Transfer-Encoding: base64\n\n{base64.encodebytes(users_own.encode()).decode()}"
    parts = (f"Content-Type: text/plain\n{own}", f"Content-Type: text/cloud-config\n{merge}\n{ours}")
    boundary = _BOUNDARY
    if f"--{boundary}" in own:  # No text holds its own hash.
        boundary = f"==kubestacks-{hashlib.sha256(own.encode()).hexdigest()[:32]}=="
    body = "".join(f"--{boundary}\n{part}\n" for part in parts)
    return (
        f'Content-Type: multipart/mixed; boundary="{boundary}"\nMIME-Version: 1.0\n\n{body}--{boundary}--\n'
    )


def file(path: str, content: str, mode: str = "0644") -> dict[str, Any]:
    return {"path": path, "permissions": mode, "content": content}
