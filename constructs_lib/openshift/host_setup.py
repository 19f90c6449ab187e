"""A host's keys, mounts and further interfaces, as parts of an Ignition config."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

from constructs_lib.boot.interfaces import ConfigFile, network_manager_files
from constructs_lib.boot.mounts import mount_arguments, mount_script
from constructs_lib.machine import Host
from constructs_lib.terraform.escaping import around_tokens

_SCRIPT = "/etc/kubestacks/mount.sh"
# Ignition's own `filesystems` take one device name, and cannot wait for an attachment.
_UNIT = """\
[Unit]
Description=Mount the data volumes
DefaultDependencies=no
After=sysinit.target
Before=basic.target

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=/bin/sh {command}

[Install]
WantedBy=basic.target
RequiredBy=crio.service kubelet.service
"""


def ignition_setup(
    host: Host, *, files: Sequence[Mapping[str, Any]] = (), keys: Sequence[str] = ()
) -> dict[str, Any]:
    mounts = mount_arguments(host)
    written = [
        *network_manager_files(host),
        *([ConfigFile(_SCRIPT, mount_script(), "0644")] if mounts else []),
    ]
    setup: dict[str, Any] = {"storage": {"files": [*files, *map(_file, written)]}}
    if keys := [*keys, *host.machine.authorized_keys]:
        setup["passwd"] = {"users": [{"name": "core", "sshAuthorizedKeys": keys}]}
    if mounts:
        unit = _UNIT.format(command=" ".join([_SCRIPT, *map(_unit_word, mounts)]))
        setup["systemd"] = {
            "units": [{"name": "kubestacks-mount.service", "enabled": True, "contents": unit}]
        }
    return setup


def _file(file: ConfigFile) -> dict[str, Any]:
    source = "data:," + around_tokens(file.content, partial(quote, safe=""))
    return {"path": file.path, "mode": int(file.mode, 8), "overwrite": True, "contents": {"source": source}}


def _unit_word(text: str) -> str:
    """systemd doubles `%` and `$`, and puts a backslash before a backslash or a quote."""

    def escaped(part: str) -> str:
        return re.sub(r'[\\"]', r"\\\g<0>", re.sub(r"[%$]", r"\g<0>\g<0>", part))

    return f'"{around_tokens(text, escaped)}"'
