"""Read a file of the control plane over SSH."""

import shlex

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.remote import AttemptError, Stage, on_any, run
from kubestacks.terminal import last_line
from stacks.base.kubeconfig import FromHost


def fetch(deployed: DeployedCluster, file: FromHost) -> str:
    def read(server: DeployedHost, jump: DeployedHost | None) -> str:
        result = run(server, jump, f"sudo -n cat {shlex.quote(file.path)}")
        if result.returncode == 0:
            return result.stdout
        if f"{file.path}: No such file" in result.stderr:
            message = f"{file.path} is not there yet on {server.name}; {file.if_missing}"
        else:
            message = (
                f"{server.name}: permission denied to read {file.path} ({last_line(result.stderr)}); "
                f"let {server.user} use sudo without a password"
            )
        raise AttemptError(message, Stage.COMMAND, server)

    return on_any(deployed, deployed.masters, file.jump_group, read)
