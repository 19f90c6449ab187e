"""The bootstrap machine, and the hosting of its config, which holds the cluster's keys."""

from cdktf import TerraformVariable
from constructs import Construct

from constructs_lib.machine import Role
from constructs_lib.openshift.ignition import RUN_PREPARE, Source
from constructs_lib.openstack import MachineGroup, Site
from constructs_lib.roles import ROLES
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, address_of, expression
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks
from constructs_lib.terraform.logical_ids import addressed

from cdktf_cdktf_provider_openstack.images_image_v2 import ImagesImageV2  # isort: skip

_GET_A_TOKEN = (
    "Export a short-lived token for Glance: TF_VAR_bootstrap_token=$(openstack token issue -f value -c id)"
)


class Bootstrap(MachineGroup):
    roles = frozenset({Role.BOOTSTRAP})
    firewall_group = ROLES[Role.BOOTSTRAP].firewall_group


class HostedBootstrapConfig(Construct):
    """`file` as a private Glance image, or at `url`, which may be `env`.

    Terraform uploads the file by its path and keeps only a hash of user data, so neither the content nor
    the token or URL from the environment reaches the state.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        file: str,
        read_by: MachineGroup,
        url: str | None = None,
        ca_file: str | None = None,
    ) -> None:
        super().__init__(scope, id)
        key = f"{address(site.cluster)}_bootstrap"
        Blocks(
            self,
            "paths",
            {"locals": {f"{key}_file": literal(file), f"{key}_ca_file": literal(ca_file or "")}},
        )
        needs = {f"fileexists(local.{key}_file)": f"{file} {RUN_PREPARE}"}
        headers = {}
        if url == "env":
            url = self._secret("bootstrap_url", "Where bootstrap.ign is")
            needs['var.bootstrap_url != ""'] = "Export the URL of bootstrap.ign as TF_VAR_bootstrap_url."
        elif not url:
            url = self._upload(site, key, file)
            headers["X-Auth-Token"] = self._secret(
                "bootstrap_token", "A Keystone token with which the bootstrap reads its config"
            )
            needs['var.bootstrap_token != ""'] = _GET_A_TOKEN
        conditions = condition_blocks(Condition(holds, literal(text)) for holds, text in needs.items())
        for instance in read_by.instances:
            instance.add_override("lifecycle.precondition", conditions)
        self.source = Source(
            url=url,
            sha512=expression(self, f"{key}_sha512", f'try(filesha512(local.{key}_file), "")'),
            headers=headers,
            ca_base64=ca_file
            and expression(self, f"{key}_ca", f"filebase64(pathexpand(local.{key}_ca_file))"),
        )

    def _secret(self, name: str, description: str) -> str:
        variable = TerraformVariable(
            self, name, type="string", default="", sensitive=True, description=description
        )
        return addressed(self, name, variable).string_value

    def _upload(self, site: Site, key: str, file: str) -> str:
        image = ImagesImageV2(
            self,
            "image",
            name=literal(f"{site.cluster}-bootstrap-ignition"),
            local_file_path=literal(file),
            disk_format="raw",
            container_format="bare",
            visibility="private",
        )
        own = address_of(addressed(self, key, image))
        endpoints = (
            f'[for service in {site.safeguards.catalog} : service.endpoints if service.type == "image"][0]'
        )
        is_ours = f'e.interface == "public" && contains([e.region, ""], {own}.region)'
        nearest = f"[for e in {endpoints} : e.url if {is_ours}][0]"
        return expression(
            self, f"{key}_url", f'format("%s%s", replace({nearest}, "/(\\\\/v2)?\\\\/*$/", ""), {own}.file)'
        )
