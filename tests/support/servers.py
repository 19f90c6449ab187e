"""States that hold an inventory and its servers, as a deploy would leave them."""

import json
from pathlib import Path

from constructs_lib.server_marks import FIRST_KEY_PREFIX, KEY, key_digest


def resource(type, name, /, **attributes):
    return {"mode": "managed", "type": type, "name": name, "instances": [{"attributes": attributes}]}


def server(name, id="1", *, key=None, key_pair="ours"):
    """Without `key`, it is older than the mark. Keys are given by their private file."""
    metadata = {KEY: key_digest(_public(key))} if key else {}
    return resource(
        "openstack_compute_instance_v2", name, name=name, id=id, key_pair=key_pair, metadata=metadata
    )


def key_pair(key):
    return resource("openstack_compute_keypair_v2", "ours", name="ours", public_key=_public(key))


def first_key(key):
    digest = {"value": key_digest(_public(key)), "type": "string"}
    return resource("terraform_data", f"{FIRST_KEY_PREFIX}ours", input=digest)


def write_state(workspace, hosts, resources=(), api_addresses=()):
    hosts = [{"user": "ubuntu", "groups": ["kube_node"]} | host for host in hosts]
    value = {"hosts": hosts, "api_addresses": api_addresses, "use_access_ip": False}
    state = {"version": 4, "outputs": {"inventory": {"value": value}}, "resources": resources}
    (workspace.folder / "terraform.cluster.tfstate").write_text(json.dumps(state))


def _public(key):
    return Path(f"{key}.pub").read_text()
