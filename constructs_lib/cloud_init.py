"""cloud-init documents. CDKTF tokens may stand in any text."""

import base64
import hashlib
import re
import shlex
from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from constructs_lib.boot.interfaces import network_manager_files, networkd_files, reload_command
from constructs_lib.boot.mounts import mount_arguments, mount_script
from constructs_lib.machine import Host, Machine

_BOUNDARY = "==kubestacks=="
_KEYS = "ssh_authorized_keys"


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def needs_setup(machine: Machine) -> bool:
    return bool(machine.authorized_keys) or names_its_host(machine)


def names_its_host(machine: Machine) -> bool:
    """Whether its user data holds ids or addresses, and so differs from server to server."""
    return bool(machine.networks or machine.mounts)


def user_data_with_keys(machine: Machine) -> str | None:
    """All of the user data, unless it `names_its_host`."""
    keys = tuple(machine.authorized_keys)
    return _with_keys(keys, machine.user_data) if keys else machine.user_data


@cache
def _with_keys(keys: tuple[str, ...], users_own: str | None) -> str:
    return cloud_config({_KEYS: list(keys)}, users_own=users_own)


def user_data(host: Host, config: Mapping[str, list[Any]] | None = None) -> str:
    """The machine's own user data, then its keys, mounts and interfaces, then `config`."""
    ours = _setup(host)
    for key, entries in (config or {}).items():
        ours[key] = [*ours.get(key, ()), *entries]
    return cloud_config(ours, users_own=host.machine.user_data) if ours else host.machine.user_data or ""


def once_mounted(machine: Machine, *commands: str) -> str:
    """One line, as cloud-init carries on after a failed one."""
    return " && ".join([*(shlex.join(["mountpoint", "-q", path]) for path, _ in machine.mounts), *commands])


def is_multipart(user_data: str) -> bool:
    return bool(re.match(r"(?:[\w-]+:.*\n)*?Content-Type: *multipart/", user_data, re.IGNORECASE))


def _setup(host: Host) -> dict[str, list[Any]]:
    mounts, interfaces = mount_arguments(host), [*networkd_files(host), *network_manager_files(host)]
    setup: dict[str, list[Any]] = {
        _KEYS: list(host.machine.authorized_keys),
        # It runs before sshd starts, and before files are written that a mount would hide.
        "bootcmd": [["sh", "-c", mount_script(), "mount.sh", *mounts]] if mounts else [],
        "write_files": [file(*each) for each in interfaces],
        "runcmd": [reload_command(host)] if interfaces else [],
    }
    return {key: entries for key, entries in setup.items() if entries}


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
    own_part = users_own if is_multipart(users_own) else f"Content-Type: text/plain\n{own}"
    parts = (own_part, f"Content-Type: text/cloud-config\n{merge}\n{ours}")
    boundary = _BOUNDARY
    if f"--{boundary}" in own_part:  # No text holds its own hash.
        boundary = f"==kubestacks-{hashlib.sha256(own.encode()).hexdigest()[:32]}=="
    body = "".join(f"--{boundary}\n{part}\n" for part in parts)
    return (
        f'Content-Type: multipart/mixed; boundary="{boundary}"\nMIME-Version: 1.0\n\n{body}--{boundary}--\n'
    )


def file(path: str, content: str, mode: str = "0644") -> dict[str, Any]:
    return {"path": path, "permissions": mode, "content": content}
