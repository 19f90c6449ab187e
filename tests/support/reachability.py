"""Who can reach what, worked out from the cloud's own API and from nothing that kubestacks says."""

from ipaddress import ip_address, ip_network


def ways_in(cloud, clients):
    """SSH to any public server, each address and port of the API, and traffic between any two servers."""
    network = cloud.api.network
    ports = {port.id: port for port in network.ports(project_id=cloud.project.id)}
    servers = {
        port.fixed_ips[0]["ip_address"]: port
        for port in ports.values()
        if port.device_owner.startswith("compute:")
    }
    rules = list(network.security_group_rules(project_id=cloud.project.id))

    def admits(port, direction, peer, number):
        groups = servers[peer].security_group_ids if peer in servers else ()
        return any(
            rule.security_group_id in port.security_group_ids
            and (rule.direction, rule.ether_type) == (direction, "IPv4")
            and rule.protocol in (None, "tcp")
            and (rule.port_range_min or 0) <= number <= (rule.port_range_max or 65535)
            and (
                rule.remote_group_id in groups
                if rule.remote_group_id
                else _within(peer, [rule.remote_ip_prefix])
            )
            for rule in rules
        )

    ways = {
        ("inside", one.name, other.name)
        for source, one in servers.items()
        for target, other in servers.items()
        if admits(one, "egress", target, 10250) and admits(other, "ingress", source, 10250)
    }
    public = {ip.port_id: ip.floating_ip_address for ip in network.ips() if ip.port_id}
    for client in clients:
        for port in (port for port in servers.values() if port.id in public):
            if admits(port, "ingress", client, 22):
                ways.add(("ssh", client))
            if admits(port, "ingress", client, 6443):
                ways.add(("api", client, public[port.id], 6443))
    octavia = cloud.api.load_balancer
    for balancer in octavia.load_balancers():
        for listener in octavia.listeners(load_balancer_id=balancer.id):
            answers = any(
                member.protocol_port == 6443
                and admits(servers[member.address], "ingress", balancer.vip_address, 6443)
                for member in octavia.members(listener.default_pool_id)
            )
            ways |= {
                ("api", client, public.get(balancer.vip_port_id), listener.protocol_port)
                for client in clients
                if answers and _within(client, listener.allowed_cidrs or [None])
            }
    return ways


def _within(address, ranges):
    return any(ip_address(address) in ip_network(cidr or "0.0.0.0/0") for cidr in ranges)
