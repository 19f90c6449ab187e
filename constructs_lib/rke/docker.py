"""User data that readies a server for RKE1."""

import shlex

from constructs_lib.cloud_init import once_mounted, user_data
from constructs_lib.machine import Host


def docker_user_data(host: Host, version: str) -> str:
    url = shlex.quote(f"https://releases.rancher.com/install-docker/{version}.sh")
    steps = (
        f"curl --silent --show-error --fail --location --retry 20 --output /root/install-docker.sh {url}",
        "sh /root/install-docker.sh",
        f"usermod -aG docker {shlex.quote(host.machine.ssh_user)}",
    )
    return user_data(host, {"runcmd": [once_mounted(host.machine, *steps)]})
