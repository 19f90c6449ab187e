"""The log of a roll's playbooks. The hosts are mocks, and Ansible is a script."""

from unittest.mock import MagicMock

from constructs_lib.roles import NODES
from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.installation import hosts
from kubestacks.rolling.members import Members
from stacks.base.installer import ByAnsible
from stacks.base.steps import Playbook


def test_all_playbooks_share_one_log_which_is_named_once(tmp_path, monkeypatch, capsys):
    (program := tmp_path / ".venv/bin/ansible-playbook").parent.mkdir(parents=True)
    program.write_text('#!/bin/sh\necho "ran $4"\n')
    program.chmod(0o700)
    monkeypatch.setattr(hosts, "on_each", lambda _, names, script: dict.fromkeys(names, ""))
    installer = MagicMock(ByAnsible, checkout=tmp_path, inventory=tmp_path, master_files={}, release="")
    installer.options.return_value, installer.first.return_value = [], {}
    workers = {
        name: DeployedHost(name=name, user="u", private_ip="192.0.2.1", groups=[NODES]) for name in "ab"
    }
    live = MagicMock(deployed=DeployedCluster(hosts=workers, api_addresses=[], use_access_ip=False))
    live.cluster.kind.installer.return_value = installer
    live.membership.leave = lambda host, *_, **__: [Playbook("before", "", [f"{host.name}.yml"], "")]

    members = Members(live, 0)
    with members.reserved():
        for name in workers:
            members.leave(name, is_graceful=True)

    (log,) = tmp_path.glob("install/*.log")
    assert [line for line in log.read_text().splitlines() if line[0] != "$"] == ["ran a.yml", "ran b.yml"]
    assert capsys.readouterr().out.count(f"The log is {log}") == 1
