"""A user's folder, driven through the real programs."""

import json
import os
import re
import subprocess
import sys

from constructs_lib.consent import Consent
from stacks.app import synthesize
from stacks.loader import load
from tests.support.clusters import ROOT, write


def plain(result):
    """A program's output without colours, box drawing and line wrapping."""
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]|[│╷╵]", "", result.stdout + result.stderr)
    return " ".join(text.split())


class Workspace:
    def __init__(self, folder, environment=None, name="cluster.yaml", binary="terraform"):
        self.binary = binary
        self.folder = folder
        self.file = folder / name
        self.environment = dict(environment or {})
        project = json.loads((ROOT / "cdktf.json").read_text())
        (folder / "cdktf.json").write_text(
            json.dumps(project | {"app": f"{sys.executable} {ROOT / 'main.py'}"})
        )

    @property
    def stack(self):
        return self.file.name.partition(".")[0]

    @property
    def stack_folder(self):
        return self.folder / "cdktf.out/stacks" / self.stack

    def write(self, content):
        write(self.folder, content, self.file.name)

    def variables(self, **extra):
        return {**os.environ, **self.environment, "KUBESTACKS_CLUSTERS": str(self.file), **extra}

    def launcher(self, cwd):
        """The words before each command."""
        return []

    def run(self, *command, status=0, cwd=None, input="", **extra):
        """`status=None` accepts any."""
        cwd = cwd or self.folder
        result = subprocess.run(
            [str(word) for word in (*self.launcher(cwd), *command)],
            cwd=cwd,
            env=self.variables(**extra),
            input=input,
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert status in (None, result.returncode), (
            f"{command}: exit {result.returncode}\n{plain(result)[-4000:]}"
        )
        return result

    def cdktf(self, verb, *options, **extra):
        return self.run("cdktf", verb, self.stack, "--auto-approve", *options, CI="true", **extra)

    def kubestacks(self, command, *options, **extra):
        return self.run("kubestacks", *command.split(), self.file, *options, **extra)

    def plan(self, content, status):
        """What `kubestacks plan --json` says of the file with this content."""
        self.write(content)
        return json.loads(self.kubestacks("plan", "--json", status=status).stdout)

    def synth(self, content=None, **options):
        if content is not None:
            self.write(content)
        synthesize([load(self.file)], self.folder / "cdktf.out", **options)
        self.terraform("init")

    def terraform(self, verb, *options, **extra):
        return self.run(self.binary, verb, "-no-color", *options, cwd=self.stack_folder, **extra)

    def apply(self, content=None, **options):
        self.synth(content, **options)
        self.terraform("apply", "-auto-approve")

    def destroy(self):
        self.synth(consent=Consent.parse("all"))
        self.terraform("destroy", "-auto-approve")

    def changes(self, content=None, **options):
        """What a deploy would do, as {address: "create", "update", "delete" or "delete+create"}."""
        self.synth(content, **options)
        self.terraform("plan", "-out=plan")
        plan = json.loads(self.terraform("show", "-json", "plan").stdout)
        return {
            change["address"].removeprefix("openstack_"): "+".join(change["change"]["actions"])
            for change in plan.get("resource_changes", [])
            if change["mode"] == "managed" and change["change"]["actions"] != ["no-op"]
        }
