"""Runs the shell steps of a GitHub workflow as a runner does. Of GitHub's own actions only checkout acts."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

import yaml

REPOSITORY = "team/infra"
COMMIT = "c0ffee"
_OPERATORS = {"&&": "and", "||": "or", "!cancelled()": "True"}


@dataclass
class Job:
    log: str = ""
    failed_step: str | None = None
    summary: str = ""
    outputs: dict = field(default_factory=dict)


class Repository:
    def __init__(self, project, scratch):
        self.project, self.scratch = project, scratch
        self.secrets, self.variables = {}, {}
        (scratch / "bin").mkdir(parents=True)
        self._github = scratch / "github.json"
        self.github = {"head": COMMIT, "comments": []}
        gh = Path(__file__).with_name("gh_stand_in.py")
        self.stand_in("gh", f'exec "{sys.executable}" "{gh}" "{self._github}" "$@"')
        self.stand_in("python", 'echo "python $*"')  # Only pip is run with it.

    @property
    def github(self):
        """What GitHub holds: main's head, and the comments of pull request 7."""
        return json.loads(self._github.read_text())

    @github.setter
    def github(self, held):
        self._github.write_text(json.dumps(held))

    def stand_in(self, name, script):
        (program := self.scratch / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    def pull_request(self, source=REPOSITORY, **github):
        event = {"pull_request": {"number": 7, "head": {"sha": COMMIT, "repo": {"full_name": source}}}}
        return self.run("pull_request", event=event, ref="refs/pull/7/merge", **github)

    def run(self, event_name, inputs=None, **github):
        """The jobs that ran, by name."""
        (file,) = self.project.glob(".github/workflows/*")
        github = {"ref": "refs/heads/main", "repository": REPOSITORY, "run_attempt": "1"} | github
        context = {
            "github": github | {"event_name": event_name, "token": "gh-token"},
            "inputs": inputs or {},
            "secrets": self.secrets,
            "vars": self.variables,
            "needs": {},
        }
        ran = {}
        for id, job in yaml.safe_load(file.read_text())["jobs"].items():
            if ("needs" in job and job["needs"] not in context["needs"]) or not _holds(job, context):
                continue
            matrix = job.get("strategy", {}).get("matrix", {"include": "[{}]"})
            for values in json.loads(_filled(matrix["include"], context)):
                own = context | {"matrix": values, "steps": {}}
                ran[_filled(job.get("name", id), own)] = result = self._job(job, own)
                if not result.failed_step:
                    context["needs"][id] = {"outputs": result.outputs}
        return ran

    def _job(self, job, context):
        result, folder = Job(), Path(tempfile.mkdtemp(dir=self.scratch))
        files = {name: folder / name for name in ("GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
        for file in files.values():
            file.touch()
        (work := folder / "work").mkdir()
        (temp := folder / "temp").mkdir()
        runner = {name: str(file) for name, file in files.items()} | {
            "PATH": f"{self.scratch / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "RUNNER_TEMP": str(temp),
            "GITHUB_REF": context["github"]["ref"],
            "GITHUB_REPOSITORY": REPOSITORY,
            "GITHUB_RUN_ID": "1",
            "GITHUB_SERVER_URL": "https://github.example",
            "GITHUB_SHA": COMMIT,
        }
        for step in job["steps"]:
            if (result.failed_step and "cancelled()" not in step.get("if", "")) or not _holds(step, context):
                continue
            if step.get("uses", "").startswith("actions/checkout@"):
                shutil.copytree(self.project, work, dirs_exist_ok=True)
            if "run" not in step:
                continue
            own = {
                name: _filled(text, context)
                for name, text in (job.get("env", {}) | step.get("env", {})).items()
            }
            (script := folder / "step.sh").write_text(_filled(step["run"], context))
            done = subprocess.run(
                ["bash", "--noprofile", "--norc", "-eo", "pipefail", script],
                cwd=work,
                env=os.environ | runner | _assignments(files["GITHUB_ENV"]) | own,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=900,
                check=False,
            )
            result.log += done.stdout + done.stderr
            result.failed_step = result.failed_step or (step["name"] if done.returncode else None)
            context["steps"][step.get("id")] = {"outputs": _assignments(files["GITHUB_OUTPUT"])}
        result.summary = files["GITHUB_STEP_SUMMARY"].read_text()
        result.outputs = {name: _filled(text, context) for name, text in job.get("outputs", {}).items()}
        return result


def _assignments(file):
    return dict(line.split("=", 1) for line in file.read_text().splitlines())


def _holds(part, context):
    return _value(part.get("if", "'always'").removeprefix("${{").removesuffix("}}"), context)


def _filled(text, context):
    return re.sub(r"\$\{\{(.*?)\}\}", lambda found: str(_value(found[1], context)), text)


def _value(expression, context):
    """`fromJSON` leaves its text as it is."""

    def in_python(found):
        word = found[0]
        if word.startswith("'") or word in _OPERATORS:
            return _OPERATORS.get(word, word)
        return repr(reduce(lambda held, key: (held or {}).get(key, ""), word.split("."), context))

    return eval(
        re.sub(r"'[^']*'|&&|\|\||!cancelled\(\)|\w+(\.\w+)+", in_python, expression), {"fromJSON": str}
    )
