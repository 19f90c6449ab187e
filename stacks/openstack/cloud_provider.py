"""The cloud provider's settings, with the defaults that the rest of the file gives them."""

from collections.abc import Callable
from dataclasses import dataclass

from constructs_lib.cloud_provider import CloudAccess
from stacks.openstack.settings.cloud_provider import CloudProviderSettings
from stacks.openstack.settings.cluster import OpenStackSettings


@dataclass(frozen=True)
class PlannedCloudProvider:
    cluster: OpenStackSettings
    settings: CloudProviderSettings
    usual_provider: str | None
    """That of the file's own balancers."""

    @property
    def name(self) -> str:
        return self.settings.name or self.cluster.name

    @property
    def provider(self) -> str | None:
        wanted = self.settings.load_balancers
        return (wanted.provider or self.usual_provider or "amphora") if wanted else None

    @property
    def volume_zone(self) -> str | None:
        return (self.settings.volumes.zone or self.cluster.volume_zone) if self.settings.volumes else None

    def access(
        self,
        *,
        auth_url: str,
        region: str,
        credential: tuple[str, str],
        has_octavia: str,
        subnet_id: Callable[[], str],
        external_id: Callable[[], str | None],
    ) -> CloudAccess:
        """The arguments are what only Terraform knows."""
        settings, network = self.settings, self.cluster.network
        balancer_options: dict[str, str | None] = {"enabled": "false"}
        if wanted := settings.load_balancers:
            has_external = bool(network.external or network.external_id or network.floating_ip_pool)
            is_public = has_external if wanted.floating_ip is None else wanted.floating_ip
            balancer_options = {
                "enabled": has_octavia,
                "lb-provider": self.provider,
                "lb-method": "SOURCE_IP_PORT" if self.provider == "ovn" else "ROUND_ROBIN",
                "create-monitor": "true",  # `externalTrafficPolicy: Local` needs it.
                "internal-lb": str(not is_public).lower(),
                # On two stacks the controller picks one by each Service's family.
                "subnet-id": None if network.ipv6_cidr else subnet_id(),
                "floating-network-id": external_id() if is_public else None,
            }
        volumes = settings.volumes
        return CloudAccess(
            cluster=self.name,
            auth_url=settings.auth_url or auth_url,
            region=region,
            credential_id=credential[0],
            credential_secret=credential[1],
            authority=self.cluster.text_of(settings.ca_file),
            balancer_options=_given(balancer_options),
            volume_options=_given({"type": volumes.type, "availability": self.volume_zone})
            if volumes
            else None,
        )


def _given(options: dict[str, str | None]) -> dict[str, str]:
    return {key: value for key, value in options.items() if value}
