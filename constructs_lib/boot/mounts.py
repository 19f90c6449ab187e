"""The script that mounts a host's data volumes."""

from functools import cache
from importlib.resources import files

from constructs_lib.machine import Host


@cache
def mount_script() -> str:
    return files("constructs_lib.boot").joinpath("mount.sh").read_text()


def mount_arguments(host: Host) -> list[str]:
    return [word for path, name in host.machine.mounts for word in (host.volume_ids[name], path)]
