"""What every cluster file on OpenStack states."""

from stacks.base.settings import ClusterSettings
from stacks.config.fields import (
    OneOrMany,
    Text,
    setting,
)
from stacks.openstack.settings.access import SshSettings
from stacks.openstack.settings.machines import Policy
from stacks.openstack.settings.network import NetworkSettings
from stacks.openstack.settings.tags import Metadata, Tags


class OpenStackSettings(ClusterSettings):
    never_blank = ("cloud", "region")

    cloud: Text | None = setting("The entry of clouds.yaml to build in. Default: the shell's `OS_*`.")
    region: Text | None = setting("The region. Default: that entry's, or without one `OS_REGION_NAME`.")
    image: Text | None = setting("The newest image of this name, for new servers.")
    image_id: Text | None = setting("The same, by id.")
    zones: OneOrMany[Text] = setting("Availability zones to go round. Default: Nova picks.", [])
    volume_zone: Text | None = setting(
        "Cinder's zone for new data volumes, or `any` to let it pick. Default: each server's zone."
    )
    network: NetworkSettings = setting("The network, subnet and router.", NetworkSettings.model_construct())
    ssh: SshSettings = setting("The key, the login, and who may use them.", SshSettings.model_construct())
    server_groups: dict[Text, Policy] = setting(
        "Server groups that several groups or single nodes share.", {}
    )
    config_drive: bool = setting(
        "Give new servers a config drive, where there is no metadata service.", False
    )
    tags: Tags = setting("Tags for servers, ports, floating IPs, the network, the router and balancers.", [])
    metadata: Metadata = setting("Metadata for servers and data volumes.", {})

    def keys_in(self, entry: str) -> list[str]:
        """The lines of an entry of `ssh.authorized_keys`, or of the file that it names."""
        is_file = self.ssh.names_a_file("authorized_keys", entry)
        return [line.strip() for line in (self.file_texts.get(entry, "") if is_file else entry).split("\n")]

    @property
    def authorized_keys(self) -> list[str]:
        lines = (line for entry in self.ssh.authorized_keys for line in self.keys_in(entry))
        return sorted({line for line in lines if line and not line.startswith("#")})
