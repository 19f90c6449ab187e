"""User data that readies a server for RKE1."""

import shlex

from constructs_lib.cloud_init import cloud_config
from constructs_lib.machine import Machine


def docker_user_data(machine: Machine, version: str) -> str:
    url = shlex.quote(f"https://releases.rancher.com/install-docker/{version}.sh")
    steps = (
        f"curl --silent --show-error --fail --location --retry 20 --output /root/install-docker.sh {url}",
        "sh /root/install-docker.sh",
        f"usermod -aG docker {shlex.quote(machine.ssh_user)}",
    )
    return cloud_config({"runcmd": [" && ".join(steps)]}, users_own=machine.user_data)
