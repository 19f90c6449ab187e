"""Small cluster files, and what comes of them."""

import copy
import json
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

import yaml

from stacks.app import synthesize
from stacks.config.problems import InvalidFileError
from stacks.config.shortest_yaml import shortest_yaml
from stacks.loader import load

ROOT = Path(__file__).resolve().parents[2]
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f test"
SECOND_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/ second"
OFFICE = "203.0.113.0/24"


def kubespray(**changes):
    """A cluster without a single warning. None removes a setting."""
    settings = {
        "version": 1,
        "kind": "kubespray",
        "name": "test",
        "image": "ubuntu-24.04",
        "zones": ["nova", "az2", "az3"],
        "network": {"external": "public"},
        "ssh": {"public_key": PUBLIC_KEY, "allow_from": [OFFICE]},
        "bastion": {"flavor": "m1.small"},
        "masters": {"count": 3, "flavor": "m1.medium"},
        "pools": {"general": {"count": 2, "flavor": "m1.small"}},
    }
    return {key: value for key, value in (settings | changes).items() if value is not None}


def with_edits(settings, *edits):
    """A copy with each ("dotted.path", value) set. None removes the setting."""
    settings = copy.deepcopy(settings)
    for path, value in edits:
        *parents, key = path.split(".")
        holder = settings
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder[key] = value
        if value is None:
            del holder[key]
    return settings


def tfvars(variables):
    """JSON's values are HCL too, but for templates and escapes of non-ASCII."""
    text = "".join(f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in variables.items())
    return text.replace("${", "$${").replace("%{", "%%{")


def converted(content, name, **options):
    return shortest_yaml(loaded(content, name, **options).settings)


def write(folder, content, name="cluster.yaml"):
    """Save settings as YAML, or text or bytes as they are."""
    if isinstance(content, dict):
        content = yaml.safe_dump(content, sort_keys=False)
    file = Path(folder, name)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


@contextmanager
def _as_file(content, name):
    with tempfile.TemporaryDirectory() as folder:
        yield content if isinstance(content, Path) else write(folder, content, name)


def loaded(content, name="cluster.yaml", **options):
    with _as_file(content, name) as file:
        return load(file, **options)


def problems(content, name="cluster.yaml", **options):
    try:
        return list(loaded(content, name, **options).warnings)
    except InvalidFileError as refusal:
        return list(refusal.problems)


def checks(content, name="cluster.yaml", **options):
    return {problem.check for problem in problems(content, name, **options)}


def synth(content, name="cluster.yaml", **options):
    with _as_file(content, name) as file, tempfile.TemporaryDirectory() as out:
        cluster = load(file, **options)
        (written,) = synthesize([cluster], Path(out))
        return Synthesized(written.read_text().replace(str(cluster.folder), "<folder>"))


class Synthesized:
    """Terraform JSON without CDKTF's comments. Types may be given without `openstack_`."""

    def __init__(self, text):
        self.json = json.loads(text, object_hook=lambda block: {k: v for k, v in block.items() if k != "//"})
        self.text = json.dumps(self.json, indent=2, sort_keys=True, ensure_ascii=False) + "\n"

    def all(self, type, mode="resource"):
        blocks = self.json.get(mode, {})
        return blocks.get(type) or blocks.get(f"openstack_{type}", {})

    def follow(self, reference):
        data, type, name = re.match(r"\$\{(?:try\()?(data\.)?(\w+)\.([\w-]+)", reference).groups()
        return self.json["data" if data else "resource"][type][name]

    @property
    def servers(self):
        return self.all("compute_instance_v2")

    @property
    def ports(self):
        return self.all("networking_port_v2")

    @property
    def rules(self):
        return self.all("networking_secgroup_rule_v2")

    @property
    def outputs(self):
        return {name: output["value"] for name, output in self.json["output"].items()}

    def groups_of(self, server):
        return {self.follow(group)["name"] for group in self.ports[server]["security_group_ids"]}
