"""`kubestacks init`: start a project with one cluster file."""

import json
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click

from kubestacks.commands.init.ci import WORKFLOWS, needs
from kubestacks.commands.init.schema import json_schema
from stacks.base.hangup import safe_binary
from stacks.base.node_process import has_node
from stacks.config.environment import terraform_binary
from stacks.config.problems import UserError
from stacks.extension import OUR_PACKAGES
from stacks.kinds import kind_named
from stacks.project import STOCK_MAIN
from stacks.testing import synthesized

TEMPLATES = Path(__file__).parent / "templates"


def run(folder: Path, kind: str, ci: str | None = None) -> None:
    workflow = {WORKFLOWS[ci]: _template(f"{ci}.yml")} if ci else {}
    if workflow and os.path.lexists(folder / "cdktf.json"):
        _write_all(folder, workflow, "move it away, and compare the two")
        _tell_written(folder, workflow, ci)
        return
    stack = kind_named(kind).example_stack
    cluster_file, schema_file = f"clusters/{stack}.yaml", f"schemas/{kind}.json"
    link = f"# yaml-language-server: $schema=../{schema_file}\n"
    files = {
        cluster_file: link + _template(f"{kind}.yaml"),
        schema_file: json.dumps(json_schema(kind), indent=1) + "\n",
        "cdktf.json": _template("cdktf.json"),
        "main.py": STOCK_MAIN,
        ".gitignore": _template("gitignore"),
        "tests/test_snapshots.py": _template("test_snapshots.py"),
        **workflow,
    }
    _refuse_our_names(folder)
    if has_node():
        files[f"__snapshots__/{stack}.tf.json"] = _snapshot(cluster_file, files[cluster_file])
    _write_all(folder, files, "use another folder")
    _tell_written(folder, files, ci)
    click.echo(f"\nEdit {folder / cluster_file}, then:")
    for step in _next_steps(folder, kind, cluster_file):
        click.echo(f"  {step}")
    click.echo("\nThe CDKTF CLI can deploy it too:")
    for step in _cdktf_steps(stack):
        click.echo(f"  {step}")
    for line in _missing_programs():
        click.echo(line, err=True)


def _tell_written(folder: Path, names: Iterable[str], ci: str | None) -> None:
    click.echo(f"Wrote {', '.join(names)} in {folder}.")
    if ci:
        click.echo("\nThe workflow needs:")
        for need in needs(folder):
            click.echo(f"  - {need}")


def _template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _refuse_our_names(folder: Path) -> None:
    """Python looks beside `main.py` first."""
    for package in OUR_PACKAGES:
        for name in (f"{package}.py", f"{package}/__init__.py"):
            if os.path.lexists(folder / name):
                raise UserError(
                    f"{folder / name} would hide kubestacks' own package `{package}`, so nothing was written;"
                    " rename it, or use another folder"
                )


def _snapshot(name: str, text: str) -> str:
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        (file := Path(folder, Path(name).name)).write_text(text, encoding="utf-8")
        return synthesized(file)


def _write_all(folder: Path, files: Mapping[str, str], if_taken: str) -> None:
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise UserError(f"{folder} has {', '.join(taken)} already, so nothing was written; {if_taken}")
    written = []
    try:
        for name, text in files.items():
            (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                written.append(path)
                file.write(text)
    except OSError as fault:
        for path in written:
            path.unlink()
        raise UserError(
            f"cannot create {fault.filename or folder} ({fault.strerror}), so nothing was written;"
            " use another folder"
        ) from None


def _next_steps(folder: Path, kind: str, cluster_file: str) -> Iterator[str]:
    if folder != Path():
        yield f"cd {shlex.quote(str(folder))}"
    yield f"kubestacks check {cluster_file}"
    yield from (f"kubestacks {command} {cluster_file}" for command in kind_named(kind).first_commands)
    yield "UPDATE_SNAPSHOTS=1 kubestacks-python -m unittest discover tests  # record its Terraform"
    yield f"kubestacks deploy {cluster_file}"


def _cdktf_steps(stack: str) -> Iterator[str]:
    safe = safe_binary(terraform_binary())
    yield f"export TERRAFORM_BINARY_NAME={safe}  # so that Ctrl-C lets it save the state"
    if not os.environ.get("CHECKPOINT_DISABLE"):
        yield "export CHECKPOINT_DISABLE=1  # no usage reports; cdktf.json can only turn off crash reports"
    yield f"cdktf deploy {stack}"


def _missing_programs() -> Iterator[str]:
    terraform = terraform_binary()
    fixes = {
        os.environ.get("JSII_NODE", "node"): "install Node 22, which CDKTF needs",
        terraform: "install Terraform, or set TERRAFORM_BINARY_NAME=tofu",
        "kubestacks-python": "cdktf.json runs it, so activate the environment that has kubestacks",
    }
    return (f"{program} is not on PATH; {fix}" for program, fix in fixes.items() if not shutil.which(program))
