"""Talk to one cluster through the user's `kubectl`, or through a master's."""

import json
import os
import shlex
import subprocess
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

    def read(self, *arguments: str) -> Any:
        try:
            return json.loads(self.run(*arguments, "--output=json"))
        except ValueError:
            raise ApiError("its answer is not JSON") from None

    def run(self, *arguments: str) -> str:
        try:
            result = subprocess.run(
                [self.program, *self.options, *arguments],
                env=os.environ | self.env,
                stdin=subprocess.DEVNULL,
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

    def run(self, *arguments: str) -> str:
        own = (f"--kubeconfig={self.kubeconfig.path}", f"--request-timeout={self.seconds}s")
        script = f"{shlex.join([self.program, *own, *self.options, *arguments])} </dev/null"

        def ask(server: DeployedHost, jump: DeployedHost | None) -> str:
            return as_root(server, jump, script)

        try:
            return on_any(self.deployed, self.deployed.masters, self.kubeconfig.jump_group, ask)
        except AttemptError as failure:
            raise ApiError(str(failure)) from None
