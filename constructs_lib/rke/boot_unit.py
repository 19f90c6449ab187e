"""The unit that installs RKE2 and joins the cluster. It goes on after a failure or a reboot."""

from functools import cache
from importlib.resources import files
from typing import Any

from constructs_lib.cloud_init import file

SCRIPTS = "/usr/local/lib/kubestacks"
JOIN_FILE = "/etc/rancher/rke2/config.yaml.d/50-join.yaml"
INSTALLER = "https://get.rke2.io"
ROUNDS_BEFORE_FOUNDING = "6"
UNIT = "kubestacks-rke2"
UNIT_FILE = f"/etc/systemd/system/{UNIT}.service"
START = f"systemctl enable --now --no-block {UNIT}"
_UNIT = """\
[Unit]
Description=Install RKE2 and join the cluster
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0
[Service]
EnvironmentFile=-{environment}
ExecStart=/bin/sh -e {scripts}/boot.sh
Restart=on-failure
RestartSec=15
[Install]
WantedBy=multi-user.target
"""


def environment_file(service: str) -> str:
    """RKE2's own unit reads it too."""
    return f"/etc/default/rke2-{service}"


def boot_files(service: str, command: str) -> list[dict[str, Any]]:
    return [
        *(file(f"{SCRIPTS}/{name}", _script(name), "0755") for name in ("install.sh", "join.sh")),
        file(f"{SCRIPTS}/boot.sh", f"{command} || exit 1\nsystemctl disable {UNIT}\n"),
        file(UNIT_FILE, _UNIT.format(environment=environment_file(service), scripts=SCRIPTS)),
    ]


@cache
def _script(name: str) -> str:
    return files("constructs_lib.rke").joinpath(name).read_text()
