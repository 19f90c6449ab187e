"""What OpenStack's cloud controller and Cinder's CSI driver are told. Any text may be a token."""

from collections.abc import Mapping
from dataclasses import dataclass

from constructs_lib.secret import Secret

OUTPUT, CREDENTIAL_OUTPUT = "cloud_provider", "cloud_credential"
CREDENTIAL_NAME = "cloud-credential"
"""For consent."""
GIVEN_ID = Secret("TF_VAR_cloud_credential_id", is_word=True)
GIVEN_SECRET = Secret("TF_VAR_cloud_credential_secret", is_word=True)
FOLDER = "/etc/kubestacks/cloud"
"""On control-plane nodes."""
AUTHORITY_FILE = f"{FOLDER}/ca.pem"
STORAGE_CLASS = "cinder-csi"


@dataclass(frozen=True, kw_only=True)
class CloudAccess:
    cluster: str
    """Names the balancers and marks the volumes that the cluster makes."""
    auth_url: str
    region: str
    credential_id: str
    credential_secret: str
    authority: str | None
    """The certificates of a private CA."""
    balancer_options: Mapping[str, str]
    """cloud.conf's `[LoadBalancer]`."""
    volume_options: Mapping[str, str] | None
    """The StorageClass's parameters. None does without the driver."""

    @property
    def ignores_volume_zone(self) -> bool:
        """The driver would otherwise look for nodes in a zone of Cinder's name."""
        return "availability" in (self.volume_options or ())


def cloud_conf(access: CloudAccess, authority_file: str) -> str:
    sections = {
        "Global": {
            "auth-url": access.auth_url,
            "region": access.region,
            "application-credential-id": access.credential_id,
            "application-credential-secret": access.credential_secret,
            **({"ca-file": authority_file} if access.authority else {}),
        },
        "LoadBalancer": access.balancer_options,
        "BlockStorage": {"ignore-volume-az": str(access.ignores_volume_zone).lower()},
    }
    return "".join(
        f"[{name}]\n" + "".join(f'{key} = "{value}"\n' for key, value in options.items())
        for name, options in sections.items()
    )
