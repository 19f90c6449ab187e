"""Talk to one cluster through the user's `oc`."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from kubestacks.kubernetes.csr import Request, request_of
from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.kubernetes.nodes import NodeStatus, nodes_in
from stacks.config.problems import UserError, quoted


class Oc(Kubectl):
    program = "oc"

    def look(self) -> tuple[list[Request], dict[str, NodeStatus]]:
        # Nodes last, so that no request is judged by an older view of its node.
        answer = self.read("get", "csr,nodes")
        return (
            [
                request_of(item)
                for item in answer.get("items", [])
                if item["kind"] == "CertificateSigningRequest"
            ],
            nodes_in(answer),
        )

    def approve(self, request: Request) -> None:
        # The requester chooses the name, which could look like an option.
        self.run("adm", "certificate", "approve", "--", request.name)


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
    except (ApiError, LookupError, TypeError, ValueError):
        raise UserError(f"{kubeconfig} is missing, and oc has no current cluster; {fix}") from None
    if host != f"api.{domain}":
        raise UserError(f"{kubeconfig} is missing, and oc points at another cluster, {quoted(host)}; {fix}")
    # Pinned, since the user may switch contexts during the wait.
    return Oc(options=(f"--context={context}",))
