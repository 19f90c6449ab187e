"""A project of its own in the lab for each test, read back through the OpenStack API."""

import base64
import os
import uuid
from contextlib import contextmanager

from tests import lab
from tests.lab.client import connect
from tests.lab.kubernetes.waiting import wait_until
from tests.lab.layout import TRAPS
from tests.support.clusters import PUBLIC_KEY, ROOT

NO_SSH = ROOT / "tests/support/no_ssh"


class Cloud:
    def __init__(self, prefix="test"):
        """Octavia lists its stand-in for OVN only to a project with `ovn` in its name."""
        self._prefix = prefix

    def __enter__(self):
        self.admin = connect(lab.environment("admin"))
        identity, variables = self.admin.identity, lab.environment()
        name = f"{self._prefix}-{uuid.uuid4().hex[:8]}"
        self.project = identity.create_project(name=name, domain_id="default")
        # Key pairs belong to users, so the user is new too.
        user = identity.create_user(name=name, password=variables["OS_PASSWORD"], domain_id="default")
        identity.assign_project_role_to_user(self.project, user, identity.find_role("member"))
        self.environment = variables | {"OS_USERNAME": name, "OS_PROJECT_NAME": name}
        # A deploy may try to reach the servers, whose addresses are not this machine's.
        self.environment["PATH"] = f"{NO_SSH}{os.pathsep}{os.environ['PATH']}"
        self.external_id = variables["LAB_EXTERNAL_NETWORK"]
        self.api = connect(self.environment)
        return self

    def __exit__(self, *_):
        # Servers alone take room that later tests need.
        for server in self.api.compute.servers():
            self.api.compute.delete_server(server)
        self.api.close()
        self.admin.close()

    @property
    def auth(self):
        """For clouds.yaml: as Horizon writes it, but by name, which is what a shell can outrank."""
        keys = ("auth_url", "username", "project_name", "user_domain_name", "project_domain_name")
        return {key: self.environment[f"OS_{key.upper()}"] for key in keys}

    def add_key_pair(self, name):
        self.api.compute.create_keypair(name=name, public_key=PUBLIC_KEY)

    def add_flavor(self):
        """This project's alone, and with its name."""
        compute = self.admin.compute
        flavor = compute.create_flavor(name=self.project.name, ram=512, vcpus=1, disk=1, is_public=False)
        compute.flavor_add_tenant_access(flavor, self.project.id)
        return flavor

    def add_network(self, name, cidr, **options):
        network = self.api.network.create_network(name=name, **options)
        return self.api.network.create_subnet(name=name, network_id=network.id, cidr=cidr, ip_version=4)

    def user_data(self, name):
        server = self.admin.compute.get_server(self.servers()[name].id)
        return base64.b64decode(server.user_data or "").decode()

    def servers(self):
        return {server.name: server for server in self.api.compute.servers()}

    def wait_for_builds(self):
        """Nova goes on after an interrupt, and the provider can't read a server until it is built."""
        wait_until(lambda: all(each.status != "BUILD" for each in self.servers().values()), "all are built")

    @contextmanager
    def trap(self, port):
        """Nova holds back the request for a server on this port. Yields a function that says if one came."""
        TRAPS.mkdir(exist_ok=True)
        (trap := TRAPS / self.ports()[port].id).touch()
        try:
            yield lambda: bool(trap.read_text())
        finally:
            trap.unlink()

    def ports(self):
        return {port.name: port for port in self.api.network.ports() if port.name}

    def volumes(self):
        return {volume.name: volume for volume in self.api.block_storage.volumes() if volume.name}

    def containers(self):
        return {container.name for container in self.api.object_store.containers()}

    def fixed_ips(self):
        return self._addresses("fixed")

    def floating_ips(self):
        """By the name of the port that holds each."""
        names = {port.id: port.name for port in self.api.network.ports()}
        return {names.get(ip.port_id): ip.floating_ip_address for ip in self.api.network.ips()}

    def _addresses(self, kind):
        return {
            name: entry["addr"]
            for name, server in self.servers().items()
            for entries in server.addresses.values()
            for entry in entries
            if entry["OS-EXT-IPS:type"] == kind
        }

    def rules(self):
        """As (group, direction, protocol, first port, last port, peer)."""
        groups = {
            group.id: group.name for group in self.api.network.security_groups() if group.name != "default"
        }
        return {
            (
                groups[rule.security_group_id],
                rule.direction,
                rule.protocol,
                rule.port_range_min,
                rule.port_range_max,
                rule.remote_ip_prefix or groups[rule.remote_group_id],
            )
            for rule in self.api.network.security_group_rules()
            if rule.security_group_id in groups
        }

    def balanced(self):
        """The members' addresses, by listener port."""
        octavia = self.api.load_balancer
        return {
            listener.protocol_port: {member.address for member in octavia.members(listener.default_pool_id)}
            for listener in octavia.listeners()
        }

    def contents(self):
        """The id of everything that the project owns, by kind."""
        api, own = self.api, {"project_id": self.project.id}
        found = {
            "servers": api.compute.servers(),
            "server groups": api.compute.server_groups(),
            "key pairs": api.compute.keypairs(),
            "volumes": api.block_storage.volumes(),
            "images": api.image.images(owner=self.project.id),
            "networks": api.network.networks(**own),
            "subnets": api.network.subnets(**own),
            "routers": api.network.routers(**own),
            "ports": api.network.ports(**own),
            "floating IPs": api.network.ips(**own),
            "security groups": (
                group for group in api.network.security_groups(**own) if group.name != "default"
            ),
            "balancers": api.load_balancer.load_balancers(),
            "containers": api.object_store.containers(),
        }
        return {kind: ids for kind, things in found.items() if (ids := {thing.id for thing in things})}
