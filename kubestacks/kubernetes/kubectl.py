"""Talk to one cluster through the user's `kubectl`, or through a master's."""

import json
import os
import shlex
import subprocess
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, ClassVar

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.remote import AttemptError, as_root, on_any
from kubestacks.kubernetes.nodes import NodeStatus, nodes_in
from kubestacks.terminal import last_line
from stacks.base.kubeconfig import FromHost
from stacks.config.problems import UserError


class ApiError(Exception):
    """A call failed that may succeed later."""


@dataclass(frozen=True)
class Kubectl:
    program: ClassVar[str] = "kubectl"

    options: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    seconds: int = 30

    def nodes(self) -> dict[str, NodeStatus]:
        return nodes_in(self.read("get", "nodes"))

    def items(self, *arguments: str) -> list[Any]:
        """Of a `get` that lists."""
        return list(self.read("get", *arguments).get("items", ()))

    def read(self, *arguments: str) -> Any:
        try:
            return json.loads(self.run(*arguments, "--output=json"))
        except ValueError:
            raise ApiError("its answer is not JSON") from None

    def run(self, *arguments: str, given: str = "") -> str:
        try:
            result = subprocess.run(
                [self.program, *self.options, *arguments],
                env=os.environ | self.env,
                input=given,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=self.seconds,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise ApiError(f"no answer in {self.seconds} s") from None
        except OSError as fault:
            raise UserError(
                f"{self.program} cannot be run ({fault.strerror}); install this machine's build"
            ) from None
        if result.returncode:
            raise ApiError(last_line(result.stderr, f"exit status {result.returncode}"))
        return result.stdout


@dataclass(frozen=True, kw_only=True)
class KubectlOnMaster(Kubectl):
    """It needs no kubectl here, and no way to the API but SSH."""

    deployed: DeployedCluster
    kubeconfig: FromHost
    avoided: Collection[str] = ()
    """Masters that are on their way out."""
    _answered: list[str] = field(default_factory=list, init=False)

    def run(self, *arguments: str, given: str = "") -> str:
        own = (f"--kubeconfig={self.kubeconfig.path}", f"--request-timeout={self.seconds}s")
        script = (
            f"printf %s {shlex.quote(given)} | {shlex.join([self.program, *own, *self.options, *arguments])}"
        )

        def ask(server: DeployedHost, jump: DeployedHost | None) -> str:
            answer = as_root(server, jump, script)
            self._answered[:] = [server.name]
            return answer

        masters = [host for host in self.deployed.masters if host.name not in self.avoided]
        # Or every call would first wait for a master that is down.
        masters = sorted(masters or self.deployed.masters, key=lambda host: host.name not in self._answered)
        try:
            return on_any(self.deployed, masters, self.kubeconfig.jump_group, ask)
        except AttemptError as failure:
            raise ApiError(str(failure)) from None
