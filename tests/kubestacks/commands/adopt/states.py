"""A small old state of our own making, with or without ports."""

from tests.support.clusters import PUBLIC_KEY

VARIABLES = {
    "cluster_name": "c",
    "image": "i",
    "external_net": "ext",
    "floatingip_pool": "public",
    "public_key_path": "key.pub",
    "number_of_bastions": 0,
    "number_of_etcd": 0,
    "number_of_k8s_masters": 1,
    "number_of_k8s_masters_no_etcd": 0,
    "number_of_k8s_masters_no_floating_ip": 0,
    "number_of_k8s_masters_no_floating_ip_no_etcd": 0,
    "number_of_k8s_nodes": 0,
    "number_of_k8s_nodes_no_floating_ip": 2,
    "number_of_gfs_nodes_no_floating_ip": 1,
    "master_server_group_policy": "affinity",
    "ssh_user_gfs": "ubuntu",
    "k8s_allowed_remote_ips": ["192.0.2.0/24"],
}


def _resource(type, name, *instances):
    listed = [{"index_key": n, "schema_version": 0, "attributes": own} for n, own in enumerate(instances)]
    return {
        "module": "module.wrapper.module.compute",
        "mode": "managed",
        "type": type,
        "name": name,
        "instances": listed,
    }


def old_state(*, ports):
    def server(name, groups, number, **more):
        network = {"uuid": "net", "port": f"port-{name}" if ports else "", "fixed_ip_v4": f"10.0.0.{number}"}
        metadata = {"kubespray_groups": groups, "use_access_ip": "1", "ssh_user": "ubuntu"}
        return {
            "id": f"id-{name}",
            "name": name,
            "flavor_id": "3",
            "key_pair": "kubernetes-c",
            "network": [network],
            "metadata": metadata,
            **more,
        }

    servers = {
        "k8s_master": [
            server("c-k8s-master-1", "etcd,kube-master,,k8s-cluster", 5, scheduler_hints=[{"group": "sg"}])
        ],
        "k8s_node_no_floating_ip": [server(f"c-k8s-node-nf-{n}", "kube-node", 5 + n) for n in (1, 2)],
        "glusterfs_node_no_floating_ip": [server("c-gfs-node-nf-1", "gfs-cluster", 9)],
    }
    rule = {"security_group_id": "k8s", "direction": "ingress", "ethertype": "IPv4", "protocol": "tcp"}
    single = {
        "compute_keypair_v2": {"id": "kubernetes-c", "name": "kubernetes-c", "public_key": PUBLIC_KEY},
        "compute_servergroup_v2": {"id": "sg", "name": "k8s-master-srvgrp", "policies": ["affinity"]},
        "networking_network_v2": {"id": "net", "name": "internal", "tenant_id": "project"},
        "networking_subnet_v2": {"id": "sub", "network_id": "net", "cidr": "10.0.0.0/24"},
        "networking_router_v2": {"id": "router", "external_network_id": "ext"},
        "networking_router_interface_v2": {"id": "if", "subnet_id": "sub", "router_id": "router"},
        "networking_secgroup_v2": {"id": "k8s", "name": "c-k8s"},
        "networking_secgroup_rule_v2": rule
        | {"id": "ssh", "port_range_min": 22, "port_range_max": 22, "remote_ip_prefix": "192.0.2.0/24"},
        "networking_floatingip_v2": {"id": "fip", "address": "198.51.100.1", "pool": "public"},
        "blockstorage_volume_v2": {"id": "vol", "name": "c-glusterfs_volume-1", "size": 75},
        "compute_volume_attach_v2": {"id": "att", "volume_id": "vol"},
        "dns_zone_v2": {"id": "not-ours", "name": "example.com."},
    }
    if ports:
        single["networking_floatingip_associate_v2"] = {
            "id": "fip",
            "floating_ip": "198.51.100.1",
            "port_id": "port-c-k8s-master-1",
        }
    else:
        single["compute_floatingip_associate_v2"] = {
            "id": "nova",
            "floating_ip": "198.51.100.1",
            "instance_id": "id-c-k8s-master-1",
        }
    resources = [
        *(_resource("openstack_compute_instance_v2", name, *own) for name, own in servers.items()),
        *(
            _resource(
                "openstack_networking_port_v2",
                f"{name}_port",
                *({"id": s["network"][0]["port"]} for s in own),
            )
            for name, own in servers.items()
            if ports
        ),
        *(_resource(f"openstack_{type}", "k8s", own) for type, own in single.items()),
        _resource("null_resource", "dummy_dependency", {"id": "helper"}),
    ]
    return {"version": 4, "resources": resources}


def in_format_3(state):
    def flat(value, prefix=""):
        if not isinstance(value, dict | list):
            return {prefix.rstrip("."): str(value)}
        items = value.items() if isinstance(value, dict) else enumerate(value)
        size = {prefix + "#": str(len(value))} if isinstance(value, list) else {}
        return size | {
            key: text for name, item in items for key, text in flat(item, f"{prefix}{name}.").items()
        }

    resources = {
        f"{resource['type']}.{resource['name']}.{own['index_key']}": {
            "primary": {"attributes": flat(own["attributes"])}
        }
        for resource in state["resources"]
        for own in resource["instances"]
    }
    return {"version": 3, "modules": [{"path": ["root", "compute"], "resources": resources}]}
