"""Which files of a folder are stacks."""

import json

from stacks.app import load_all
from tests.support.clusters import kubespray, write

CLUSTER = json.dumps(kubespray(), indent=1)


def files_read(folder):
    return [cluster.file.name for cluster in load_all(folder)]


def test_json_with_a_version_and_a_kind_is_a_stack(tmp_path, capsys):
    write(tmp_path, CLUSTER, "prod.json")
    write(tmp_path, '{"version": 1}', "prod.adopted.json")
    write(tmp_path, '{"apiVersion": "v1", "kind": "Secret"}', "manifest.json")
    write(tmp_path, "[1]", "list.json")
    write(tmp_path, "", "empty.json")

    assert files_read(tmp_path) == ["prod.json"]
    assert capsys.readouterr().err == ""


def test_beside_yaml_it_is_left_out_with_a_warning(tmp_path, capsys):
    write(tmp_path, CLUSTER, "prod.json")
    write(tmp_path, kubespray(), "prod.yaml")

    assert files_read(tmp_path) == ["prod.yaml"]
    assert "prod.json is left out, as" in capsys.readouterr().err


def test_broken_json_stops_nothing_but_is_not_passed_over_in_silence(tmp_path, capsys):
    write(tmp_path, CLUSTER.replace('"test",', '"test"'), "prod.json")
    write(tmp_path, kubespray(), "other.yaml")

    assert files_read(tmp_path) == ["other.yaml"]
    assert "prod.json is left out, as line" in capsys.readouterr().err
