"""The cloud-config for the `cloudinit` key of a `k8s_nodes` entry."""

from typing import Any

import yaml

from stacks.kubespray.tfvars.variables import CloudInit


def cloud_config(wanted: CloudInit | None) -> str | None:
    if not wanted:
        return None
    config: dict[str, list[Any]] = {"bootcmd": [], "mounts": [], "write_files": [], "runcmd": []}
    if interface := wanted.netplan_critical_dhcp_interface:
        netplan = {"network": {"version": 2, "ethernets": {interface: {"dhcp4": True, "critical": True}}}}
        config["write_files"].append(
            {"path": "/etc/netplan/90-critical-dhcp.yaml", "content": yaml.safe_dump(netplan)}
        )
        config["runcmd"].append(["netplan", "apply"])
    for number, part in enumerate(wanted.extra_partitions):
        bounds = [part.partition_start, part.partition_end]
        steps = {
            "grow-table": ["sgdisk", "--move-second-header", part.volume_path],
            "partition": [
                "parted",
                "--script",
                "--",
                part.volume_path,
                "mkpart",
                "extended",
                "ext4",
                *bounds,
            ],
            "format": ["mkfs.ext4", part.partition_path],
        }
        config["bootcmd"] += [
            ["cloud-init-per", "once", f"{step}-{number}", *words] for step, words in steps.items()
        ]
        # cloud-init makes the mount point and mounts it before `runcmd`.
        config["mounts"].append([part.partition_path, part.mount_path])
        config["runcmd"].append(["chown", "nobody:nogroup", part.mount_path])
    config = {key: items for key, items in config.items() if items}
    return (
        "#cloud-config\n" + yaml.safe_dump(config, sort_keys=False, default_flow_style=None, width=200)
        if config
        else None
    )
