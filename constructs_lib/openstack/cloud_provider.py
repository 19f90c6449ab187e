"""What the cloud gives a cluster that makes balancers and volumes of its own."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cdktf_cdktf_provider_openstack.identity_application_credential_v3 import IdentityApplicationCredentialV3
from constructs import Construct

from constructs_lib.cloud_provider import CREDENTIAL_NAME
from constructs_lib.consent import VARIABLE
from constructs_lib.openstack.firewall import Peer
from constructs_lib.openstack.machine_group import MachineGroup
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import expression
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.traffic import Cidr, Port

_NODE_PORTS = (Port.tcp(30000, 32767), Port.udp(30000, 32767))
_OTHER_OWNER = (
    "The cluster's application credential belongs to another user, and Keystone shows it to nobody else. "
    "Let that user deploy, or change to `credential: environment`. "
    f"If that user is gone, make a new one with {VARIABLE}={CREDENTIAL_NAME}."
)


class Credential(NamedTuple):
    id: str
    secret: str


class CloudProvider(Construct):
    """Its attributes are tokens, which Terraform fills in from Keystone's catalog."""

    def __init__(self, scope: Construct, id: str, *, site: Site) -> None:
        super().__init__(scope, id)
        self._site = site
        login, key = site.safeguards.login, f"cloud_{address(site.cluster)}"
        typed = "merge(each, {type = service.type})"
        public = f'[for each in service.endpoints : {typed} if each.interface == "public"]'
        expression(
            self, f"{key}_endpoints", f"flatten([for service in {site.safeguards.catalog} : {public}])"
        )

        def found(type: str, attribute: str, *, anywhere: bool = False) -> str:
            here = "" if anywhere else f" && each.region == local.{key}_region"
            return f'[for each in local.{key}_endpoints : each.{attribute} if each.type == "{type}"{here}]'

        regions = f"compact(concat([{login}.region], {found('compute', 'region', anywhere=True)}))"
        self.region = expression(self, f"{key}_region", f'try({regions}[0], "")')
        urls = f"concat({found('identity', 'url')}, {found('identity', 'url', anywhere=True)})"
        self.auth_url = expression(self, f"{key}_auth_url", f'try({urls}[0], "")')
        self.has_octavia = expression(self, f"{key}_octavia", f"length({found('load-balancer', 'url')}) > 0")

    def create_credential(self) -> Credential:
        site, login = self._site, self._site.safeguards.login
        # A user's credentials need distinct names, whatever their projects.
        project = expression(self, f"project_{address(site.cluster)}", f"substr({login}.project_id, 0, 8)")
        credential = IdentityApplicationCredentialV3(
            self,
            "credential",
            name=literal(f"{site.cluster}-cloud-provider-{project}"),
            description=literal(f"The cloud controller and CSI driver of {site.cluster}"),
        )
        owner = expression(self, f"user_{address(site.cluster)}", f"{login}.user_id")
        protection = site.safeguards.protection
        protection.protect(CREDENTIAL_NAME, addressed(self, site.cluster, credential))
        credential.depends_on = [protection.pin(CREDENTIAL_NAME, {"owner": owner}, _OTHER_OWNER)]
        return Credential(credential.id, credential.secret)

    def open_node_ports(self, groups: Sequence[MachineGroup], clients: Iterable[Cidr] = ()) -> None:
        """To the subnet, from which Octavia calls, and to `clients`, whose addresses OVN keeps."""
        peers: list[Peer] = [self._site.network, *sorted(clients)]
        for peer in peers:
            for firewall in dict.fromkeys(group.connections for group in groups):
                for port in _NODE_PORTS:
                    firewall.allow_from(peer, port, "the Services' load balancers")
