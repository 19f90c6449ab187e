"""OpenStack's cloud controller and Cinder's CSI driver."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from stacks.config.fields import CidrText, OneOrMany, Section, Switchable, Text, matching, on_or_off, setting
from stacks.config.secret_fields import Url

# These end up between quotes in templates that escape nothing.
_Name = Annotated[Text, matching(r"\w[\w .:@/+-]*", "a plain name", "use letters, digits, spaces and `._-`")]


class ServiceBalancerSettings(Switchable):
    provider: _Name | None = setting(
        "Octavia's provider. Default: that of the API's or ingress's balancer, or else `amphora`."
    )
    floating_ip: bool | None = setting(
        "Whether they get one. Default: true if `network` names an external one."
    )
    allow_from: OneOrMany[CidrText] = setting(
        "With OVN, who may reach the Services and so every NodePort.", []
    )


class StorageClassSettings(Switchable):
    type: _Name | None = setting("Cinder's volume type. Default: the cloud's.")
    zone: _Name | None = setting("Cinder's zone. Default: `volume_zone`, or else that of the pod's node.")


class CloudProviderSettings(Section):
    paths = texts = ("ca_file",)

    name: Text | None = setting(
        "The cluster's name on the balancers and volumes that it makes. Default: `name`."
    )
    credential: Literal["create", "environment"] = setting(
        "Make an application credential, or take `TF_VAR_cloud_credential_id` and `..._secret`.",
        "create",
    )
    auth_url: Url | None = setting("Keystone, as the nodes reach it. Default: its public endpoint.")
    ca_file: str | None = setting("The certificates of the cloud's private CA.", min_length=1)
    load_balancers: Annotated[
        ServiceBalancerSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=ServiceBalancerSettings | bool | None),
    ] = setting(
        "False, or the details, of the balancers for Services. Off where the cloud has no Octavia.",
        ServiceBalancerSettings.model_construct(),
    )
    volumes: Annotated[
        StorageClassSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=StorageClassSettings | bool | None),
    ] = setting("False, or the details, of the default StorageClass.", StorageClassSettings.model_construct())

    def shortened(self, written: dict[str, Any]) -> Any:
        return {key: False if value is None else value for key, value in written.items()} or True


CLOUD_PROVIDER = "True, or the details, for OpenStack's cloud controller and Cinder's CSI driver."
