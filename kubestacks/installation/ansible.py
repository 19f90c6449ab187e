"""Run Kubespray's playbooks, with our inventory and a log."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import IO, Any

import click

from constructs_lib.cloud_provider import CREDENTIAL_OUTPUT
from kubestacks.access.hosts import DeployedCluster
from kubestacks.access.inventory import HEADING, as_yaml
from kubestacks.folder_lock import alone_in
from kubestacks.installation.transcript import Transcript
from kubestacks.private_file import write_private
from kubestacks.terminal import duration
from kubestacks.terraform.interruption import Interrupted
from stacks.base.cluster import Cluster
from stacks.base.installer import CREDENTIAL_VARIABLES, ByAnsible
from stacks.base.steps import Playbook
from stacks.config.problems import UserError, listed

First = Mapping[str, Sequence[str]]
_IGNORED = "/.gitignore\n/hosts.yaml\n/install/\n/artifacts/\n/credentials/\n"


class Log:
    """One file for all the playbooks of a command. Its path is told when the first one starts."""

    def __init__(self) -> None:
        self._path: Path | None = None

    def open_in(self, folder: Path) -> IO[str]:
        path = self._path or folder / f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}.log"
        path.touch(0o600)
        if not self._path:
            click.echo(f"The log is {path}")
        self._path = path
        return path.open("a", buffering=1, encoding="utf-8")


class Ansible:
    def __init__(
        self, cluster: Cluster[Any], installer: ByAnsible, deployed: DeployedCluster, log: Log
    ) -> None:
        self._cluster, self._deployed, self._log = cluster, deployed, log
        self._checkout, self._hosts = installer.checkout, installer.inventory / "hosts.yaml"
        self._folder = installer.inventory / "install"
        self._credential: Mapping[str, str] = deployed.outputs.get(CREDENTIAL_OUTPUT, {})
        own = self._checkout / ".venv/bin/ansible-playbook"
        self._program = str(own) if own.exists() else "ansible-playbook"

    def commands(self, playbooks: Sequence[Playbook], options: Sequence[str], first: First) -> Iterator[str]:
        yield f"mkdir -p {shlex.quote(str(self._hosts.parent))}"
        yield f"kubestacks inventory {shlex.quote(str(self._cluster.file))} > {shlex.quote(str(self._hosts))}"
        yield from (f"# In {group}, list {listed(names)} first." for group, names in first.items())
        if self._credential:
            names = " and ".join(CREDENTIAL_VARIABLES.values())
            yield f"# Export {names}, from Terraform's output {CREDENTIAL_OUTPUT}."
        yield f"cd {shlex.quote(str(self._checkout))}"
        for playbook in playbooks:
            yield shlex.join(self._command(playbook, options)) + (
                f"  # {playbook.why}" if playbook.why else ""
            )

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """From before the hosts are looked at: what another run finds stale, this one may be joining."""
        self._require_program()
        with ExitStack() as stack:
            try:
                stack.enter_context(alone_in(self._folder))
            except OSError as fault:
                raise self._unwritable(fault) from None
            yield

    @contextmanager
    def prepared(self, first: First) -> Iterator[Callable[[Playbook, Sequence[str]], None]]:
        inventory = as_yaml(self._cluster, self._deployed, first)
        with ExitStack() as stack:
            try:
                if self._hosts.exists() and not self._hosts.read_bytes().startswith(HEADING.encode()):
                    raise UserError(f"{self._hosts} is not from kubestacks, and would be lost; move it away")
                write_private(self._hosts, inventory, overwrite=True)
                if not (ignore := self._hosts.with_name(".gitignore")).exists():
                    ignore.write_text(_IGNORED)
                log = stack.enter_context(self._log.open_in(self._folder))
            except OSError as fault:
                raise self._unwritable(fault) from None
            yield partial(self._run, log)

    def _require_program(self) -> None:
        if not shutil.which(self._program):
            raise UserError(
                f"ansible-playbook is not on PATH; in {self._checkout}, run "
                "`python3 -m venv .venv && .venv/bin/pip install -r requirements.txt`"
            )

    def _unwritable(self, fault: OSError) -> UserError:
        return UserError(f"cannot write to {self._hosts.parent} ({fault.strerror}); check its owner")

    def _command(self, playbook: Playbook, options: Sequence[str]) -> list[str]:
        """The user's own options come last, and win."""
        return [self._program, "-b", "-i", str(self._hosts), *options, *playbook.arguments]

    def _environment(self) -> dict[str, str]:
        plugins = [str(Path(__file__).with_name("callback")), os.environ.get("ANSIBLE_CALLBACK_PLUGINS")]
        return {
            # Kubespray's is /tmp, where equally named clusters would share facts.
            "ANSIBLE_CACHE_PLUGIN_CONNECTION": str(self._folder / "facts"),
            **os.environ,
            "ANSIBLE_CALLBACK_PLUGINS": os.pathsep.join(filter(None, plugins)),
            "ANSIBLE_FORCE_COLOR": "0",
            **{CREDENTIAL_VARIABLES[key]: value for key, value in self._credential.items()},
            # That copy would have the secret in it.
            **({"ANSIBLE_LOG_PATH": os.devnull} if self._credential else {}),
        }

    def _run(self, log: IO[str], playbook: Playbook, options: Sequence[str]) -> None:
        command, began = self._command(playbook, options), time.monotonic()
        title = shlex.join([*playbook.arguments, *options])
        click.echo(click.style(title, bold=True) + (f"  # {playbook.why}" if playbook.why else ""))
        log.write(f"$ {shlex.join(command)}\n")
        transcript = Transcript(log, self._credential.get("secret"))
        with self._started(command) as process:
            assert process.stdout
            previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
            try:
                transcript.follow(process.stdout)
            except KeyboardInterrupt:
                process.send_signal(signal.SIGINT)
                click.echo(f"Stopped. Run the same command again to go on. The log is {log.name}", err=True)
                raise Interrupted(signal.SIGINT) from None
            finally:
                signal.signal(signal.SIGTERM, previous)
        if process.returncode:
            lines = [f"{playbook.arguments[0]} failed:", *transcript.failures()]
            raise UserError(
                "\n  ".join(lines) + f"\nThe log is {log.name}\nMend that, and run the same command again."
            )
        click.echo(f"  done in {duration(time.monotonic() - began)}")

    def _started(self, command: Sequence[str]) -> subprocess.Popen[str]:
        try:
            return subprocess.Popen(
                command,
                cwd=self._checkout,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            )
        except OSError as fault:
            raise UserError(
                f"{self._program} cannot be run ({fault.strerror}); install Ansible again"
            ) from None
