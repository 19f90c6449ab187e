r'''
# `provider`

Refer to the Terraform Registry for docs: [`ibm`](https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs).
'''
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

from .._jsii import *

import cdktf as _cdktf_9a9027ec
import constructs as _constructs_77d1e7e8


class IbmProvider(
    _cdktf_9a9027ec.TerraformProvider,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.provider.IbmProvider",
):
    '''Represents a {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs ibm}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id: builtins.str,
        *,
        alias: typing.Optional[builtins.str] = None,
        bluemix_api_key: typing.Optional[builtins.str] = None,
        bluemix_timeout: typing.Optional[jsii.Number] = None,
        endpoints_file_path: typing.Optional[builtins.str] = None,
        function_namespace: typing.Optional[builtins.str] = None,
        generation: typing.Optional[jsii.Number] = None,
        iaas_classic_api_key: typing.Optional[builtins.str] = None,
        iaas_classic_endpoint_url: typing.Optional[builtins.str] = None,
        iaas_classic_timeout: typing.Optional[jsii.Number] = None,
        iaas_classic_username: typing.Optional[builtins.str] = None,
        iam_profile_id: typing.Optional[builtins.str] = None,
        iam_profile_name: typing.Optional[builtins.str] = None,
        iam_refresh_token: typing.Optional[builtins.str] = None,
        iam_token: typing.Optional[builtins.str] = None,
        ibmcloud_account_id: typing.Optional[builtins.str] = None,
        ibmcloud_api_key: typing.Optional[builtins.str] = None,
        ibmcloud_timeout: typing.Optional[jsii.Number] = None,
        max_retries: typing.Optional[jsii.Number] = None,
        private_endpoint_type: typing.Optional[builtins.str] = None,
        region: typing.Optional[builtins.str] = None,
        resource_group: typing.Optional[builtins.str] = None,
        riaas_endpoint: typing.Optional[builtins.str] = None,
        softlayer_api_key: typing.Optional[builtins.str] = None,
        softlayer_endpoint_url: typing.Optional[builtins.str] = None,
        softlayer_timeout: typing.Optional[jsii.Number] = None,
        softlayer_username: typing.Optional[builtins.str] = None,
        visibility: typing.Optional[builtins.str] = None,
        zone: typing.Optional[builtins.str] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs ibm} Resource.

        :param scope: The scope in which to define this construct.
        :param id: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#alias IbmProvider#alias}
        :param bluemix_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_api_key IbmProvider#bluemix_api_key}.
        :param bluemix_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_timeout IbmProvider#bluemix_timeout}.
        :param endpoints_file_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#endpoints_file_path IbmProvider#endpoints_file_path}.
        :param function_namespace: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#function_namespace IbmProvider#function_namespace}.
        :param generation: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#generation IbmProvider#generation}.
        :param iaas_classic_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_api_key IbmProvider#iaas_classic_api_key}.
        :param iaas_classic_endpoint_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_endpoint_url IbmProvider#iaas_classic_endpoint_url}.
        :param iaas_classic_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_timeout IbmProvider#iaas_classic_timeout}.
        :param iaas_classic_username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_username IbmProvider#iaas_classic_username}.
        :param iam_profile_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_id IbmProvider#iam_profile_id}.
        :param iam_profile_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_name IbmProvider#iam_profile_name}.
        :param iam_refresh_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_refresh_token IbmProvider#iam_refresh_token}.
        :param iam_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_token IbmProvider#iam_token}.
        :param ibmcloud_account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_account_id IbmProvider#ibmcloud_account_id}.
        :param ibmcloud_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_api_key IbmProvider#ibmcloud_api_key}.
        :param ibmcloud_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_timeout IbmProvider#ibmcloud_timeout}.
        :param max_retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#max_retries IbmProvider#max_retries}.
        :param private_endpoint_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#private_endpoint_type IbmProvider#private_endpoint_type}.
        :param region: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#region IbmProvider#region}.
        :param resource_group: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#resource_group IbmProvider#resource_group}.
        :param riaas_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#riaas_endpoint IbmProvider#riaas_endpoint}.
        :param softlayer_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_api_key IbmProvider#softlayer_api_key}.
        :param softlayer_endpoint_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_endpoint_url IbmProvider#softlayer_endpoint_url}.
        :param softlayer_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_timeout IbmProvider#softlayer_timeout}.
        :param softlayer_username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_username IbmProvider#softlayer_username}.
        :param visibility: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#visibility IbmProvider#visibility}.
        :param zone: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#zone IbmProvider#zone}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__132ce85dd46ab62bcf66d9990c2c148f7eed96445ad51022707a2d25f048f940)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
        config = IbmProviderConfig(
            alias=alias,
            bluemix_api_key=bluemix_api_key,
            bluemix_timeout=bluemix_timeout,
            endpoints_file_path=endpoints_file_path,
            function_namespace=function_namespace,
            generation=generation,
            iaas_classic_api_key=iaas_classic_api_key,
            iaas_classic_endpoint_url=iaas_classic_endpoint_url,
            iaas_classic_timeout=iaas_classic_timeout,
            iaas_classic_username=iaas_classic_username,
            iam_profile_id=iam_profile_id,
            iam_profile_name=iam_profile_name,
            iam_refresh_token=iam_refresh_token,
            iam_token=iam_token,
            ibmcloud_account_id=ibmcloud_account_id,
            ibmcloud_api_key=ibmcloud_api_key,
            ibmcloud_timeout=ibmcloud_timeout,
            max_retries=max_retries,
            private_endpoint_type=private_endpoint_type,
            region=region,
            resource_group=resource_group,
            riaas_endpoint=riaas_endpoint,
            softlayer_api_key=softlayer_api_key,
            softlayer_endpoint_url=softlayer_endpoint_url,
            softlayer_timeout=softlayer_timeout,
            softlayer_username=softlayer_username,
            visibility=visibility,
            zone=zone,
        )

        jsii.create(self.__class__, self, [scope, id, config])

    @jsii.member(jsii_name="generateConfigForImport")
    @builtins.classmethod
    def generate_config_for_import(
        cls,
        scope: _constructs_77d1e7e8.Construct,
        import_to_id: builtins.str,
        import_from_id: builtins.str,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    ) -> _cdktf_9a9027ec.ImportableResource:
        '''Generates CDKTF code for importing a IbmProvider resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the IbmProvider to import.
        :param import_from_id: The id of the existing IbmProvider that should be imported. Refer to the {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the IbmProvider to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f531ef9949a64d90366b114ebe80db85ca9eff8bdda375e64f0e501f6ab4fd9a)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="resetAlias")
    def reset_alias(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAlias", []))

    @jsii.member(jsii_name="resetBluemixApiKey")
    def reset_bluemix_api_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBluemixApiKey", []))

    @jsii.member(jsii_name="resetBluemixTimeout")
    def reset_bluemix_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBluemixTimeout", []))

    @jsii.member(jsii_name="resetEndpointsFilePath")
    def reset_endpoints_file_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEndpointsFilePath", []))

    @jsii.member(jsii_name="resetFunctionNamespace")
    def reset_function_namespace(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFunctionNamespace", []))

    @jsii.member(jsii_name="resetGeneration")
    def reset_generation(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetGeneration", []))

    @jsii.member(jsii_name="resetIaasClassicApiKey")
    def reset_iaas_classic_api_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIaasClassicApiKey", []))

    @jsii.member(jsii_name="resetIaasClassicEndpointUrl")
    def reset_iaas_classic_endpoint_url(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIaasClassicEndpointUrl", []))

    @jsii.member(jsii_name="resetIaasClassicTimeout")
    def reset_iaas_classic_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIaasClassicTimeout", []))

    @jsii.member(jsii_name="resetIaasClassicUsername")
    def reset_iaas_classic_username(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIaasClassicUsername", []))

    @jsii.member(jsii_name="resetIamProfileId")
    def reset_iam_profile_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIamProfileId", []))

    @jsii.member(jsii_name="resetIamProfileName")
    def reset_iam_profile_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIamProfileName", []))

    @jsii.member(jsii_name="resetIamRefreshToken")
    def reset_iam_refresh_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIamRefreshToken", []))

    @jsii.member(jsii_name="resetIamToken")
    def reset_iam_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIamToken", []))

    @jsii.member(jsii_name="resetIbmcloudAccountId")
    def reset_ibmcloud_account_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIbmcloudAccountId", []))

    @jsii.member(jsii_name="resetIbmcloudApiKey")
    def reset_ibmcloud_api_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIbmcloudApiKey", []))

    @jsii.member(jsii_name="resetIbmcloudTimeout")
    def reset_ibmcloud_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIbmcloudTimeout", []))

    @jsii.member(jsii_name="resetMaxRetries")
    def reset_max_retries(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMaxRetries", []))

    @jsii.member(jsii_name="resetPrivateEndpointType")
    def reset_private_endpoint_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPrivateEndpointType", []))

    @jsii.member(jsii_name="resetRegion")
    def reset_region(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRegion", []))

    @jsii.member(jsii_name="resetResourceGroup")
    def reset_resource_group(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetResourceGroup", []))

    @jsii.member(jsii_name="resetRiaasEndpoint")
    def reset_riaas_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRiaasEndpoint", []))

    @jsii.member(jsii_name="resetSoftlayerApiKey")
    def reset_softlayer_api_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSoftlayerApiKey", []))

    @jsii.member(jsii_name="resetSoftlayerEndpointUrl")
    def reset_softlayer_endpoint_url(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSoftlayerEndpointUrl", []))

    @jsii.member(jsii_name="resetSoftlayerTimeout")
    def reset_softlayer_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSoftlayerTimeout", []))

    @jsii.member(jsii_name="resetSoftlayerUsername")
    def reset_softlayer_username(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSoftlayerUsername", []))

    @jsii.member(jsii_name="resetVisibility")
    def reset_visibility(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVisibility", []))

    @jsii.member(jsii_name="resetZone")
    def reset_zone(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetZone", []))

    @jsii.member(jsii_name="synthesizeAttributes")
    def _synthesize_attributes(self) -> typing.Mapping[builtins.str, typing.Any]:
        return typing.cast(typing.Mapping[builtins.str, typing.Any], jsii.invoke(self, "synthesizeAttributes", []))

    @jsii.member(jsii_name="synthesizeHclAttributes")
    def _synthesize_hcl_attributes(self) -> typing.Mapping[builtins.str, typing.Any]:
        return typing.cast(typing.Mapping[builtins.str, typing.Any], jsii.invoke(self, "synthesizeHclAttributes", []))

    @jsii.python.classproperty
    @jsii.member(jsii_name="tfResourceType")
    def TF_RESOURCE_TYPE(cls) -> builtins.str:
        return typing.cast(builtins.str, jsii.sget(cls, "tfResourceType"))

    @builtins.property
    @jsii.member(jsii_name="aliasInput")
    def alias_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "aliasInput"))

    @builtins.property
    @jsii.member(jsii_name="bluemixApiKeyInput")
    def bluemix_api_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "bluemixApiKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="bluemixTimeoutInput")
    def bluemix_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "bluemixTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="endpointsFilePathInput")
    def endpoints_file_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpointsFilePathInput"))

    @builtins.property
    @jsii.member(jsii_name="functionNamespaceInput")
    def function_namespace_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "functionNamespaceInput"))

    @builtins.property
    @jsii.member(jsii_name="generationInput")
    def generation_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "generationInput"))

    @builtins.property
    @jsii.member(jsii_name="iaasClassicApiKeyInput")
    def iaas_classic_api_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicApiKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="iaasClassicEndpointUrlInput")
    def iaas_classic_endpoint_url_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicEndpointUrlInput"))

    @builtins.property
    @jsii.member(jsii_name="iaasClassicTimeoutInput")
    def iaas_classic_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iaasClassicTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="iaasClassicUsernameInput")
    def iaas_classic_username_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicUsernameInput"))

    @builtins.property
    @jsii.member(jsii_name="iamProfileIdInput")
    def iam_profile_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamProfileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="iamProfileNameInput")
    def iam_profile_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamProfileNameInput"))

    @builtins.property
    @jsii.member(jsii_name="iamRefreshTokenInput")
    def iam_refresh_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamRefreshTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="iamTokenInput")
    def iam_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="ibmcloudAccountIdInput")
    def ibmcloud_account_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ibmcloudAccountIdInput"))

    @builtins.property
    @jsii.member(jsii_name="ibmcloudApiKeyInput")
    def ibmcloud_api_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ibmcloudApiKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="ibmcloudTimeoutInput")
    def ibmcloud_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "ibmcloudTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="maxRetriesInput")
    def max_retries_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetriesInput"))

    @builtins.property
    @jsii.member(jsii_name="privateEndpointTypeInput")
    def private_endpoint_type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "privateEndpointTypeInput"))

    @builtins.property
    @jsii.member(jsii_name="regionInput")
    def region_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "regionInput"))

    @builtins.property
    @jsii.member(jsii_name="resourceGroupInput")
    def resource_group_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "resourceGroupInput"))

    @builtins.property
    @jsii.member(jsii_name="riaasEndpointInput")
    def riaas_endpoint_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "riaasEndpointInput"))

    @builtins.property
    @jsii.member(jsii_name="softlayerApiKeyInput")
    def softlayer_api_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerApiKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="softlayerEndpointUrlInput")
    def softlayer_endpoint_url_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerEndpointUrlInput"))

    @builtins.property
    @jsii.member(jsii_name="softlayerTimeoutInput")
    def softlayer_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "softlayerTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="softlayerUsernameInput")
    def softlayer_username_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerUsernameInput"))

    @builtins.property
    @jsii.member(jsii_name="visibilityInput")
    def visibility_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "visibilityInput"))

    @builtins.property
    @jsii.member(jsii_name="zoneInput")
    def zone_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "zoneInput"))

    @builtins.property
    @jsii.member(jsii_name="alias")
    def alias(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "alias"))

    @alias.setter
    def alias(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__09ad28e42679bb633267b0f35c1362af71a8655a145c10c81182973d9eab6086)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "alias", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="bluemixApiKey")
    def bluemix_api_key(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "bluemixApiKey"))

    @bluemix_api_key.setter
    def bluemix_api_key(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b16d84f3a376ef2c27a17be7211bb10a1a3ad1c1d9007326b686f79fc4a798ed)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bluemixApiKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="bluemixTimeout")
    def bluemix_timeout(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "bluemixTimeout"))

    @bluemix_timeout.setter
    def bluemix_timeout(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f0d223769745c647e000a48873d611238742bab9cb35b178e0650ec88e7bb45c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bluemixTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="endpointsFilePath")
    def endpoints_file_path(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpointsFilePath"))

    @endpoints_file_path.setter
    def endpoints_file_path(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5eb419245e2be70ed23277bbc89c2476ee630880fcbd935a06f6603ac45a6466)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "endpointsFilePath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="functionNamespace")
    def function_namespace(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "functionNamespace"))

    @function_namespace.setter
    def function_namespace(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4b2e7d1de50c82490e6e06cc45d181c7de5b482cb1e3aa11817548047486ee58)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "functionNamespace", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="generation")
    def generation(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "generation"))

    @generation.setter
    def generation(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e117ed99eaf4cd108ef8aa11ca5642bab4bb67e1b0ae5a3590f07478bdb0a8d3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "generation", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iaasClassicApiKey")
    def iaas_classic_api_key(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicApiKey"))

    @iaas_classic_api_key.setter
    def iaas_classic_api_key(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__62af07fa3c58178bb846393a447f5863d694447067b9b78cf71b7a4cbb11bfd9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iaasClassicApiKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iaasClassicEndpointUrl")
    def iaas_classic_endpoint_url(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicEndpointUrl"))

    @iaas_classic_endpoint_url.setter
    def iaas_classic_endpoint_url(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e8de0384ca3eb5a24e249f7b0bbdcd9cd5cd3028d4af34f9a6283d2a4efcc4da)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iaasClassicEndpointUrl", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iaasClassicTimeout")
    def iaas_classic_timeout(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iaasClassicTimeout"))

    @iaas_classic_timeout.setter
    def iaas_classic_timeout(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a2f37d406a5032af4b5f9164b62031317028dafc25632bd8fe0ca8be5dae3ffa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iaasClassicTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iaasClassicUsername")
    def iaas_classic_username(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iaasClassicUsername"))

    @iaas_classic_username.setter
    def iaas_classic_username(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7800a2f9ff76d0d07d6dfe1a71d28d44376837c04ba93c724f257e78b42416aa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iaasClassicUsername", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iamProfileId")
    def iam_profile_id(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamProfileId"))

    @iam_profile_id.setter
    def iam_profile_id(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e2c28df479e42ee9618b90138f04d00449d091e117a292ffed61397ac7a477e6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iamProfileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iamProfileName")
    def iam_profile_name(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamProfileName"))

    @iam_profile_name.setter
    def iam_profile_name(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a6e5c20ac271a8169180855e4c03c4acc239f28266b52dc1b095ecfe791dd590)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iamProfileName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iamRefreshToken")
    def iam_refresh_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamRefreshToken"))

    @iam_refresh_token.setter
    def iam_refresh_token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6161b116ad8571648b498a55ac729471e6aee8912378cd61aca63b376dc25d47)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iamRefreshToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iamToken")
    def iam_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "iamToken"))

    @iam_token.setter
    def iam_token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c40301274137f845936ef8362af43180cf83688e9fd6bf336758ee75930b2448)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iamToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ibmcloudAccountId")
    def ibmcloud_account_id(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ibmcloudAccountId"))

    @ibmcloud_account_id.setter
    def ibmcloud_account_id(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2226473f36564e6829f96dd62c2818c2c9f0f0f3f10def383d91e4268ca57a9d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ibmcloudAccountId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ibmcloudApiKey")
    def ibmcloud_api_key(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ibmcloudApiKey"))

    @ibmcloud_api_key.setter
    def ibmcloud_api_key(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ba4f596d7814318aa89e1f2539a4388325b618b35dd0062a239a3a9f54f0af28)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ibmcloudApiKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ibmcloudTimeout")
    def ibmcloud_timeout(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "ibmcloudTimeout"))

    @ibmcloud_timeout.setter
    def ibmcloud_timeout(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2b861ff9722aef62b96ea855b5b323de6c2a5b8764aa2392e797c8c6acff6632)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ibmcloudTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="maxRetries")
    def max_retries(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetries"))

    @max_retries.setter
    def max_retries(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1e2c8ebe7563b7bd67353c4f93082f625e94b96032f9d2383c3f7b79686b4701)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "maxRetries", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="privateEndpointType")
    def private_endpoint_type(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "privateEndpointType"))

    @private_endpoint_type.setter
    def private_endpoint_type(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b002f37b83f107bf8fe59293c14360404ec8c5fd53b7e11e8790723855f24fb1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "privateEndpointType", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="region")
    def region(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "region"))

    @region.setter
    def region(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__32aee129c702d414dc13d52104bc18e3f789a109775d4b8756f9c090f34a2fc5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "region", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="resourceGroup")
    def resource_group(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "resourceGroup"))

    @resource_group.setter
    def resource_group(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__215fad3436c82753bd9ceb394181b8e90eb5f904ed08e99783d39aa8f4cbe05b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "resourceGroup", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="riaasEndpoint")
    def riaas_endpoint(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "riaasEndpoint"))

    @riaas_endpoint.setter
    def riaas_endpoint(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ff2cb2184572f590b279037b1e6e8b563a2e0107eb19346ad941966271226167)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "riaasEndpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="softlayerApiKey")
    def softlayer_api_key(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerApiKey"))

    @softlayer_api_key.setter
    def softlayer_api_key(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__605f512cc3d7ead3c7227442ee4919e0feae2f6d17aa0f478a24e0e2308864f3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "softlayerApiKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="softlayerEndpointUrl")
    def softlayer_endpoint_url(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerEndpointUrl"))

    @softlayer_endpoint_url.setter
    def softlayer_endpoint_url(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__78e287e9bd161ddcb0848f0fa54e561fa56f8e411d475cb3d86ea3f7ca51031e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "softlayerEndpointUrl", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="softlayerTimeout")
    def softlayer_timeout(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "softlayerTimeout"))

    @softlayer_timeout.setter
    def softlayer_timeout(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4dd89fe55582ed8af59797505b8fb5f453f7953d3ef03ec4d0bd31bbdaaa38fa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "softlayerTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="softlayerUsername")
    def softlayer_username(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "softlayerUsername"))

    @softlayer_username.setter
    def softlayer_username(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eeb5202020de1c15d664d421e033b1ed1486dc80222585cf7407ce01cbbbf9b2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "softlayerUsername", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="visibility")
    def visibility(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "visibility"))

    @visibility.setter
    def visibility(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c4a7ab614e97d3485207b4e6af40ac88ee53f75213995a5c04fe2b71b8add698)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "visibility", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="zone")
    def zone(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "zone"))

    @zone.setter
    def zone(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bf66d1aa015c9c5c7a5c135b06190079ab6345f33ce1b4d5a551d6cbd1bfa292)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "zone", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.provider.IbmProviderConfig",
    jsii_struct_bases=[],
    name_mapping={
        "alias": "alias",
        "bluemix_api_key": "bluemixApiKey",
        "bluemix_timeout": "bluemixTimeout",
        "endpoints_file_path": "endpointsFilePath",
        "function_namespace": "functionNamespace",
        "generation": "generation",
        "iaas_classic_api_key": "iaasClassicApiKey",
        "iaas_classic_endpoint_url": "iaasClassicEndpointUrl",
        "iaas_classic_timeout": "iaasClassicTimeout",
        "iaas_classic_username": "iaasClassicUsername",
        "iam_profile_id": "iamProfileId",
        "iam_profile_name": "iamProfileName",
        "iam_refresh_token": "iamRefreshToken",
        "iam_token": "iamToken",
        "ibmcloud_account_id": "ibmcloudAccountId",
        "ibmcloud_api_key": "ibmcloudApiKey",
        "ibmcloud_timeout": "ibmcloudTimeout",
        "max_retries": "maxRetries",
        "private_endpoint_type": "privateEndpointType",
        "region": "region",
        "resource_group": "resourceGroup",
        "riaas_endpoint": "riaasEndpoint",
        "softlayer_api_key": "softlayerApiKey",
        "softlayer_endpoint_url": "softlayerEndpointUrl",
        "softlayer_timeout": "softlayerTimeout",
        "softlayer_username": "softlayerUsername",
        "visibility": "visibility",
        "zone": "zone",
    },
)
class IbmProviderConfig:
    def __init__(
        self,
        *,
        alias: typing.Optional[builtins.str] = None,
        bluemix_api_key: typing.Optional[builtins.str] = None,
        bluemix_timeout: typing.Optional[jsii.Number] = None,
        endpoints_file_path: typing.Optional[builtins.str] = None,
        function_namespace: typing.Optional[builtins.str] = None,
        generation: typing.Optional[jsii.Number] = None,
        iaas_classic_api_key: typing.Optional[builtins.str] = None,
        iaas_classic_endpoint_url: typing.Optional[builtins.str] = None,
        iaas_classic_timeout: typing.Optional[jsii.Number] = None,
        iaas_classic_username: typing.Optional[builtins.str] = None,
        iam_profile_id: typing.Optional[builtins.str] = None,
        iam_profile_name: typing.Optional[builtins.str] = None,
        iam_refresh_token: typing.Optional[builtins.str] = None,
        iam_token: typing.Optional[builtins.str] = None,
        ibmcloud_account_id: typing.Optional[builtins.str] = None,
        ibmcloud_api_key: typing.Optional[builtins.str] = None,
        ibmcloud_timeout: typing.Optional[jsii.Number] = None,
        max_retries: typing.Optional[jsii.Number] = None,
        private_endpoint_type: typing.Optional[builtins.str] = None,
        region: typing.Optional[builtins.str] = None,
        resource_group: typing.Optional[builtins.str] = None,
        riaas_endpoint: typing.Optional[builtins.str] = None,
        softlayer_api_key: typing.Optional[builtins.str] = None,
        softlayer_endpoint_url: typing.Optional[builtins.str] = None,
        softlayer_timeout: typing.Optional[jsii.Number] = None,
        softlayer_username: typing.Optional[builtins.str] = None,
        visibility: typing.Optional[builtins.str] = None,
        zone: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#alias IbmProvider#alias}
        :param bluemix_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_api_key IbmProvider#bluemix_api_key}.
        :param bluemix_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_timeout IbmProvider#bluemix_timeout}.
        :param endpoints_file_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#endpoints_file_path IbmProvider#endpoints_file_path}.
        :param function_namespace: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#function_namespace IbmProvider#function_namespace}.
        :param generation: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#generation IbmProvider#generation}.
        :param iaas_classic_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_api_key IbmProvider#iaas_classic_api_key}.
        :param iaas_classic_endpoint_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_endpoint_url IbmProvider#iaas_classic_endpoint_url}.
        :param iaas_classic_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_timeout IbmProvider#iaas_classic_timeout}.
        :param iaas_classic_username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_username IbmProvider#iaas_classic_username}.
        :param iam_profile_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_id IbmProvider#iam_profile_id}.
        :param iam_profile_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_name IbmProvider#iam_profile_name}.
        :param iam_refresh_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_refresh_token IbmProvider#iam_refresh_token}.
        :param iam_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_token IbmProvider#iam_token}.
        :param ibmcloud_account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_account_id IbmProvider#ibmcloud_account_id}.
        :param ibmcloud_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_api_key IbmProvider#ibmcloud_api_key}.
        :param ibmcloud_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_timeout IbmProvider#ibmcloud_timeout}.
        :param max_retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#max_retries IbmProvider#max_retries}.
        :param private_endpoint_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#private_endpoint_type IbmProvider#private_endpoint_type}.
        :param region: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#region IbmProvider#region}.
        :param resource_group: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#resource_group IbmProvider#resource_group}.
        :param riaas_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#riaas_endpoint IbmProvider#riaas_endpoint}.
        :param softlayer_api_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_api_key IbmProvider#softlayer_api_key}.
        :param softlayer_endpoint_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_endpoint_url IbmProvider#softlayer_endpoint_url}.
        :param softlayer_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_timeout IbmProvider#softlayer_timeout}.
        :param softlayer_username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_username IbmProvider#softlayer_username}.
        :param visibility: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#visibility IbmProvider#visibility}.
        :param zone: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#zone IbmProvider#zone}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__40a0f7c42297a3af5572c9734306a1f79b530b67f99862d07b8f57c41749899a)
            check_type(argname="argument alias", value=alias, expected_type=type_hints["alias"])
            check_type(argname="argument bluemix_api_key", value=bluemix_api_key, expected_type=type_hints["bluemix_api_key"])
            check_type(argname="argument bluemix_timeout", value=bluemix_timeout, expected_type=type_hints["bluemix_timeout"])
            check_type(argname="argument endpoints_file_path", value=endpoints_file_path, expected_type=type_hints["endpoints_file_path"])
            check_type(argname="argument function_namespace", value=function_namespace, expected_type=type_hints["function_namespace"])
            check_type(argname="argument generation", value=generation, expected_type=type_hints["generation"])
            check_type(argname="argument iaas_classic_api_key", value=iaas_classic_api_key, expected_type=type_hints["iaas_classic_api_key"])
            check_type(argname="argument iaas_classic_endpoint_url", value=iaas_classic_endpoint_url, expected_type=type_hints["iaas_classic_endpoint_url"])
            check_type(argname="argument iaas_classic_timeout", value=iaas_classic_timeout, expected_type=type_hints["iaas_classic_timeout"])
            check_type(argname="argument iaas_classic_username", value=iaas_classic_username, expected_type=type_hints["iaas_classic_username"])
            check_type(argname="argument iam_profile_id", value=iam_profile_id, expected_type=type_hints["iam_profile_id"])
            check_type(argname="argument iam_profile_name", value=iam_profile_name, expected_type=type_hints["iam_profile_name"])
            check_type(argname="argument iam_refresh_token", value=iam_refresh_token, expected_type=type_hints["iam_refresh_token"])
            check_type(argname="argument iam_token", value=iam_token, expected_type=type_hints["iam_token"])
            check_type(argname="argument ibmcloud_account_id", value=ibmcloud_account_id, expected_type=type_hints["ibmcloud_account_id"])
            check_type(argname="argument ibmcloud_api_key", value=ibmcloud_api_key, expected_type=type_hints["ibmcloud_api_key"])
            check_type(argname="argument ibmcloud_timeout", value=ibmcloud_timeout, expected_type=type_hints["ibmcloud_timeout"])
            check_type(argname="argument max_retries", value=max_retries, expected_type=type_hints["max_retries"])
            check_type(argname="argument private_endpoint_type", value=private_endpoint_type, expected_type=type_hints["private_endpoint_type"])
            check_type(argname="argument region", value=region, expected_type=type_hints["region"])
            check_type(argname="argument resource_group", value=resource_group, expected_type=type_hints["resource_group"])
            check_type(argname="argument riaas_endpoint", value=riaas_endpoint, expected_type=type_hints["riaas_endpoint"])
            check_type(argname="argument softlayer_api_key", value=softlayer_api_key, expected_type=type_hints["softlayer_api_key"])
            check_type(argname="argument softlayer_endpoint_url", value=softlayer_endpoint_url, expected_type=type_hints["softlayer_endpoint_url"])
            check_type(argname="argument softlayer_timeout", value=softlayer_timeout, expected_type=type_hints["softlayer_timeout"])
            check_type(argname="argument softlayer_username", value=softlayer_username, expected_type=type_hints["softlayer_username"])
            check_type(argname="argument visibility", value=visibility, expected_type=type_hints["visibility"])
            check_type(argname="argument zone", value=zone, expected_type=type_hints["zone"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if alias is not None:
            self._values["alias"] = alias
        if bluemix_api_key is not None:
            self._values["bluemix_api_key"] = bluemix_api_key
        if bluemix_timeout is not None:
            self._values["bluemix_timeout"] = bluemix_timeout
        if endpoints_file_path is not None:
            self._values["endpoints_file_path"] = endpoints_file_path
        if function_namespace is not None:
            self._values["function_namespace"] = function_namespace
        if generation is not None:
            self._values["generation"] = generation
        if iaas_classic_api_key is not None:
            self._values["iaas_classic_api_key"] = iaas_classic_api_key
        if iaas_classic_endpoint_url is not None:
            self._values["iaas_classic_endpoint_url"] = iaas_classic_endpoint_url
        if iaas_classic_timeout is not None:
            self._values["iaas_classic_timeout"] = iaas_classic_timeout
        if iaas_classic_username is not None:
            self._values["iaas_classic_username"] = iaas_classic_username
        if iam_profile_id is not None:
            self._values["iam_profile_id"] = iam_profile_id
        if iam_profile_name is not None:
            self._values["iam_profile_name"] = iam_profile_name
        if iam_refresh_token is not None:
            self._values["iam_refresh_token"] = iam_refresh_token
        if iam_token is not None:
            self._values["iam_token"] = iam_token
        if ibmcloud_account_id is not None:
            self._values["ibmcloud_account_id"] = ibmcloud_account_id
        if ibmcloud_api_key is not None:
            self._values["ibmcloud_api_key"] = ibmcloud_api_key
        if ibmcloud_timeout is not None:
            self._values["ibmcloud_timeout"] = ibmcloud_timeout
        if max_retries is not None:
            self._values["max_retries"] = max_retries
        if private_endpoint_type is not None:
            self._values["private_endpoint_type"] = private_endpoint_type
        if region is not None:
            self._values["region"] = region
        if resource_group is not None:
            self._values["resource_group"] = resource_group
        if riaas_endpoint is not None:
            self._values["riaas_endpoint"] = riaas_endpoint
        if softlayer_api_key is not None:
            self._values["softlayer_api_key"] = softlayer_api_key
        if softlayer_endpoint_url is not None:
            self._values["softlayer_endpoint_url"] = softlayer_endpoint_url
        if softlayer_timeout is not None:
            self._values["softlayer_timeout"] = softlayer_timeout
        if softlayer_username is not None:
            self._values["softlayer_username"] = softlayer_username
        if visibility is not None:
            self._values["visibility"] = visibility
        if zone is not None:
            self._values["zone"] = zone

    @builtins.property
    def alias(self) -> typing.Optional[builtins.str]:
        '''Alias name.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#alias IbmProvider#alias}
        '''
        result = self._values.get("alias")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def bluemix_api_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_api_key IbmProvider#bluemix_api_key}.'''
        result = self._values.get("bluemix_api_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def bluemix_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#bluemix_timeout IbmProvider#bluemix_timeout}.'''
        result = self._values.get("bluemix_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def endpoints_file_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#endpoints_file_path IbmProvider#endpoints_file_path}.'''
        result = self._values.get("endpoints_file_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def function_namespace(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#function_namespace IbmProvider#function_namespace}.'''
        result = self._values.get("function_namespace")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def generation(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#generation IbmProvider#generation}.'''
        result = self._values.get("generation")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def iaas_classic_api_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_api_key IbmProvider#iaas_classic_api_key}.'''
        result = self._values.get("iaas_classic_api_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iaas_classic_endpoint_url(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_endpoint_url IbmProvider#iaas_classic_endpoint_url}.'''
        result = self._values.get("iaas_classic_endpoint_url")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iaas_classic_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_timeout IbmProvider#iaas_classic_timeout}.'''
        result = self._values.get("iaas_classic_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def iaas_classic_username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iaas_classic_username IbmProvider#iaas_classic_username}.'''
        result = self._values.get("iaas_classic_username")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iam_profile_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_id IbmProvider#iam_profile_id}.'''
        result = self._values.get("iam_profile_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iam_profile_name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_profile_name IbmProvider#iam_profile_name}.'''
        result = self._values.get("iam_profile_name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iam_refresh_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_refresh_token IbmProvider#iam_refresh_token}.'''
        result = self._values.get("iam_refresh_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iam_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#iam_token IbmProvider#iam_token}.'''
        result = self._values.get("iam_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ibmcloud_account_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_account_id IbmProvider#ibmcloud_account_id}.'''
        result = self._values.get("ibmcloud_account_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ibmcloud_api_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_api_key IbmProvider#ibmcloud_api_key}.'''
        result = self._values.get("ibmcloud_api_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ibmcloud_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#ibmcloud_timeout IbmProvider#ibmcloud_timeout}.'''
        result = self._values.get("ibmcloud_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def max_retries(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#max_retries IbmProvider#max_retries}.'''
        result = self._values.get("max_retries")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def private_endpoint_type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#private_endpoint_type IbmProvider#private_endpoint_type}.'''
        result = self._values.get("private_endpoint_type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def region(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#region IbmProvider#region}.'''
        result = self._values.get("region")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def resource_group(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#resource_group IbmProvider#resource_group}.'''
        result = self._values.get("resource_group")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def riaas_endpoint(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#riaas_endpoint IbmProvider#riaas_endpoint}.'''
        result = self._values.get("riaas_endpoint")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def softlayer_api_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_api_key IbmProvider#softlayer_api_key}.'''
        result = self._values.get("softlayer_api_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def softlayer_endpoint_url(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_endpoint_url IbmProvider#softlayer_endpoint_url}.'''
        result = self._values.get("softlayer_endpoint_url")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def softlayer_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_timeout IbmProvider#softlayer_timeout}.'''
        result = self._values.get("softlayer_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def softlayer_username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#softlayer_username IbmProvider#softlayer_username}.'''
        result = self._values.get("softlayer_username")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def visibility(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#visibility IbmProvider#visibility}.'''
        result = self._values.get("visibility")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def zone(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs#zone IbmProvider#zone}.'''
        result = self._values.get("zone")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "IbmProviderConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


__all__ = [
    "IbmProvider",
    "IbmProviderConfig",
]

publication.publish()

def _typecheckingstub__132ce85dd46ab62bcf66d9990c2c148f7eed96445ad51022707a2d25f048f940(
    scope: _constructs_77d1e7e8.Construct,
    id: builtins.str,
    *,
    alias: typing.Optional[builtins.str] = None,
    bluemix_api_key: typing.Optional[builtins.str] = None,
    bluemix_timeout: typing.Optional[jsii.Number] = None,
    endpoints_file_path: typing.Optional[builtins.str] = None,
    function_namespace: typing.Optional[builtins.str] = None,
    generation: typing.Optional[jsii.Number] = None,
    iaas_classic_api_key: typing.Optional[builtins.str] = None,
    iaas_classic_endpoint_url: typing.Optional[builtins.str] = None,
    iaas_classic_timeout: typing.Optional[jsii.Number] = None,
    iaas_classic_username: typing.Optional[builtins.str] = None,
    iam_profile_id: typing.Optional[builtins.str] = None,
    iam_profile_name: typing.Optional[builtins.str] = None,
    iam_refresh_token: typing.Optional[builtins.str] = None,
    iam_token: typing.Optional[builtins.str] = None,
    ibmcloud_account_id: typing.Optional[builtins.str] = None,
    ibmcloud_api_key: typing.Optional[builtins.str] = None,
    ibmcloud_timeout: typing.Optional[jsii.Number] = None,
    max_retries: typing.Optional[jsii.Number] = None,
    private_endpoint_type: typing.Optional[builtins.str] = None,
    region: typing.Optional[builtins.str] = None,
    resource_group: typing.Optional[builtins.str] = None,
    riaas_endpoint: typing.Optional[builtins.str] = None,
    softlayer_api_key: typing.Optional[builtins.str] = None,
    softlayer_endpoint_url: typing.Optional[builtins.str] = None,
    softlayer_timeout: typing.Optional[jsii.Number] = None,
    softlayer_username: typing.Optional[builtins.str] = None,
    visibility: typing.Optional[builtins.str] = None,
    zone: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f531ef9949a64d90366b114ebe80db85ca9eff8bdda375e64f0e501f6ab4fd9a(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__09ad28e42679bb633267b0f35c1362af71a8655a145c10c81182973d9eab6086(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b16d84f3a376ef2c27a17be7211bb10a1a3ad1c1d9007326b686f79fc4a798ed(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f0d223769745c647e000a48873d611238742bab9cb35b178e0650ec88e7bb45c(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5eb419245e2be70ed23277bbc89c2476ee630880fcbd935a06f6603ac45a6466(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4b2e7d1de50c82490e6e06cc45d181c7de5b482cb1e3aa11817548047486ee58(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e117ed99eaf4cd108ef8aa11ca5642bab4bb67e1b0ae5a3590f07478bdb0a8d3(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__62af07fa3c58178bb846393a447f5863d694447067b9b78cf71b7a4cbb11bfd9(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e8de0384ca3eb5a24e249f7b0bbdcd9cd5cd3028d4af34f9a6283d2a4efcc4da(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a2f37d406a5032af4b5f9164b62031317028dafc25632bd8fe0ca8be5dae3ffa(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7800a2f9ff76d0d07d6dfe1a71d28d44376837c04ba93c724f257e78b42416aa(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e2c28df479e42ee9618b90138f04d00449d091e117a292ffed61397ac7a477e6(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a6e5c20ac271a8169180855e4c03c4acc239f28266b52dc1b095ecfe791dd590(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6161b116ad8571648b498a55ac729471e6aee8912378cd61aca63b376dc25d47(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c40301274137f845936ef8362af43180cf83688e9fd6bf336758ee75930b2448(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2226473f36564e6829f96dd62c2818c2c9f0f0f3f10def383d91e4268ca57a9d(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ba4f596d7814318aa89e1f2539a4388325b618b35dd0062a239a3a9f54f0af28(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2b861ff9722aef62b96ea855b5b323de6c2a5b8764aa2392e797c8c6acff6632(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1e2c8ebe7563b7bd67353c4f93082f625e94b96032f9d2383c3f7b79686b4701(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b002f37b83f107bf8fe59293c14360404ec8c5fd53b7e11e8790723855f24fb1(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__32aee129c702d414dc13d52104bc18e3f789a109775d4b8756f9c090f34a2fc5(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__215fad3436c82753bd9ceb394181b8e90eb5f904ed08e99783d39aa8f4cbe05b(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ff2cb2184572f590b279037b1e6e8b563a2e0107eb19346ad941966271226167(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__605f512cc3d7ead3c7227442ee4919e0feae2f6d17aa0f478a24e0e2308864f3(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__78e287e9bd161ddcb0848f0fa54e561fa56f8e411d475cb3d86ea3f7ca51031e(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4dd89fe55582ed8af59797505b8fb5f453f7953d3ef03ec4d0bd31bbdaaa38fa(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eeb5202020de1c15d664d421e033b1ed1486dc80222585cf7407ce01cbbbf9b2(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c4a7ab614e97d3485207b4e6af40ac88ee53f75213995a5c04fe2b71b8add698(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bf66d1aa015c9c5c7a5c135b06190079ab6345f33ce1b4d5a551d6cbd1bfa292(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__40a0f7c42297a3af5572c9734306a1f79b530b67f99862d07b8f57c41749899a(
    *,
    alias: typing.Optional[builtins.str] = None,
    bluemix_api_key: typing.Optional[builtins.str] = None,
    bluemix_timeout: typing.Optional[jsii.Number] = None,
    endpoints_file_path: typing.Optional[builtins.str] = None,
    function_namespace: typing.Optional[builtins.str] = None,
    generation: typing.Optional[jsii.Number] = None,
    iaas_classic_api_key: typing.Optional[builtins.str] = None,
    iaas_classic_endpoint_url: typing.Optional[builtins.str] = None,
    iaas_classic_timeout: typing.Optional[jsii.Number] = None,
    iaas_classic_username: typing.Optional[builtins.str] = None,
    iam_profile_id: typing.Optional[builtins.str] = None,
    iam_profile_name: typing.Optional[builtins.str] = None,
    iam_refresh_token: typing.Optional[builtins.str] = None,
    iam_token: typing.Optional[builtins.str] = None,
    ibmcloud_account_id: typing.Optional[builtins.str] = None,
    ibmcloud_api_key: typing.Optional[builtins.str] = None,
    ibmcloud_timeout: typing.Optional[jsii.Number] = None,
    max_retries: typing.Optional[jsii.Number] = None,
    private_endpoint_type: typing.Optional[builtins.str] = None,
    region: typing.Optional[builtins.str] = None,
    resource_group: typing.Optional[builtins.str] = None,
    riaas_endpoint: typing.Optional[builtins.str] = None,
    softlayer_api_key: typing.Optional[builtins.str] = None,
    softlayer_endpoint_url: typing.Optional[builtins.str] = None,
    softlayer_timeout: typing.Optional[jsii.Number] = None,
    softlayer_username: typing.Optional[builtins.str] = None,
    visibility: typing.Optional[builtins.str] = None,
    zone: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass
