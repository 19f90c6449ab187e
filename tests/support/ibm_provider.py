"""A stand-in for IBM's provider that plans and applies by the plugin SDK's rules, and calls no cloud.

The tables are read from the source of provider 2.5.0. Nothing else of it is played: no validator, no API.
"""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import grpc
import msgpack
from tf.gen import tfplugin_pb2 as pb
from tf.gen import tfplugin_pb2_grpc as rpc

from scripts import providers
from scripts.schema_provider import SchemaOnly
from tests.conftest import need, need_provider
from tests.support.clusters import ROOT

(SPEC,) = json.loads((ROOT / providers.IBM.schema).read_text())["provider_schemas"].values()
UNKNOWN = msgpack.ExtType(0, b"\0")
CLUSTER, POOL = "ibm_container_vpc_cluster", "ibm_container_vpc_worker_pool"
FORCE_NEW = {
    CLUSTER: "name vpc_id resource_group_id pod_subnet service_subnet network_plugin",
    POOL: "cluster worker_pool_name flavor vpc_id resource_group_id secondary_storage host_pool_id",
    "ibm_container_addons": "resource_group_id",
    "ibm_is_vpc": "address_prefix_management resource_group",
    "ibm_is_subnet": "vpc zone ipv4_cidr_block resource_group",
    "ibm_is_subnet_public_gateway_attachment": "subnet",
    "ibm_is_network_acl": "vpc resource_group",
    "ibm_is_public_gateway": "vpc zone resource_group",
    "ibm_is_vpc_address_prefix": "vpc zone cidr",
    "ibm_is_security_group": "vpc resource_group",
    "ibm_is_security_group_rule": "group",
    "ibm_resource_instance": "service location resource_group_id",
    "ibm_kms_key": "instance_id key_name key_ring_id standard_key",
    "ibm_kms_key_rings": "instance_id key_ring_id endpoint_type",
    "ibm_kms_key_policies": "instance_id endpoint_type",
    "ibm_iam_authorization_policy": "source_service_name target_service_name target_resource_instance_id",
}
APPLY_ONCE = {
    CLUSTER: "flavor zones worker_count worker_labels taints operating_system secondary_storage crk"
    " kms_instance_id kms_account_id entitlement cos_instance_crn wait_till security_groups",
    POOL: "entitlement crk kms_instance_id kms_account_id import_on_create security_groups",
}
# A schema has no flag for them.
COMPUTED_BLOCKS = {
    POOL: "taints",
    "ibm_is_network_acl": "rules",
    "ibm_kms_key_policies": "dual_auth_delete",
}
DEFAULTS = {
    CLUSTER: {
        "worker_count": 1,
        "wait_till": "IngressReady",
        "wait_for_worker_update": True,
        **dict.fromkeys(
            (
                *("disable_public_service_endpoint", "disable_outbound_traffic_protection"),
                *("force_delete_storage", "update_all_workers", "image_security_enforcement"),
            ),
            False,
        ),
    },
    "ibm_kms_key": {"key_ring_id": "default"},
    "ibm_kms_key_policies": {"endpoint_type": "public"},
}
FOUND = {
    "data.ibm_container_cluster_versions": {
        "default_kube_version": "1.35.2",
        "default_openshift_version": "4.20.3",
    },
    CLUSTER: {"state": "normal"},
    "ibm_is_vpc": {"default_network_acl": "default-acl"},
    "ibm_is_subnet": lambda subnet: {
        key: default
        for key, default in (("network_acl", "default-acl"), ("public_gateway", None))
        if subnet[key] == f"{key}-of-{subnet['id']}"  # Made up, as it was left out.
    },
    "data.ibm_is_subnet": {"zone": "us-south-1"},
}


@contextmanager
def ibm_provider(workspace):
    """Serves the workspace's Terraform. Yields the provider, whose `found` and `drift` a test may edit."""
    need(workspace.binary)
    need_provider(providers.IBM)
    server, provider = grpc.server(ThreadPoolExecutor(4)), IbmProvider()
    rpc.add_ProviderServicer_to_server(provider, server)
    with tempfile.TemporaryDirectory() as folder:
        server.add_insecure_port(f"unix://{folder}/socket")
        server.start()
        where = {"Network": "unix", "String": f"{folder}/socket"}
        running = {"Protocol": "grpc", "ProtocolVersion": 6, "Pid": 1, "Test": True, "Addr": where}
        hosts = {f"{host}/{providers.IBM.source}": running for host in providers.HOSTS}
        workspace.environment |= {"TF_REATTACH_PROVIDERS": json.dumps(hosts), "IC_API_KEY": "none"}
        try:
            yield provider
        finally:
            server.stop(0).wait()


