"""Terraform under the CDKTF CLI, which hangs up on it at Ctrl-C."""

import os
import signal

import pytest

from tests.conftest import need
from tests.support.clusters import kubespray
from tests.support.workspace import Workspace, plain


def program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return folder / name


@pytest.mark.parametrize("name", ["terraform", "tofu"])
def test_ours_outlives_a_hang_up(tmp_path, name):
    workspace = Workspace(tmp_path, {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"})
    program(tmp_path, name, 'kill -1 $$; echo "saved after $1"')

    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # As under `nohup`.
        workspace.run(name, "apply", status=-signal.SIGHUP)
    assert workspace.run(f"kubestacks-{name}", "apply").stdout == "saved after apply\n"


@pytest.mark.slow
def test_a_deploy_with_a_bare_terraform_starts_with_a_warning(tmp_path):
    need("cdktf")
    workspace, warning = Workspace(tmp_path), "export TERRAFORM_BINARY_NAME=kubestacks-terraform"
    workspace.write(kubespray())
    bare = program(tmp_path, "terraform", '[ "$1" = version ] && echo \'{"terraform_version": "1.11.0"}\'')

    assert warning in plain(workspace.cdktf("deploy", status=1, TERRAFORM_BINARY_NAME=str(bare)))
    assert warning not in plain(workspace.run("cdktf", "synth", TERRAFORM_BINARY_NAME=str(bare)))
