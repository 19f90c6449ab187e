"""User data for the device that balances an Equinix cluster and serves its boot files."""

from collections.abc import Sequence
from typing import NamedTuple

from constructs_lib.bad_value import BadValueError
from constructs_lib.cloud_init import cloud_config, file
from constructs_lib.machine import is_plain_name

_WEB_ROOT = "/srv/boot"
_PRIVATE = "10.0.0.0/8"
_NGINX = f"""\
server {{
  listen 8080;
  root {_WEB_ROOT};
  location ~ [.]ign$ {{ allow {_PRIVATE}; deny all; }}
}}
"""


class Frontend(NamedTuple):
    name: str
    port: int
    members: Sequence[str]
    is_private: bool


def bastion_user_data(
    frontends: Sequence[Frontend], *, roles: Sequence[str], domain: str, install_disk: str = "/dev/sda"
) -> str:
    written = [
        file("/etc/haproxy/haproxy.cfg", _haproxy(frontends)) | {"defer": True},
        file("/etc/nginx/conf.d/boot.conf", _NGINX),
        *(file(f"{_WEB_ROOT}/{role}.ipxe", _ipxe(role, domain, install_disk)) for role in roles),
    ]
    start = ["systemctl enable haproxy nginx", "systemctl restart haproxy nginx"]
    return cloud_config({"packages": ["haproxy", "nginx"], "write_files": written, "runcmd": start})


def _haproxy(frontends: Sequence[Frontend]) -> str:
    """Members go by name, since they get their addresses after the bastion has booted."""
    lines = [
        "resolvers system", "  parse-resolv-conf",
        "defaults", "  mode tcp", "  timeout connect 5s", "  timeout client 1h", "  timeout server 1h",
        "  default-server check resolvers system init-addr none",
    ]  # fmt: skip
    for frontend in frontends:
        if odd := [member for member in frontend.members if not is_plain_name(member)]:
            raise BadValueError(f'"{odd[0]}" is no host name', "use lower-case letters, digits and `-`")
        lines += [f"listen {frontend.name}", f"  bind :{frontend.port}"]
        lines += (
            [f"  tcp-request connection reject unless {{ src {_PRIVATE} }}"] if frontend.is_private else []
        )
        lines += [f"  server {member} {member}:{frontend.port}" for member in frontend.members]
    return "\n".join(lines) + "\n"


def _ipxe(role: str, domain: str, disk: str) -> str:
    public, private = f"http://api.{domain}:8080", f"http://api-int.{domain}:8080"
    arguments = (
        f"initrd=initramfs.img console=ttyS1,115200n8 coreos.live.rootfs_url={public}/rootfs.img "
        f"coreos.inst.install_dev={disk} coreos.inst.ignition_url={private}/{role}.ign"
    )
    return f"#!ipxe\nkernel {public}/kernel {arguments}\ninitrd {public}/initramfs.img\nboot\n"