class IbmProvider(SchemaOnly):
    def __init__(self):
        super().__init__(SPEC)
        self.found = dict(FOUND)
        """Computed values by "data.type" or "type": a mapping, or a function of the arguments."""
        self.drift = {}
        """By id, what a refresh reports."""
        self.installed = {}
        """Versions by add-on, which every cluster has."""
        self.found["data.ibm_container_addons"] = lambda _: {
            "addons": [_addon(*each) for each in self.installed.items()]
        }
        self._numbers = count(1)

    def ConfigureProvider(self, request, context):
        return pb.ConfigureProvider.Response()

    def ReadResource(self, request, context):
        state = _load(request.current_state)
        if request.type_name == "ibm_container_addons":
            state["addons"] = [addon | {"parameters_json": None} for addon in state["addons"]]
        return pb.ReadResource.Response(new_state=_dump(state | self.drift.get(state["id"], {})))

    def ReadDataSource(self, request, context):
        kind, config = request.type_name, _load(request.config)
        block = SPEC["data_source_schemas"][kind]["block"]
        name = next((config[key] for key in ("identifier", "name", "key_name") if config.get(key)), "own")
        state = _known(block, _unknown(block, config), name) | self._found(f"data.{kind}", config)
        return pb.ReadDataSource.Response(state=_dump(state))

    def PlanResourceChange(self, request, context):
        kind, prior, config = request.type_name, _load(request.prior_state), _load(request.config)
        if config is None:
            return pb.PlanResourceChange.Response(planned_state=_dump(None))
        defaults = {key: value for key, value in DEFAULTS.get(kind, {}).items() if config[key] is None}
        planned, replacing = _load(request.proposed_new_state) | defaults, []
        if prior is None:
            planned = _unknown(SPEC["resource_schemas"][kind]["block"], planned)
        else:
            kept = APPLY_ONCE.get(kind, "").split() + ["worker_count"] * bool(prior.get("autoscale_enabled"))
            kept += [key for key in COMPUTED_BLOCKS.get(kind, "").split() if not config[key]]
            kept += [key for key in planned if not (planned[key] or prior[key]) and planned[key] != 0]
            if kind == CLUSTER and _minor(planned["kube_version"]) == _minor(prior["kube_version"]):
                kept.append("kube_version")
            planned |= {key: prior[key] for key in kept}
            replacing = [key for key in FORCE_NEW.get(kind, "").split() if planned[key] != prior[key]]
        return pb.PlanResourceChange.Response(
            planned_state=_dump(planned),
            requires_replace=[pb.AttributePath(steps=[{"attribute_name": key}]) for key in replacing],
            legacy_type_system=True,
        )

    def ApplyResourceChange(self, request, context):
        kind, state = request.type_name, _load(request.planned_state)
        if state is not None:
            block = SPEC["resource_schemas"][kind]["block"]
            state = _known(block, state, f"{kind.removeprefix('ibm_')}-{next(self._numbers)}")
            if _load(request.prior_state) is None:
                state |= self._found(kind, state)
        return pb.ApplyResourceChange.Response(new_state=_dump(state), legacy_type_system=True)

    def _found(self, kind, arguments):
        found = self.found.get(kind, {})
        return found(arguments) if callable(found) else found


def _load(value):
    return msgpack.unpackb(value.msgpack)


def _dump(value):
    return pb.DynamicValue(msgpack=msgpack.packb(value))


def _addon(name, version):
    _, (_, fields) = SPEC["data_source_schemas"]["ibm_container_addons"]["block"]["attributes"]["addons"][
        "type"
    ]
    return dict.fromkeys(fields) | {"name": name, "version": version}


def _minor(version):
    return version.split("_")[0].split(".")[:2] if isinstance(version, str) else version


def _unknown(block, values):
    computed = (key for key, spec in block["attributes"].items() if spec.get("computed"))
    return values | {key: UNKNOWN for key in computed if values[key] is None}


def _known(block, values, name):
    """Makes up what is unknown."""

    def made_up(key, type):
        if type == "string":
            return name if key == "id" else f"{key}-of-{name}"
        return {"bool": False, "number": 0, "map": {}}.get(type if isinstance(type, str) else type[0], [])

    return values | {
        key: made_up(key, spec["type"])
        for key, spec in block["attributes"].items()
        if isinstance(values[key], msgpack.ExtType)
    }
