"""The folder in which our commands run Terraform for one cluster. It lasts, so that little is done twice."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kubestacks.folder_lock import alone_in
from kubestacks.openstack.environment import for_terraform
from kubestacks.terraform import portable, synth_cache
from kubestacks.terraform.providers import Providers
from kubestacks.terraform.runner import Message, Terraform
from kubestacks.terraform.state import parsed_state, read_state
from stacks.base.cluster import Cluster
from stacks.base.state.backend import state_file
from stacks.config.problems import UserError
from stacks.project import project_of

_CONFIGURATION = "cdk.tf.json"
_PLANS = "*.tfplan"


@dataclass(frozen=True)
class Plan:
    file: Path
    has_changes: bool
    actions: dict[str, str]
    """By address."""


class Workspace:
    def __init__(self, cluster: Cluster[Any], folder: Path, root: Path, cdktf_folder: Path) -> None:
        self.cluster = cluster
        self.folder = folder
        self._root = root
        self.terraform = Terraform(folder, for_terraform(cluster, os.environ))
        self.providers = Providers(cluster, self.terraform, cdktf_folder)
        self._texts: dict[frozenset[str], str] = {}

    def configuration(self, consent: frozenset[str]) -> dict[str, Any]:
        return portable.relative_to(
            self.folder, self._root, synth_cache.in_force(self._text(consent), consent)
        )

    def digests(self, consent: frozenset[str]) -> dict[str, str]:
        return portable.digests(self.folder, self._root, self._text(consent))

    def use(self, configuration: dict[str, Any]) -> None:
        (self.folder / _CONFIGURATION).write_text(json.dumps(configuration, indent=1))
        self.providers.install(configuration)

    def plan(self, name: str, configuration: dict[str, Any], *options: str) -> Plan:
        self.use(configuration)
        file, actions = self.plan_file(name), {}

        def note(message: Message) -> None:
            if message["type"] == "planned_change":
                actions[message["change"]["resource"]["addr"]] = message["change"]["action"]

        status = self.terraform.follow(
            "plan", "-detailed-exitcode", f"-out={file.name}", *options, listener=note
        )
        return Plan(file, status == 2, actions)

    def plan_file(self, name: str) -> Path:
        return self.folder / _PLANS.replace("*", name)

    def show(self, plan: Plan) -> dict[str, Any]:
        return dict(json.loads(self.terraform.run("show", "-json", plan.file.name)))

    def apply(self, file: Path, listener: Callable[[Message], None]) -> None:
        self.terraform.follow("apply", file.name, listener=listener)

    def state(self) -> dict[str, Any]:
        """Call `use` or `plan` first."""
        if state_file(self.cluster):
            return read_state(self.cluster)
        return parsed_state(self.terraform.run("state pull"), "the backend's answer")

    def clear(self) -> None:
        """Plans hold secrets, and a configuration may hold consent."""
        for file in (self.folder / _CONFIGURATION, *self.folder.glob(_PLANS)):
            file.unlink(missing_ok=True)

    def _text(self, consent: frozenset[str]) -> str:
        if consent not in self._texts:
            self._texts[consent] = synth_cache.synthesized(self.cluster, consent, self.folder)
        return self._texts[consent]


@contextmanager
def workspace_of(cluster: Cluster[Any], *, only_looks: bool = False) -> Iterator[Workspace]:
    """A command that only looks makes do with a scratch folder, outside a project or in a read-only one."""
    project = project_of(cluster.file)
    root, output = (project.folder, project.output) if project else (cluster.folder, Path("cdktf.out"))
    # As deep as the CDKTF CLI's folder, so that an extension's relative paths lead to the same files.
    folder = root / output / "kubestacks" / cluster.stack_name
    with ExitStack() as stack:
        try:
            if project or not only_looks:
                stack.enter_context(alone_in(folder))
            is_lasting = bool(project) or not only_looks
        except OSError as fault:
            if not only_looks:
                raise UserError(f"cannot write to {folder} ({fault.strerror}); check its owner") from None
            is_lasting = False
        if not is_lasting:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kubestacks-")))
        workspace = Workspace(cluster, folder.resolve(), root, output / "stacks" / cluster.stack_name)
        stack.callback(workspace.clear)
        yield workspace
