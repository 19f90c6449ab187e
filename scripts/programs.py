"""Programs that are not Python's: from PATH when a suitable one is there, else from conda-forge."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from scripts import conda
from scripts.steps import BIN, TOOLS, Stamp, link, write_launcher


@dataclass(frozen=True)
class Program:
    """One package. The first command stands for it when looking on PATH."""

    title: str
    commands: tuple[str, ...]
    conda_spec: str
    version_argument: str = "--version"
    at_least: tuple[int, ...] = ()
    majors: tuple[int, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    nohup: bool = False
    """On Ctrl-C the CDKTF CLI exits at once, and the hang-up would kill Terraform before it saves state."""


NO_CHECKPOINT = {"CHECKPOINT_DISABLE": "1"}
NO_JSII_BANNER = {
    "JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION": "20",
    "JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION": "1",
}

# cdktf-cli's terminal binding does not build on anything after 22.
NODE = Program("Node 22 with npm", ("node", "npm"), "nodejs=22", majors=(20, 22), env=NO_JSII_BANNER)
TERRAFORM = Program(
    "Terraform 1.7+", ("terraform",), "terraform>=1.7", at_least=(1, 7), env=NO_CHECKPOINT, nohup=True
)
GO = Program("Go 1.24+", ("go",), "go-nocgo>=1.24", version_argument="version", at_least=(1, 24))
SSH = Program("OpenSSH's client", ("ssh", "ssh-keygen"), "openssh")
POSTGRES = Program("PostgreSQL", ("postgres", "initdb"), "postgresql")
# Together, so their versions match.
KUBERNETES = Program(
    "Kubernetes", ("kubectl", "kube-apiserver", "kube-controller-manager", "kube-scheduler"), "kubernetes"
)

FOR_SYNTH = (NODE, TERRAFORM)
FOR_TESTS = (
    Program("OpenTofu 1.7+", ("tofu",), "opentofu>=1.7", at_least=(1, 7), env=NO_CHECKPOINT, nohup=True),
    SSH,
    POSTGRES,
    Program("OpenSSH's server", ("sshd",), "openssh"),
    KUBERNETES,
    Program("etcd", ("etcd", "etcdctl"), "etcd"),
    # The first to read YAML's anchors.
    Program("actionlint 1.7.8+", ("actionlint",), "actionlint>=1.7.8", at_least=(1, 7, 8)),
    Program("jq", ("jq",), "jq"),
)


def install(program: Program) -> dict[str, Path]:
    """Put the program's commands in .venv/bin, and return where they really are."""
    record = TOOLS / "programs" / program.commands[0]
    links = {name: record / name for name in program.commands}
    if not (_stamp(program, record).is_current() and all((BIN / name).exists() for name in links)):
        for name, path in (_on_path(program) or _from_conda(program)).items():
            link(links[name], path)
            if program.env:
                write_launcher(name, path, env=program.env, nohup=program.nohup)
            else:
                link(BIN / name, path)
        _stamp(program, record).write()
    return {name: path.readlink() for name, path in links.items()}


def _stamp(program: Program, record: Path) -> Stamp:
    """Goes stale when a command is removed or upgraded, so versions need no check at every run."""
    paths = [record / name for name in program.commands]
    return Stamp(record, program, BIN, [path.exists() and path.stat().st_mtime_ns for path in paths])


def _on_path(program: Program) -> dict[str, Path] | None:
    # A .venv holds only launchers and links, this checkout's or another's.
    folders = [folder for folder in os.get_exec_path() if not (Path(folder).parent / "pyvenv.cfg").exists()]
    found = {}
    for name in program.commands:
        path = shutil.which(name, path=os.pathsep.join(folders))
        if path is None:
            return None
        found[name] = Path(path).absolute()
    return found if _is_suitable(program, found[program.commands[0]]) else None


def _is_suitable(program: Program, path: Path) -> bool:
    if not (program.at_least or program.majors):
        return True
    command = [str(path), program.version_argument]
    env = {**os.environ, **program.env}
    output = subprocess.run(command, env=env, capture_output=True, text=True, check=False).stdout
    match = re.search(r"\d+(\.\d+)+", output)
    if match is None:
        return False
    version = tuple(map(int, match[0].split(".")))
    return version >= program.at_least and (not program.majors or version[0] in program.majors)


def _from_conda(program: Program) -> dict[str, Path]:
    prefix = conda.install(TOOLS / "conda" / program.commands[0], program.conda_spec, what=program.title)
    folders = os.pathsep.join(str(prefix / folder) for folder in ("bin", "sbin"))
    return {
        name: Path(shutil.which(name, path=folders) or prefix / "bin" / name) for name in program.commands
    }
