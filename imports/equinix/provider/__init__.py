r'''
# `provider`

Refer to the Terraform Registry for docs: [`equinix`](https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs).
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


class EquinixProvider(
    _cdktf_9a9027ec.TerraformProvider,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.provider.EquinixProvider",
):
    '''Represents a {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs equinix}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id: builtins.str,
        *,
        alias: typing.Optional[builtins.str] = None,
        auth_token: typing.Optional[builtins.str] = None,
        client_id: typing.Optional[builtins.str] = None,
        client_secret: typing.Optional[builtins.str] = None,
        endpoint: typing.Optional[builtins.str] = None,
        max_retries: typing.Optional[jsii.Number] = None,
        max_retry_wait_seconds: typing.Optional[jsii.Number] = None,
        request_timeout: typing.Optional[jsii.Number] = None,
        response_max_page_size: typing.Optional[jsii.Number] = None,
        sts_endpoint: typing.Optional[builtins.str] = None,
        token: typing.Optional[builtins.str] = None,
        token_exchange_scope: typing.Optional[builtins.str] = None,
        token_exchange_subject_token: typing.Optional[builtins.str] = None,
        token_exchange_subject_token_env_var: typing.Optional[builtins.str] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs equinix} Resource.

        :param scope: The scope in which to define this construct.
        :param id: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#alias EquinixProvider#alias}
        :param auth_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#auth_token EquinixProvider#auth_token}.
        :param client_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_id EquinixProvider#client_id}.
        :param client_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_secret EquinixProvider#client_secret}.
        :param endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#endpoint EquinixProvider#endpoint}.
        :param max_retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retries EquinixProvider#max_retries}.
        :param max_retry_wait_seconds: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retry_wait_seconds EquinixProvider#max_retry_wait_seconds}.
        :param request_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#request_timeout EquinixProvider#request_timeout}.
        :param response_max_page_size: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#response_max_page_size EquinixProvider#response_max_page_size}.
        :param sts_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#sts_endpoint EquinixProvider#sts_endpoint}.
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token EquinixProvider#token}.
        :param token_exchange_scope: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_scope EquinixProvider#token_exchange_scope}.
        :param token_exchange_subject_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token EquinixProvider#token_exchange_subject_token}.
        :param token_exchange_subject_token_env_var: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token_env_var EquinixProvider#token_exchange_subject_token_env_var}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__02297f24c86fb006a46c4af92c3c1e273cc08bdc1b182e3787b8dd8106aa44d1)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
        config = EquinixProviderConfig(
            alias=alias,
            auth_token=auth_token,
            client_id=client_id,
            client_secret=client_secret,
            endpoint=endpoint,
            max_retries=max_retries,
            max_retry_wait_seconds=max_retry_wait_seconds,
            request_timeout=request_timeout,
            response_max_page_size=response_max_page_size,
            sts_endpoint=sts_endpoint,
            token=token,
            token_exchange_scope=token_exchange_scope,
            token_exchange_subject_token=token_exchange_subject_token,
            token_exchange_subject_token_env_var=token_exchange_subject_token_env_var,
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
        '''Generates CDKTF code for importing a EquinixProvider resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the EquinixProvider to import.
        :param import_from_id: The id of the existing EquinixProvider that should be imported. Refer to the {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the EquinixProvider to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ce32aa8279ed93f00cee67f2866e66b7aaf3a71ddd3ea602352f04bb2607c16c)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="resetAlias")
    def reset_alias(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAlias", []))

    @jsii.member(jsii_name="resetAuthToken")
    def reset_auth_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAuthToken", []))

    @jsii.member(jsii_name="resetClientId")
    def reset_client_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClientId", []))

    @jsii.member(jsii_name="resetClientSecret")
    def reset_client_secret(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClientSecret", []))

    @jsii.member(jsii_name="resetEndpoint")
    def reset_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEndpoint", []))

    @jsii.member(jsii_name="resetMaxRetries")
    def reset_max_retries(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMaxRetries", []))

    @jsii.member(jsii_name="resetMaxRetryWaitSeconds")
    def reset_max_retry_wait_seconds(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMaxRetryWaitSeconds", []))

    @jsii.member(jsii_name="resetRequestTimeout")
    def reset_request_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRequestTimeout", []))

    @jsii.member(jsii_name="resetResponseMaxPageSize")
    def reset_response_max_page_size(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetResponseMaxPageSize", []))

    @jsii.member(jsii_name="resetStsEndpoint")
    def reset_sts_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStsEndpoint", []))

    @jsii.member(jsii_name="resetToken")
    def reset_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetToken", []))

    @jsii.member(jsii_name="resetTokenExchangeScope")
    def reset_token_exchange_scope(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTokenExchangeScope", []))

    @jsii.member(jsii_name="resetTokenExchangeSubjectToken")
    def reset_token_exchange_subject_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTokenExchangeSubjectToken", []))

    @jsii.member(jsii_name="resetTokenExchangeSubjectTokenEnvVar")
    def reset_token_exchange_subject_token_env_var(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTokenExchangeSubjectTokenEnvVar", []))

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
    @jsii.member(jsii_name="authTokenInput")
    def auth_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "authTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="clientIdInput")
    def client_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clientIdInput"))

    @builtins.property
    @jsii.member(jsii_name="clientSecretInput")
    def client_secret_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clientSecretInput"))

    @builtins.property
    @jsii.member(jsii_name="endpointInput")
    def endpoint_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpointInput"))

    @builtins.property
    @jsii.member(jsii_name="maxRetriesInput")
    def max_retries_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetriesInput"))

    @builtins.property
    @jsii.member(jsii_name="maxRetryWaitSecondsInput")
    def max_retry_wait_seconds_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetryWaitSecondsInput"))

    @builtins.property
    @jsii.member(jsii_name="requestTimeoutInput")
    def request_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "requestTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="responseMaxPageSizeInput")
    def response_max_page_size_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "responseMaxPageSizeInput"))

    @builtins.property
    @jsii.member(jsii_name="stsEndpointInput")
    def sts_endpoint_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "stsEndpointInput"))

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeScopeInput")
    def token_exchange_scope_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeScopeInput"))

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeSubjectTokenEnvVarInput")
    def token_exchange_subject_token_env_var_input(
        self,
    ) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeSubjectTokenEnvVarInput"))

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeSubjectTokenInput")
    def token_exchange_subject_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeSubjectTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="tokenInput")
    def token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenInput"))

    @builtins.property
    @jsii.member(jsii_name="alias")
    def alias(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "alias"))

    @alias.setter
    def alias(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__43bcebd0bff0d2dc31a38dc44082f0ed1e35039243b5090d40efcf4d0071c3a2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "alias", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="authToken")
    def auth_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "authToken"))

    @auth_token.setter
    def auth_token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5b91b3a3b7cfd96f1594795423042446c8c7e90abead13394cb964110b23be79)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "authToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="clientId")
    def client_id(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clientId"))

    @client_id.setter
    def client_id(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__baf0d6ec769243500e2ac3aa1d020a7b3ad68864553cb37c2f0bf18ede6b060e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clientId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="clientSecret")
    def client_secret(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clientSecret"))

    @client_secret.setter
    def client_secret(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3e706538919926b71f736d3192a3e07ed9f2c2e97d70fb026d5e19770e21e764)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clientSecret", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="endpoint")
    def endpoint(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpoint"))

    @endpoint.setter
    def endpoint(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0a8bbdab6239b1166f21c1bb92dfa650879ae68be87aeaaaaf954c218cd1db3b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "endpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="maxRetries")
    def max_retries(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetries"))

    @max_retries.setter
    def max_retries(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__34db728a5ccbeab8eef91541ae74cd0af3a3c1177076651744ff2b3f30b01899)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "maxRetries", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="maxRetryWaitSeconds")
    def max_retry_wait_seconds(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxRetryWaitSeconds"))

    @max_retry_wait_seconds.setter
    def max_retry_wait_seconds(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c00dff2ddbfb39d9dccc7e3b58d2ec62efe38ad3391b2623f8184401113fb987)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "maxRetryWaitSeconds", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="requestTimeout")
    def request_timeout(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "requestTimeout"))

    @request_timeout.setter
    def request_timeout(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__49553cd6986c183f7cf6fda49dc8a1dcd362c99a688221db58a3176c251a0ef3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "requestTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="responseMaxPageSize")
    def response_max_page_size(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "responseMaxPageSize"))

    @response_max_page_size.setter
    def response_max_page_size(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__caa34d33b1fc09e729184f2f4bd76d031822cbd53ed757ace686a5f6d258fbf6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "responseMaxPageSize", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="stsEndpoint")
    def sts_endpoint(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "stsEndpoint"))

    @sts_endpoint.setter
    def sts_endpoint(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__478b234152266a01d7c3f527ea5781744340b0458a504fa7d963d156852c2556)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "stsEndpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="token")
    def token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "token"))

    @token.setter
    def token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6d3d307be321def7e567af9ffd96871a034bc6a6579d111e69449aa3d34b6fdb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "token", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeScope")
    def token_exchange_scope(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeScope"))

    @token_exchange_scope.setter
    def token_exchange_scope(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c177df12524b5845e5894ca51e5d5b98530623bf61557b95c53618aea84834ac)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tokenExchangeScope", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeSubjectToken")
    def token_exchange_subject_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeSubjectToken"))

    @token_exchange_subject_token.setter
    def token_exchange_subject_token(
        self,
        value: typing.Optional[builtins.str],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__da468417e202fe062b0288902b8591fff7f6637a8a6eb57f7a8e84b2b4be1557)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tokenExchangeSubjectToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tokenExchangeSubjectTokenEnvVar")
    def token_exchange_subject_token_env_var(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenExchangeSubjectTokenEnvVar"))

    @token_exchange_subject_token_env_var.setter
    def token_exchange_subject_token_env_var(
        self,
        value: typing.Optional[builtins.str],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__84e3ad769efc093a6c2109e39478b138852276b77f644c912dc1599e59e9ee7f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tokenExchangeSubjectTokenEnvVar", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.provider.EquinixProviderConfig",
    jsii_struct_bases=[],
    name_mapping={
        "alias": "alias",
        "auth_token": "authToken",
        "client_id": "clientId",
        "client_secret": "clientSecret",
        "endpoint": "endpoint",
        "max_retries": "maxRetries",
        "max_retry_wait_seconds": "maxRetryWaitSeconds",
        "request_timeout": "requestTimeout",
        "response_max_page_size": "responseMaxPageSize",
        "sts_endpoint": "stsEndpoint",
        "token": "token",
        "token_exchange_scope": "tokenExchangeScope",
        "token_exchange_subject_token": "tokenExchangeSubjectToken",
        "token_exchange_subject_token_env_var": "tokenExchangeSubjectTokenEnvVar",
    },
)
class EquinixProviderConfig:
    def __init__(
        self,
        *,
        alias: typing.Optional[builtins.str] = None,
        auth_token: typing.Optional[builtins.str] = None,
        client_id: typing.Optional[builtins.str] = None,
        client_secret: typing.Optional[builtins.str] = None,
        endpoint: typing.Optional[builtins.str] = None,
        max_retries: typing.Optional[jsii.Number] = None,
        max_retry_wait_seconds: typing.Optional[jsii.Number] = None,
        request_timeout: typing.Optional[jsii.Number] = None,
        response_max_page_size: typing.Optional[jsii.Number] = None,
        sts_endpoint: typing.Optional[builtins.str] = None,
        token: typing.Optional[builtins.str] = None,
        token_exchange_scope: typing.Optional[builtins.str] = None,
        token_exchange_subject_token: typing.Optional[builtins.str] = None,
        token_exchange_subject_token_env_var: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#alias EquinixProvider#alias}
        :param auth_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#auth_token EquinixProvider#auth_token}.
        :param client_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_id EquinixProvider#client_id}.
        :param client_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_secret EquinixProvider#client_secret}.
        :param endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#endpoint EquinixProvider#endpoint}.
        :param max_retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retries EquinixProvider#max_retries}.
        :param max_retry_wait_seconds: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retry_wait_seconds EquinixProvider#max_retry_wait_seconds}.
        :param request_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#request_timeout EquinixProvider#request_timeout}.
        :param response_max_page_size: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#response_max_page_size EquinixProvider#response_max_page_size}.
        :param sts_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#sts_endpoint EquinixProvider#sts_endpoint}.
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token EquinixProvider#token}.
        :param token_exchange_scope: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_scope EquinixProvider#token_exchange_scope}.
        :param token_exchange_subject_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token EquinixProvider#token_exchange_subject_token}.
        :param token_exchange_subject_token_env_var: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token_env_var EquinixProvider#token_exchange_subject_token_env_var}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ec95d9af431948553037c5aca966e4720915df243536669f1a2dbdc09ac8ca34)
            check_type(argname="argument alias", value=alias, expected_type=type_hints["alias"])
            check_type(argname="argument auth_token", value=auth_token, expected_type=type_hints["auth_token"])
            check_type(argname="argument client_id", value=client_id, expected_type=type_hints["client_id"])
            check_type(argname="argument client_secret", value=client_secret, expected_type=type_hints["client_secret"])
            check_type(argname="argument endpoint", value=endpoint, expected_type=type_hints["endpoint"])
            check_type(argname="argument max_retries", value=max_retries, expected_type=type_hints["max_retries"])
            check_type(argname="argument max_retry_wait_seconds", value=max_retry_wait_seconds, expected_type=type_hints["max_retry_wait_seconds"])
            check_type(argname="argument request_timeout", value=request_timeout, expected_type=type_hints["request_timeout"])
            check_type(argname="argument response_max_page_size", value=response_max_page_size, expected_type=type_hints["response_max_page_size"])
            check_type(argname="argument sts_endpoint", value=sts_endpoint, expected_type=type_hints["sts_endpoint"])
            check_type(argname="argument token", value=token, expected_type=type_hints["token"])
            check_type(argname="argument token_exchange_scope", value=token_exchange_scope, expected_type=type_hints["token_exchange_scope"])
            check_type(argname="argument token_exchange_subject_token", value=token_exchange_subject_token, expected_type=type_hints["token_exchange_subject_token"])
            check_type(argname="argument token_exchange_subject_token_env_var", value=token_exchange_subject_token_env_var, expected_type=type_hints["token_exchange_subject_token_env_var"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if alias is not None:
            self._values["alias"] = alias
        if auth_token is not None:
            self._values["auth_token"] = auth_token
        if client_id is not None:
            self._values["client_id"] = client_id
        if client_secret is not None:
            self._values["client_secret"] = client_secret
        if endpoint is not None:
            self._values["endpoint"] = endpoint
        if max_retries is not None:
            self._values["max_retries"] = max_retries
        if max_retry_wait_seconds is not None:
            self._values["max_retry_wait_seconds"] = max_retry_wait_seconds
        if request_timeout is not None:
            self._values["request_timeout"] = request_timeout
        if response_max_page_size is not None:
            self._values["response_max_page_size"] = response_max_page_size
        if sts_endpoint is not None:
            self._values["sts_endpoint"] = sts_endpoint
        if token is not None:
            self._values["token"] = token
        if token_exchange_scope is not None:
            self._values["token_exchange_scope"] = token_exchange_scope
        if token_exchange_subject_token is not None:
            self._values["token_exchange_subject_token"] = token_exchange_subject_token
        if token_exchange_subject_token_env_var is not None:
            self._values["token_exchange_subject_token_env_var"] = token_exchange_subject_token_env_var

    @builtins.property
    def alias(self) -> typing.Optional[builtins.str]:
        '''Alias name.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#alias EquinixProvider#alias}
        '''
        result = self._values.get("alias")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def auth_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#auth_token EquinixProvider#auth_token}.'''
        result = self._values.get("auth_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def client_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_id EquinixProvider#client_id}.'''
        result = self._values.get("client_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def client_secret(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#client_secret EquinixProvider#client_secret}.'''
        result = self._values.get("client_secret")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def endpoint(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#endpoint EquinixProvider#endpoint}.'''
        result = self._values.get("endpoint")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def max_retries(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retries EquinixProvider#max_retries}.'''
        result = self._values.get("max_retries")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def max_retry_wait_seconds(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#max_retry_wait_seconds EquinixProvider#max_retry_wait_seconds}.'''
        result = self._values.get("max_retry_wait_seconds")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def request_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#request_timeout EquinixProvider#request_timeout}.'''
        result = self._values.get("request_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def response_max_page_size(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#response_max_page_size EquinixProvider#response_max_page_size}.'''
        result = self._values.get("response_max_page_size")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def sts_endpoint(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#sts_endpoint EquinixProvider#sts_endpoint}.'''
        result = self._values.get("sts_endpoint")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token EquinixProvider#token}.'''
        result = self._values.get("token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def token_exchange_scope(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_scope EquinixProvider#token_exchange_scope}.'''
        result = self._values.get("token_exchange_scope")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def token_exchange_subject_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token EquinixProvider#token_exchange_subject_token}.'''
        result = self._values.get("token_exchange_subject_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def token_exchange_subject_token_env_var(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs#token_exchange_subject_token_env_var EquinixProvider#token_exchange_subject_token_env_var}.'''
        result = self._values.get("token_exchange_subject_token_env_var")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "EquinixProviderConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


__all__ = [
    "EquinixProvider",
    "EquinixProviderConfig",
]

publication.publish()

def _typecheckingstub__02297f24c86fb006a46c4af92c3c1e273cc08bdc1b182e3787b8dd8106aa44d1(
    scope: _constructs_77d1e7e8.Construct,
    id: builtins.str,
    *,
    alias: typing.Optional[builtins.str] = None,
    auth_token: typing.Optional[builtins.str] = None,
    client_id: typing.Optional[builtins.str] = None,
    client_secret: typing.Optional[builtins.str] = None,
    endpoint: typing.Optional[builtins.str] = None,
    max_retries: typing.Optional[jsii.Number] = None,
    max_retry_wait_seconds: typing.Optional[jsii.Number] = None,
    request_timeout: typing.Optional[jsii.Number] = None,
    response_max_page_size: typing.Optional[jsii.Number] = None,
    sts_endpoint: typing.Optional[builtins.str] = None,
    token: typing.Optional[builtins.str] = None,
    token_exchange_scope: typing.Optional[builtins.str] = None,
    token_exchange_subject_token: typing.Optional[builtins.str] = None,
    token_exchange_subject_token_env_var: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ce32aa8279ed93f00cee67f2866e66b7aaf3a71ddd3ea602352f04bb2607c16c(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__43bcebd0bff0d2dc31a38dc44082f0ed1e35039243b5090d40efcf4d0071c3a2(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5b91b3a3b7cfd96f1594795423042446c8c7e90abead13394cb964110b23be79(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__baf0d6ec769243500e2ac3aa1d020a7b3ad68864553cb37c2f0bf18ede6b060e(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3e706538919926b71f736d3192a3e07ed9f2c2e97d70fb026d5e19770e21e764(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0a8bbdab6239b1166f21c1bb92dfa650879ae68be87aeaaaaf954c218cd1db3b(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__34db728a5ccbeab8eef91541ae74cd0af3a3c1177076651744ff2b3f30b01899(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c00dff2ddbfb39d9dccc7e3b58d2ec62efe38ad3391b2623f8184401113fb987(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__49553cd6986c183f7cf6fda49dc8a1dcd362c99a688221db58a3176c251a0ef3(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__caa34d33b1fc09e729184f2f4bd76d031822cbd53ed757ace686a5f6d258fbf6(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__478b234152266a01d7c3f527ea5781744340b0458a504fa7d963d156852c2556(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6d3d307be321def7e567af9ffd96871a034bc6a6579d111e69449aa3d34b6fdb(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c177df12524b5845e5894ca51e5d5b98530623bf61557b95c53618aea84834ac(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__da468417e202fe062b0288902b8591fff7f6637a8a6eb57f7a8e84b2b4be1557(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__84e3ad769efc093a6c2109e39478b138852276b77f644c912dc1599e59e9ee7f(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ec95d9af431948553037c5aca966e4720915df243536669f1a2dbdc09ac8ca34(
    *,
    alias: typing.Optional[builtins.str] = None,
    auth_token: typing.Optional[builtins.str] = None,
    client_id: typing.Optional[builtins.str] = None,
    client_secret: typing.Optional[builtins.str] = None,
    endpoint: typing.Optional[builtins.str] = None,
    max_retries: typing.Optional[jsii.Number] = None,
    max_retry_wait_seconds: typing.Optional[jsii.Number] = None,
    request_timeout: typing.Optional[jsii.Number] = None,
    response_max_page_size: typing.Optional[jsii.Number] = None,
    sts_endpoint: typing.Optional[builtins.str] = None,
    token: typing.Optional[builtins.str] = None,
    token_exchange_scope: typing.Optional[builtins.str] = None,
    token_exchange_subject_token: typing.Optional[builtins.str] = None,
    token_exchange_subject_token_env_var: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass
