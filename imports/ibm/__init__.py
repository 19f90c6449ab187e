from pkgutil import extend_path
__path__ = extend_path(__path__, __name__)

import abc
import builtins
import datetime
import enum
import typing

import jsii
import publication
import typing_extensions

import typeguard
from importlib.metadata import version as _metadata_package_version
TYPEGUARD_MAJOR_VERSION = int(_metadata_package_version('typeguard').split('.')[0])

def check_type(argname: str, value: object, expected_type: typing.Any) -> typing.Any:
    if TYPEGUARD_MAJOR_VERSION <= 2:
        return typeguard.check_type(argname=argname, value=value, expected_type=expected_type) # type:ignore
    else:
        if isinstance(value, jsii._reference_map.InterfaceDynamicProxy): # pyright: ignore [reportAttributeAccessIssue]
           pass
        else:
            if TYPEGUARD_MAJOR_VERSION == 3:
                typeguard.config.collection_check_strategy = typeguard.CollectionCheckStrategy.ALL_ITEMS # type:ignore
                typeguard.check_type(value=value, expected_type=expected_type) # type:ignore
            else:
                typeguard.check_type(value=value, expected_type=expected_type, collection_check_strategy=typeguard.CollectionCheckStrategy.ALL_ITEMS) # type:ignore

from ._jsii import *

__all__ = [
    "container_addons",
    "container_vpc_cluster",
    "container_vpc_worker_pool",
    "data_ibm_container_addons",
    "data_ibm_container_cluster_config",
    "data_ibm_container_cluster_versions",
    "data_ibm_iam_account_settings",
    "data_ibm_is_security_group",
    "data_ibm_is_subnet",
    "data_ibm_is_vpc",
    "data_ibm_kms_key",
    "data_ibm_resource_group",
    "data_ibm_resource_instance",
    "iam_authorization_policy",
    "is_network_acl",
    "is_public_gateway",
    "is_security_group",
    "is_security_group_rule",
    "is_subnet",
    "is_subnet_public_gateway_attachment",
    "is_vpc",
    "is_vpc_address_prefix",
    "kms_key",
    "kms_key_policies",
    "kms_key_rings",
    "provider",
    "resource_group",
    "resource_instance",
    "resource_tag",
]

publication.publish()

# Loading modules to ensure their types are registered with the jsii runtime library
