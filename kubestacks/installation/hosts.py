"""Look at the servers over SSH, and leave marks and files on them."""

import json
import re
import shlex
from collections.abc import Collection, Iterable, Mapping
from importlib.resources import files
from posixpath import dirname
from typing import Any

from kubestacks.access.each_host import on_each
from kubestacks.access.hosts import DeployedCluster
from kubestacks.access.remote import AttemptError
from kubestacks.installation.waiting import wait_for
from stacks.base.cluster import Cluster
from stacks.base.installer import FoundHost, Mark
from stacks.config.problems import UserError

_MARK_FILE = "/etc/kubestacks/install"


class Hosts:
    def __init__(self, cluster: Cluster[Any], deployed: DeployedCluster) -> None:
        self._file, self._deployed = shlex.quote(str(cluster.file)), deployed
        self._probe = files(__package__).joinpath("probe.sh").read_text()
        self._reports: dict[str, dict[str, str]] = {}

    def once_booted(self, groups: Collection[str], seconds: int) -> list[FoundHost]:
        names = self._deployed.among(*groups)
        waiting = list(names)

        def look() -> dict[str, str]:
            failures = self._look(waiting)
            causes = {
                name: str(failures.get(name) or f"{name}: cloud-init is still running")
                for name in waiting
                if not self._is_up(name)
            }
            waiting[:] = causes
            return causes

        if causes := wait_for(look, len(names), "booted", seconds):
            raise UserError("\n  ".join(["Nothing was installed, as these have not booted:", *causes]))
        return [self._found(name) for name in names]

    def as_they_are(self, names: Collection[str]) -> list[FoundHost]:
        failures = self._look(names)
        if names and len(failures) == len(names):
            raise max(failures.values(), key=lambda failure: failure.stage)
        return [self._found(name) for name in names]

    def require_clean_boot(self, names: Iterable[str]) -> None:
        """A volume may not be mounted, and Kubernetes would then fill the folder beneath it."""
        for name in names:
            try:
                has_errors = bool(json.loads(self._reports[name].get("boot", "{}"))["v1"]["errors"])
            except (ValueError, LookupError, TypeError):
                continue
            if has_errors:
                raise UserError(
                    f"Nothing was installed, as cloud-init failed on {name}; find the cause with "
                    f"`kubestacks ssh {self._file} {shlex.quote(name)} -- cloud-init status --long`, "
                    "mend it, and reboot or rebuild the server"
                )

    def mark(self, names: Iterable[str], mark: Mark, release: str) -> None:
        self.write(names, {_MARK_FILE: f"{mark} {release}"})

    def write(self, names: Iterable[str], contents: Mapping[str, str]) -> None:
        script = " && ".join(
            f"mkdir -p {dirname(path)} && printf %s {shlex.quote(text)} > {path}"
            for path, text in contents.items()
        )
        for answer in on_each(self._deployed, names if contents else (), script).values():
            if isinstance(answer, AttemptError):
                raise answer

    def _is_up(self, name: str) -> bool:
        return name in self._reports and "booting" not in self._reports[name]

    def _look(self, names: Iterable[str]) -> dict[str, AttemptError]:
        failures = {}
        for name, answer in on_each(self._deployed, names, self._probe).items():
            if isinstance(answer, AttemptError):
                failures[name] = answer
            else:
                self._reports[name] = dict(line.partition("=")[::2] for line in answer.splitlines())
        return failures

    def _found(self, name: str) -> FoundHost:
        host, report = self._deployed.hosts[name], self._reports.get(name, {})
        mark, _, release = report.get("mark", "").partition(" ")
        return FoundHost(
            name=name,
            groups=host.groups,
            addresses=[ip for ip in (host.private_ip, host.public_ip) if ip],
            answers=name in self._reports,
            has_kubelet="kubelet" in report,
            has_control_plane="control_plane" in report,
            has_etcd="etcd" in report,
            etcd_peers=re.findall(r"://([0-9.]+):2380\b", report.get("etcd", "")),
            version=report.get("version", ""),
            mark=mark,
            release=release,
        )
