"""What a Kubespray cluster consists of, read alike from a state and from synthesized Terraform."""


def of_state(state):
    return _facts(
        (resource["mode"], resource["type"], instance["attributes"]["id"], instance["attributes"])
        for resource in state["resources"]
        for instance in resource["instances"]
    )


def of_stack(stack):
    def reference(address):
        return f"${{try({address}.ids[0], null)}}" if "_image_ids_" in address else f"${{{address}.id}}"

    return _facts(
        (mode, type, reference(f"{prefix}{type}.{name}"), block)
        for mode, section, prefix in (("managed", "resource", ""), ("data", "data", "data."))
        for type, blocks in stack[section].items()
        for name, block in blocks.items()
    )


def _facts(blocks):
    """Each block is (mode, type, what other blocks call it, attributes)."""
    blocks = list(blocks)
    by_id = {id: block for _, _, id, block in blocks}

    def made(kind):
        return [block for mode, type, _, block in blocks if (mode, type) == ("managed", f"openstack_{kind}")]

    def name(id):
        return by_id[id]["name"]

    def server(block):
        (port_id,) = (network["port"] for network in block["network"])
        port, metadata = by_id[port_id], block["metadata"]
        (boot,) = block.get("block_device") or [None]
        return {
            "flavor": block["flavor_id"],
            "image": name(boot["uuid"] if boot else block["image_id"]),
            # Kubespray leaves a bastion's zone to the scheduler.
            "zone": None if metadata["kubespray_groups"] == "bastion" else block["availability_zone"],
            "boot_volume": boot and [boot["volume_size"], boot.get("volume_type") or None],
            "volumes": {
                name(link["volume_id"]): by_id[link["volume_id"]]["size"]
                for link in made("compute_volume_attach_v2")
                if by_id[link["instance_id"]] is block
            },
            "network": name(port["network_id"]),
            "floating_ip": any(ip["port_id"] == port_id for ip in made("networking_floatingip_associate_v2")),
            "security_groups": sorted(map(name, port["security_group_ids"])),
            "placement": [by_id[hint["group"]]["policies"] for hint in block.get("scheduler_hints", [])],
            "groups": sorted(filter(None, metadata["kubespray_groups"].split(","))),
            "user": metadata["ssh_user"],
        }

    def rule(block):
        ports = f"{block.get('port_range_min') or 0}-{block.get('port_range_max') or 0}"
        peer = block.get("remote_ip_prefix") or name(block["remote_group_id"])
        traffic = (block["direction"], block["ethertype"], block.get("protocol") or "any", ports, peer)
        return " ".join((name(block["security_group_id"]), *traffic))

    return {
        "servers": {block["name"]: server(block) for block in made("compute_instance_v2")},
        "rules": sorted(map(rule, made("networking_secgroup_rule_v2"))),
        "networks": [block["name"] for block in made("networking_network_v2")],
        "subnets": {
            block["name"]: [name(block["network_id"]), block["cidr"], block.get("dns_nameservers", [])]
            for block in made("networking_subnet_v2")
        },
        "routers": {block["name"]: block["external_network_id"] for block in made("networking_router_v2")},
        "floating_ip_pools": sorted(block["pool"] for block in made("networking_floatingip_v2")),
    }
