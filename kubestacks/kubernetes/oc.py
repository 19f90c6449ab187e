"""Talk to one cluster through the user's `oc`."""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from kubestacks.kubernetes.csr import Request, request_of
from kubestacks.kubernetes.nodes import NodeStatus, node_status
from stacks.config.problems import UserError, quoted

_CALL_SECONDS = 30


class OcError(Exception):
    """A call failed that may succeed later."""


@dataclass(frozen=True)
class Oc:
    options: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)

    def look(self) -> tuple[list[Request], dict[str, NodeStatus]]:
        # Nodes last, so that no request is judged by an older view of its node.
        items = self.read("get", "csr,nodes").get("items", [])
        return (
            [request_of(item) for item in items if item["kind"] == "CertificateSigningRequest"],
            {item["metadata"]["name"]: node_status(item) for item in items if item["kind"] == "Node"},
        )

    def approve(self, request: Request) -> None:
        # The requester chooses the name, which could look like an option.
        self._run("adm", "certificate", "approve", "--", request.name)

    def read(self, *arguments: str) -> Any:
        try:
            return json.loads(self._run(*arguments, "--output=json"))
        except ValueError:
            raise OcError("its answer is not JSON") from None

    def _run(self, *arguments: str) -> str:
        try:
            result = subprocess.run(
                ["oc", *self.options, *arguments],
                env=os.environ | self.env,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_CALL_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise OcError(f"no answer in {_CALL_SECONDS} s") from None
        except OSError as fault:
            raise UserError(f"oc cannot be run ({fault.strerror}); install this machine's build") from None
        if result.returncode:
            last_line = result.stderr.strip().rpartition("\n")[2]
            raise OcError("".join(filter(str.isprintable, last_line)) or f"exit status {result.returncode}")
        return result.stdout


def connect(folder: Path, domain: str) -> Oc:
    """With the installer's kubeconfig, or else the user's own if it leads to this cluster."""
    kubeconfig = folder / "auth/kubeconfig"
    if os.path.exists(kubeconfig):  # noqa: PTH110 - Path.exists raises in another user's folder.
        return Oc(env={"KUBECONFIG": str(kubeconfig)})
    fix = f"restore it, or run `oc login https://api.{domain}:6443`"
    try:
        config = Oc().read("config", "view", "--minify")
        context, host = (
            config["current-context"],
            urlsplit(config["clusters"][0]["cluster"]["server"]).hostname,
        )
    except (OcError, LookupError, TypeError, ValueError):
        raise UserError(f"{kubeconfig} is missing, and oc has no current cluster; {fix}") from None
    if host != f"api.{domain}":
        raise UserError(f"{kubeconfig} is missing, and oc points at another cluster, {quoted(host)}; {fix}")
    # Pinned, since the user may switch contexts during the wait.
    return Oc(options=(f"--context={context}",))
