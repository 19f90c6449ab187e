"""Wait until Kubernetes has every node Ready."""

import shlex
from collections.abc import Sequence
from typing import Any

from kubestacks.installation.waiting import wait_for
from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.kubernetes.nodes import trouble_of
from kubestacks.terminal import duration
from stacks.base.cluster import Cluster
from stacks.base.installer import AtBoot, Installer
from stacks.config.problems import UserError, listed


def wait_until_ready(
    cluster: Cluster[Any], kubectl: Kubectl, names: Sequence[str], seconds: int, installer: Installer | None
) -> None:
    waiting: dict[str, str] = {}

    def look() -> dict[str, str]:
        nonlocal waiting
        try:
            nodes = kubectl.nodes()
            troubles = {name: trouble_of(nodes.get(name.lower())) for name in names}
            waiting = {name: f"{name} {trouble}" for name, trouble in troubles.items() if trouble}
        except ApiError as failure:
            waiting = dict.fromkeys(names, f"The API does not answer ({failure})")
        return waiting

    if causes := wait_for(look, len(names), "Ready", seconds):
        command = journal_command(cluster, next(iter(waiting)), installer)
        heading = f"Not Ready after {duration(seconds)}: {listed(waiting)}"
        raise UserError("\n  ".join([heading, *causes]) + f"\nFor the cause, run: {command}")


def journal_command(cluster: Cluster[Any], name: str, installer: Installer | None) -> str:
    units = installer.units if isinstance(installer, AtBoot) else ["kubelet"]
    journal = ["sudo", "journalctl", "-n", "50", *(word for unit in units for word in ("-u", unit))]
    return shlex.join(["kubestacks", "ssh", str(cluster.file), name, "--", *journal])
