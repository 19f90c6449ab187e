"""The balancer and the DNS names in front of a cluster."""

from collections.abc import Sequence

from constructs import Construct

from constructs_lib.dns import Record, public_records
from constructs_lib.machine import Host
from constructs_lib.openstack import ApiLoadBalancer, MachineGroup, Site
from stacks.base.dns import DnsSettings, publish
from stacks.openstack.settings.access import ApiSettings


class Endpoints:
    """`api_hosts` answer for the API where there is no balancer."""

    def __init__(
        self,
        scope: Construct,
        *,
        site: Site,
        api: ApiSettings,
        dns: DnsSettings | None,
        masters: Sequence[MachineGroup],
        api_hosts: Sequence[Host],
        ingress_hosts: Sequence[Host],
    ) -> None:
        self.balancer = None
        if wanted := api.load_balancer:
            self.balancer = ApiLoadBalancer(
                scope,
                "api",
                site=site,
                masters=masters,
                allow_from=api.balancer_sources,
                port=wanted.port,
                member_port=wanted.member_port,
                floating_ip=wanted.floating_ip,
                provider=wanted.provider,
            )
        balancer = self.balancer
        balanced = [ip for ip in (balancer.public_ip, balancer.private_ip) if ip] if balancer else []
        port = balancer.port if balancer else 6443
        named = [dns.api_name] if dns and dns.api_name else []
        self.api_addresses = [*named, *balanced, *(host.public_ip for host in api_hosts if host.public_ip)]
        """All that the API's certificate must cover. Clients should use the first."""
        self.api_url = f"https://{self.api_addresses[0]}:{port}" if self.api_addresses else ""
        if dns:
            records = [
                record
                for name in dns.ingress_names
                for record in public_records(name, ingress_hosts, proxied=dns.proxied)
            ]
            for name in named:
                records += (
                    [Record(name=name, owner="balancer", content=balanced[0])]
                    if balanced
                    else public_records(name, api_hosts)
                )
            publish(scope, dns, records)
