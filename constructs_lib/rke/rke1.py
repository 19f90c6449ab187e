"""RKE1, which is past its end of life. Its provider installs Kubernetes over SSH during the deploy."""

from collections.abc import Mapping, Sequence

from cdktf import Fn, ITerraformDependable, TerraformResourceLifecycle, TerraformStack
from constructs import Construct

from constructs_lib.machine import Host, Role, split_taint
from constructs_lib.protection import Protection
from constructs_lib.terraform.escaping import literal, literal_map, literals
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.terraform.utility_resources import utility_resource
from imports.rke.cluster import (
    Cluster,
    ClusterAuthentication,
    ClusterBastionHost,
    ClusterIngress,
    ClusterNodes,
    ClusterNodesTaints,
)
from imports.rke.provider import RkeProvider


class Rke1Cluster(Construct):
    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        name: str,
        hosts: Sequence[Host],
        bastion: Host,
        api_url: str,
        api_addresses: Sequence[str],
        private_key_file: str | None = None,
        ingress_nodes: Mapping[str, str] | None = None,
        kubernetes_version: str | None = None,
        ignore_docker_version: bool = False,
        docker_wait_seconds: int = 300,
        server_ids: Sequence[str] = (),
        depends_on: Sequence[ITerraformDependable] = (),
    ) -> None:
        """Without a `private_key_file`, the SSH agent is used."""
        super().__init__(scope, id)
        self._name = name
        RkeProvider(self, "provider")
        TerraformStack.of(self).add_override("terraform.required_providers.rke.version", "~> 1.7")
        key, agent = literal(private_key_file), not private_key_file
        # The provider's own delay is for the first deploy alone, and later RKE skips a host without Docker.
        docker = utility_resource(
            self,
            "time_sleep",
            f"{name}_docker",
            create_duration=f"{docker_wait_seconds}s",
            triggers={"servers": Fn.join(",", Fn.sort(list(server_ids)))},
        )
        self.resource = Cluster(
            self,
            "cluster",
            cluster_name=literal(name),
            nodes=[_node(host, key) for host in hosts],
            ssh_agent_auth=agent,
            bastion_host=ClusterBastionHost(
                address=bastion.outer_ip,
                user=literal(bastion.machine.ssh_user),
                ssh_key_path=key,
                ssh_agent_auth=agent,
            ),
            authentication=ClusterAuthentication(strategy="x509", sans=literals(api_addresses)),
            # RKE's defaults. The provider reads them back, and would plan their removal for ever.
            ingress=ClusterIngress(
                provider="nginx",
                node_selector=literal_map(ingress_nodes or {}) or None,
                network_mode="hostPort",
                http_port=80,
                https_port=443,
            ),
            kubernetes_version=literal(kubernetes_version),
            ignore_docker_version=ignore_docker_version,
            enable_cri_dockerd=True,  # Kubernetes 1.24 and later cannot use Docker without it.
            depends_on=[*depends_on, docker],
            # An update reruns the installer, and the provider's default version moves.
            lifecycle=TerraformResourceLifecycle(
                ignore_changes=["delay_on_creation", *["kubernetes_version"] * (not kubernetes_version)]
            ),
        )
        Protection.of(self).protect(name, addressed(self, name, self.resource))
        # RKE1 points the kubeconfig at a master's own address, and has no option for another.
        self.kubeconfig = Fn.replace(self.resource.kube_config_yaml, self.resource.api_server_url, api_url)
        self.cluster_yaml = self.resource.rke_cluster_yaml

    def save(self, what: str, content: str, path: str) -> None:
        utility_resource(
            self,
            "local_sensitive_file",
            f"{self._name}_{what}",
            filename=literal(path),
            content=content,
            file_permission="0600",
            directory_permission="0700",
        )


def _node(host: Host, key: str | None) -> ClusterNodes:
    taints = [literals(split_taint(taint)) for taint in host.machine.taints]
    return ClusterNodes(
        # The fixed address, since the bastion is inside the firewall.
        address=host.private_ip,
        internal_address=host.private_ip,
        hostname_override=literal(host.name),
        user=literal(host.machine.ssh_user),
        ssh_key_path=key,
        ssh_agent_auth=not key,
        role=["controlplane", "etcd"] if Role.MASTER in host.roles else ["worker"],
        labels=literal_map(host.machine.labels),
        taints=[ClusterNodesTaints(key=key, value=value, effect=effect) for key, value, effect in taints]
        or None,
    )
