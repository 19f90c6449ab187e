r'''
# `equinix_metal_device`

Refer to the Terraform Registry for docs: [`equinix_metal_device`](https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device).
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


class MetalDevice(
    _cdktf_9a9027ec.TerraformResource,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDevice",
):
    '''Represents a {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device equinix_metal_device}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id_: builtins.str,
        *,
        operating_system: builtins.str,
        plan: builtins.str,
        project_id: builtins.str,
        always_pxe: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        behavior: typing.Optional[typing.Union["MetalDeviceBehavior", typing.Dict[builtins.str, typing.Any]]] = None,
        billing_cycle: typing.Optional[builtins.str] = None,
        custom_data: typing.Optional[builtins.str] = None,
        description: typing.Optional[builtins.str] = None,
        facilities: typing.Optional[typing.Sequence[builtins.str]] = None,
        force_detach_volumes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        hardware_reservation_id: typing.Optional[builtins.str] = None,
        hostname: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        ip_address: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["MetalDeviceIpAddress", typing.Dict[builtins.str, typing.Any]]]]] = None,
        ipxe_script_url: typing.Optional[builtins.str] = None,
        locked: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        metro: typing.Optional[builtins.str] = None,
        project_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
        reinstall: typing.Optional[typing.Union["MetalDeviceReinstall", typing.Dict[builtins.str, typing.Any]]] = None,
        storage: typing.Optional[builtins.str] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        termination_time: typing.Optional[builtins.str] = None,
        timeouts: typing.Optional[typing.Union["MetalDeviceTimeouts", typing.Dict[builtins.str, typing.Any]]] = None,
        user_data: typing.Optional[builtins.str] = None,
        user_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
        wait_for_reservation_deprovision: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device equinix_metal_device} Resource.

        :param scope: The scope in which to define this construct.
        :param id_: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param operating_system: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#operating_system MetalDevice#operating_system}.
        :param plan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#plan MetalDevice#plan}.
        :param project_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_id MetalDevice#project_id}.
        :param always_pxe: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#always_pxe MetalDevice#always_pxe}.
        :param behavior: behavior block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#behavior MetalDevice#behavior}
        :param billing_cycle: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#billing_cycle MetalDevice#billing_cycle}.
        :param custom_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#custom_data MetalDevice#custom_data}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#description MetalDevice#description}.
        :param facilities: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#facilities MetalDevice#facilities}.
        :param force_detach_volumes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#force_detach_volumes MetalDevice#force_detach_volumes}.
        :param hardware_reservation_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hardware_reservation_id MetalDevice#hardware_reservation_id}.
        :param hostname: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hostname MetalDevice#hostname}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#id MetalDevice#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param ip_address: ip_address block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ip_address MetalDevice#ip_address}
        :param ipxe_script_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ipxe_script_url MetalDevice#ipxe_script_url}.
        :param locked: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#locked MetalDevice#locked}.
        :param metro: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#metro MetalDevice#metro}.
        :param project_ssh_key_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_ssh_key_ids MetalDevice#project_ssh_key_ids}.
        :param reinstall: reinstall block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#reinstall MetalDevice#reinstall}
        :param storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#storage MetalDevice#storage}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#tags MetalDevice#tags}.
        :param termination_time: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#termination_time MetalDevice#termination_time}.
        :param timeouts: timeouts block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#timeouts MetalDevice#timeouts}
        :param user_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_data MetalDevice#user_data}.
        :param user_ssh_key_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_ssh_key_ids MetalDevice#user_ssh_key_ids}.
        :param wait_for_reservation_deprovision: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#wait_for_reservation_deprovision MetalDevice#wait_for_reservation_deprovision}.
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__813af293ed872ffefd34e48f5de784653759677e596c37672ae2c5aef3b59de4)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id_", value=id_, expected_type=type_hints["id_"])
        config = MetalDeviceConfig(
            operating_system=operating_system,
            plan=plan,
            project_id=project_id,
            always_pxe=always_pxe,
            behavior=behavior,
            billing_cycle=billing_cycle,
            custom_data=custom_data,
            description=description,
            facilities=facilities,
            force_detach_volumes=force_detach_volumes,
            hardware_reservation_id=hardware_reservation_id,
            hostname=hostname,
            id=id,
            ip_address=ip_address,
            ipxe_script_url=ipxe_script_url,
            locked=locked,
            metro=metro,
            project_ssh_key_ids=project_ssh_key_ids,
            reinstall=reinstall,
            storage=storage,
            tags=tags,
            termination_time=termination_time,
            timeouts=timeouts,
            user_data=user_data,
            user_ssh_key_ids=user_ssh_key_ids,
            wait_for_reservation_deprovision=wait_for_reservation_deprovision,
            connection=connection,
            count=count,
            depends_on=depends_on,
            for_each=for_each,
            lifecycle=lifecycle,
            provider=provider,
            provisioners=provisioners,
        )

        jsii.create(self.__class__, self, [scope, id_, config])

    @jsii.member(jsii_name="generateConfigForImport")
    @builtins.classmethod
    def generate_config_for_import(
        cls,
        scope: _constructs_77d1e7e8.Construct,
        import_to_id: builtins.str,
        import_from_id: builtins.str,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    ) -> _cdktf_9a9027ec.ImportableResource:
        '''Generates CDKTF code for importing a MetalDevice resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the MetalDevice to import.
        :param import_from_id: The id of the existing MetalDevice that should be imported. Refer to the {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the MetalDevice to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f7584d4d48508c958487d1f5a593b08b5dc00de1f48fc2d3b9531e66654fae17)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putBehavior")
    def put_behavior(
        self,
        *,
        allow_changes: typing.Optional[typing.Sequence[builtins.str]] = None,
    ) -> None:
        '''
        :param allow_changes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#allow_changes MetalDevice#allow_changes}.
        '''
        value = MetalDeviceBehavior(allow_changes=allow_changes)

        return typing.cast(None, jsii.invoke(self, "putBehavior", [value]))

    @jsii.member(jsii_name="putIpAddress")
    def put_ip_address(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["MetalDeviceIpAddress", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__167c9578331e4344ddef7efae36bb4155cfaad651da7533c4f1dc2a5d44cb578)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putIpAddress", [value]))

    @jsii.member(jsii_name="putReinstall")
    def put_reinstall(
        self,
        *,
        deprovision_fast: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        preserve_data: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param deprovision_fast: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#deprovision_fast MetalDevice#deprovision_fast}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#enabled MetalDevice#enabled}.
        :param preserve_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#preserve_data MetalDevice#preserve_data}.
        '''
        value = MetalDeviceReinstall(
            deprovision_fast=deprovision_fast,
            enabled=enabled,
            preserve_data=preserve_data,
        )

        return typing.cast(None, jsii.invoke(self, "putReinstall", [value]))

    @jsii.member(jsii_name="putTimeouts")
    def put_timeouts(
        self,
        *,
        create: typing.Optional[builtins.str] = None,
        delete: typing.Optional[builtins.str] = None,
        update: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#create MetalDevice#create}.
        :param delete: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#delete MetalDevice#delete}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#update MetalDevice#update}.
        '''
        value = MetalDeviceTimeouts(create=create, delete=delete, update=update)

        return typing.cast(None, jsii.invoke(self, "putTimeouts", [value]))

    @jsii.member(jsii_name="resetAlwaysPxe")
    def reset_always_pxe(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAlwaysPxe", []))

    @jsii.member(jsii_name="resetBehavior")
    def reset_behavior(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBehavior", []))

    @jsii.member(jsii_name="resetBillingCycle")
    def reset_billing_cycle(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBillingCycle", []))

    @jsii.member(jsii_name="resetCustomData")
    def reset_custom_data(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCustomData", []))

    @jsii.member(jsii_name="resetDescription")
    def reset_description(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDescription", []))

    @jsii.member(jsii_name="resetFacilities")
    def reset_facilities(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFacilities", []))

    @jsii.member(jsii_name="resetForceDetachVolumes")
    def reset_force_detach_volumes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetForceDetachVolumes", []))

    @jsii.member(jsii_name="resetHardwareReservationId")
    def reset_hardware_reservation_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHardwareReservationId", []))

    @jsii.member(jsii_name="resetHostname")
    def reset_hostname(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHostname", []))

    @jsii.member(jsii_name="resetId")
    def reset_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetId", []))

    @jsii.member(jsii_name="resetIpAddress")
    def reset_ip_address(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpAddress", []))

    @jsii.member(jsii_name="resetIpxeScriptUrl")
    def reset_ipxe_script_url(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpxeScriptUrl", []))

    @jsii.member(jsii_name="resetLocked")
    def reset_locked(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLocked", []))

    @jsii.member(jsii_name="resetMetro")
    def reset_metro(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMetro", []))

    @jsii.member(jsii_name="resetProjectSshKeyIds")
    def reset_project_ssh_key_ids(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetProjectSshKeyIds", []))

    @jsii.member(jsii_name="resetReinstall")
    def reset_reinstall(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReinstall", []))

    @jsii.member(jsii_name="resetStorage")
    def reset_storage(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStorage", []))

    @jsii.member(jsii_name="resetTags")
    def reset_tags(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTags", []))

    @jsii.member(jsii_name="resetTerminationTime")
    def reset_termination_time(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTerminationTime", []))

    @jsii.member(jsii_name="resetTimeouts")
    def reset_timeouts(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeouts", []))

    @jsii.member(jsii_name="resetUserData")
    def reset_user_data(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUserData", []))

    @jsii.member(jsii_name="resetUserSshKeyIds")
    def reset_user_ssh_key_ids(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUserSshKeyIds", []))

    @jsii.member(jsii_name="resetWaitForReservationDeprovision")
    def reset_wait_for_reservation_deprovision(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitForReservationDeprovision", []))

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
    @jsii.member(jsii_name="accessPrivateIpv4")
    def access_private_ipv4(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "accessPrivateIpv4"))

    @builtins.property
    @jsii.member(jsii_name="accessPublicIpv4")
    def access_public_ipv4(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "accessPublicIpv4"))

    @builtins.property
    @jsii.member(jsii_name="accessPublicIpv6")
    def access_public_ipv6(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "accessPublicIpv6"))

    @builtins.property
    @jsii.member(jsii_name="behavior")
    def behavior(self) -> "MetalDeviceBehaviorOutputReference":
        return typing.cast("MetalDeviceBehaviorOutputReference", jsii.get(self, "behavior"))

    @builtins.property
    @jsii.member(jsii_name="created")
    def created(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "created"))

    @builtins.property
    @jsii.member(jsii_name="deployedFacility")
    def deployed_facility(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "deployedFacility"))

    @builtins.property
    @jsii.member(jsii_name="deployedHardwareReservationId")
    def deployed_hardware_reservation_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "deployedHardwareReservationId"))

    @builtins.property
    @jsii.member(jsii_name="ipAddress")
    def ip_address(self) -> "MetalDeviceIpAddressList":
        return typing.cast("MetalDeviceIpAddressList", jsii.get(self, "ipAddress"))

    @builtins.property
    @jsii.member(jsii_name="network")
    def network(self) -> "MetalDeviceNetworkList":
        return typing.cast("MetalDeviceNetworkList", jsii.get(self, "network"))

    @builtins.property
    @jsii.member(jsii_name="networkType")
    def network_type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "networkType"))

    @builtins.property
    @jsii.member(jsii_name="ports")
    def ports(self) -> "MetalDevicePortsList":
        return typing.cast("MetalDevicePortsList", jsii.get(self, "ports"))

    @builtins.property
    @jsii.member(jsii_name="reinstall")
    def reinstall(self) -> "MetalDeviceReinstallOutputReference":
        return typing.cast("MetalDeviceReinstallOutputReference", jsii.get(self, "reinstall"))

    @builtins.property
    @jsii.member(jsii_name="rootPassword")
    def root_password(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "rootPassword"))

    @builtins.property
    @jsii.member(jsii_name="sosHostname")
    def sos_hostname(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sosHostname"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyIds")
    def ssh_key_ids(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "sshKeyIds"))

    @builtins.property
    @jsii.member(jsii_name="state")
    def state(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "state"))

    @builtins.property
    @jsii.member(jsii_name="timeouts")
    def timeouts(self) -> "MetalDeviceTimeoutsOutputReference":
        return typing.cast("MetalDeviceTimeoutsOutputReference", jsii.get(self, "timeouts"))

    @builtins.property
    @jsii.member(jsii_name="updated")
    def updated(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "updated"))

    @builtins.property
    @jsii.member(jsii_name="alwaysPxeInput")
    def always_pxe_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "alwaysPxeInput"))

    @builtins.property
    @jsii.member(jsii_name="behaviorInput")
    def behavior_input(self) -> typing.Optional["MetalDeviceBehavior"]:
        return typing.cast(typing.Optional["MetalDeviceBehavior"], jsii.get(self, "behaviorInput"))

    @builtins.property
    @jsii.member(jsii_name="billingCycleInput")
    def billing_cycle_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "billingCycleInput"))

    @builtins.property
    @jsii.member(jsii_name="customDataInput")
    def custom_data_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "customDataInput"))

    @builtins.property
    @jsii.member(jsii_name="descriptionInput")
    def description_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "descriptionInput"))

    @builtins.property
    @jsii.member(jsii_name="facilitiesInput")
    def facilities_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "facilitiesInput"))

    @builtins.property
    @jsii.member(jsii_name="forceDetachVolumesInput")
    def force_detach_volumes_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "forceDetachVolumesInput"))

    @builtins.property
    @jsii.member(jsii_name="hardwareReservationIdInput")
    def hardware_reservation_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hardwareReservationIdInput"))

    @builtins.property
    @jsii.member(jsii_name="hostnameInput")
    def hostname_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hostnameInput"))

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="ipAddressInput")
    def ip_address_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["MetalDeviceIpAddress"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["MetalDeviceIpAddress"]]], jsii.get(self, "ipAddressInput"))

    @builtins.property
    @jsii.member(jsii_name="ipxeScriptUrlInput")
    def ipxe_script_url_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ipxeScriptUrlInput"))

    @builtins.property
    @jsii.member(jsii_name="lockedInput")
    def locked_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "lockedInput"))

    @builtins.property
    @jsii.member(jsii_name="metroInput")
    def metro_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "metroInput"))

    @builtins.property
    @jsii.member(jsii_name="operatingSystemInput")
    def operating_system_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "operatingSystemInput"))

    @builtins.property
    @jsii.member(jsii_name="planInput")
    def plan_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "planInput"))

    @builtins.property
    @jsii.member(jsii_name="projectIdInput")
    def project_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "projectIdInput"))

    @builtins.property
    @jsii.member(jsii_name="projectSshKeyIdsInput")
    def project_ssh_key_ids_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "projectSshKeyIdsInput"))

    @builtins.property
    @jsii.member(jsii_name="reinstallInput")
    def reinstall_input(self) -> typing.Optional["MetalDeviceReinstall"]:
        return typing.cast(typing.Optional["MetalDeviceReinstall"], jsii.get(self, "reinstallInput"))

    @builtins.property
    @jsii.member(jsii_name="storageInput")
    def storage_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "storageInput"))

    @builtins.property
    @jsii.member(jsii_name="tagsInput")
    def tags_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "tagsInput"))

    @builtins.property
    @jsii.member(jsii_name="terminationTimeInput")
    def termination_time_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "terminationTimeInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutsInput")
    def timeouts_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "MetalDeviceTimeouts"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "MetalDeviceTimeouts"]], jsii.get(self, "timeoutsInput"))

    @builtins.property
    @jsii.member(jsii_name="userDataInput")
    def user_data_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "userDataInput"))

    @builtins.property
    @jsii.member(jsii_name="userSshKeyIdsInput")
    def user_ssh_key_ids_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "userSshKeyIdsInput"))

    @builtins.property
    @jsii.member(jsii_name="waitForReservationDeprovisionInput")
    def wait_for_reservation_deprovision_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "waitForReservationDeprovisionInput"))

    @builtins.property
    @jsii.member(jsii_name="alwaysPxe")
    def always_pxe(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "alwaysPxe"))

    @always_pxe.setter
    def always_pxe(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5d07e4d1171d0face2b0c13187c64c3cbcd4552137aadbce3b399cdea1271006)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "alwaysPxe", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="billingCycle")
    def billing_cycle(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "billingCycle"))

    @billing_cycle.setter
    def billing_cycle(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8777a98e69b119b206a4dbe419a4184434b702ac20a36e37b350f221f8e23a44)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "billingCycle", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="customData")
    def custom_data(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "customData"))

    @custom_data.setter
    def custom_data(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__25d8b66de356aca7283d6c25a919b3e76ab26af516652df785e5d7fb8cfce097)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "customData", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="description")
    def description(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "description"))

    @description.setter
    def description(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__482d194b4aee155e66025acc97dfed717cc02bebc00b9a14e8f240bb906e59f5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "description", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="facilities")
    def facilities(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "facilities"))

    @facilities.setter
    def facilities(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__708a94b65a4172027bc160a7ef610a11a385e9b3fe52945b10ca7f49028a6b05)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "facilities", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="forceDetachVolumes")
    def force_detach_volumes(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "forceDetachVolumes"))

    @force_detach_volumes.setter
    def force_detach_volumes(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e2577080cc943ba90639a7ba8f5f5d431b406d603b2271201c4582873deac645)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "forceDetachVolumes", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hardwareReservationId")
    def hardware_reservation_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hardwareReservationId"))

    @hardware_reservation_id.setter
    def hardware_reservation_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0a4c9dbd8e59eda012e058d3b3ee32d41e4c50a9d15118fef09b70321b1944b9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hardwareReservationId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hostname")
    def hostname(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hostname"))

    @hostname.setter
    def hostname(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bc40d4863d4be5ee9a44479455da428cbc208fec352196e4daa5a0de834d8802)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hostname", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f51d8cb34817bb44fe836cbf1cb8bab4e636c26b3c9eeb21fdfe960e49df789a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ipxeScriptUrl")
    def ipxe_script_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ipxeScriptUrl"))

    @ipxe_script_url.setter
    def ipxe_script_url(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fd22c2e4bea26dd2bc4844a1eba306d8555a9e14e79e24a18e74f77340d298f5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ipxeScriptUrl", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="locked")
    def locked(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "locked"))

    @locked.setter
    def locked(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2d37bc72dca21d0509ef9663c01508b5ffdbe5c30f89d89ef2d6d1b621e242f9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "locked", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="metro")
    def metro(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "metro"))

    @metro.setter
    def metro(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8e0300dfd101bd7fa07d7e19fbda4f2e93ddbfd631cbef55f40b5da5345224b9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "metro", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="operatingSystem")
    def operating_system(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "operatingSystem"))

    @operating_system.setter
    def operating_system(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f6a9d3acfd5381b25b2f377c1b5225d0598c1608355f9a4e6bb350aaf5675a27)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "operatingSystem", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="plan")
    def plan(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "plan"))

    @plan.setter
    def plan(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7593f90c8eaa86cbf5785063712756884fb4c26fd4b72d6fd368c1acdb370c06)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "plan", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="projectId")
    def project_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "projectId"))

    @project_id.setter
    def project_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd1c337f98aa6b992209860978caeaca847363bb814634011ea983d7e750c8ba)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "projectId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="projectSshKeyIds")
    def project_ssh_key_ids(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "projectSshKeyIds"))

    @project_ssh_key_ids.setter
    def project_ssh_key_ids(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b355260f7dd246f0b715de7fa3df94de513a31b92503feda5c1ee70eed53520)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "projectSshKeyIds", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="storage")
    def storage(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "storage"))

    @storage.setter
    def storage(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f02fad188f4971282a57972197dc897e1c701c12c60eac6de59eaed059ecd61d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "storage", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tags")
    def tags(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "tags"))

    @tags.setter
    def tags(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__913caac932e9cfec7e6e4790b7a2d699b9c308daca424ddd219dabf3d88d4149)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tags", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terminationTime")
    def termination_time(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "terminationTime"))

    @termination_time.setter
    def termination_time(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3c94300e88f9c54fcb2bc06cd71be7721982152066cf8572aa51e5d2c17da18c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terminationTime", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="userData")
    def user_data(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "userData"))

    @user_data.setter
    def user_data(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b4146c09118e26efc826c2e24725052468c088b61a828079108bfb7b42583c89)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "userData", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="userSshKeyIds")
    def user_ssh_key_ids(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "userSshKeyIds"))

    @user_ssh_key_ids.setter
    def user_ssh_key_ids(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f3795fb0af20b372cb9885a50c818ea2c0fb191704643b986561b01405c741e1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "userSshKeyIds", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="waitForReservationDeprovision")
    def wait_for_reservation_deprovision(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "waitForReservationDeprovision"))

    @wait_for_reservation_deprovision.setter
    def wait_for_reservation_deprovision(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__328143961fa3ef20aab03ee29a4a2eed71771854733d19785b0cd614fe0e318f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "waitForReservationDeprovision", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceBehavior",
    jsii_struct_bases=[],
    name_mapping={"allow_changes": "allowChanges"},
)
class MetalDeviceBehavior:
    def __init__(
        self,
        *,
        allow_changes: typing.Optional[typing.Sequence[builtins.str]] = None,
    ) -> None:
        '''
        :param allow_changes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#allow_changes MetalDevice#allow_changes}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__df5ecc8fc054ab958cdcf112be2310ee941450ab34d704194b6fd5354bef9be6)
            check_type(argname="argument allow_changes", value=allow_changes, expected_type=type_hints["allow_changes"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if allow_changes is not None:
            self._values["allow_changes"] = allow_changes

    @builtins.property
    def allow_changes(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#allow_changes MetalDevice#allow_changes}.'''
        result = self._values.get("allow_changes")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceBehavior(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDeviceBehaviorOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceBehaviorOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1574a56f7aa5fdad1439cd3298e6e6d416fba7a24a1a67ab084b8822e0744576)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAllowChanges")
    def reset_allow_changes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAllowChanges", []))

    @builtins.property
    @jsii.member(jsii_name="allowChangesInput")
    def allow_changes_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "allowChangesInput"))

    @builtins.property
    @jsii.member(jsii_name="allowChanges")
    def allow_changes(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "allowChanges"))

    @allow_changes.setter
    def allow_changes(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3434aacb39fbbfff7d08d72bff51d9554c9990c655549d49ce8dd45bd48e0988)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "allowChanges", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[MetalDeviceBehavior]:
        return typing.cast(typing.Optional[MetalDeviceBehavior], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[MetalDeviceBehavior]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f1858316cad3f4dc62a409c2bd6b933965a55885626f07a6d7d8cd0cf569d2a2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "operating_system": "operatingSystem",
        "plan": "plan",
        "project_id": "projectId",
        "always_pxe": "alwaysPxe",
        "behavior": "behavior",
        "billing_cycle": "billingCycle",
        "custom_data": "customData",
        "description": "description",
        "facilities": "facilities",
        "force_detach_volumes": "forceDetachVolumes",
        "hardware_reservation_id": "hardwareReservationId",
        "hostname": "hostname",
        "id": "id",
        "ip_address": "ipAddress",
        "ipxe_script_url": "ipxeScriptUrl",
        "locked": "locked",
        "metro": "metro",
        "project_ssh_key_ids": "projectSshKeyIds",
        "reinstall": "reinstall",
        "storage": "storage",
        "tags": "tags",
        "termination_time": "terminationTime",
        "timeouts": "timeouts",
        "user_data": "userData",
        "user_ssh_key_ids": "userSshKeyIds",
        "wait_for_reservation_deprovision": "waitForReservationDeprovision",
    },
)
class MetalDeviceConfig(_cdktf_9a9027ec.TerraformMetaArguments):
    def __init__(
        self,
        *,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
        operating_system: builtins.str,
        plan: builtins.str,
        project_id: builtins.str,
        always_pxe: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        behavior: typing.Optional[typing.Union[MetalDeviceBehavior, typing.Dict[builtins.str, typing.Any]]] = None,
        billing_cycle: typing.Optional[builtins.str] = None,
        custom_data: typing.Optional[builtins.str] = None,
        description: typing.Optional[builtins.str] = None,
        facilities: typing.Optional[typing.Sequence[builtins.str]] = None,
        force_detach_volumes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        hardware_reservation_id: typing.Optional[builtins.str] = None,
        hostname: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        ip_address: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["MetalDeviceIpAddress", typing.Dict[builtins.str, typing.Any]]]]] = None,
        ipxe_script_url: typing.Optional[builtins.str] = None,
        locked: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        metro: typing.Optional[builtins.str] = None,
        project_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
        reinstall: typing.Optional[typing.Union["MetalDeviceReinstall", typing.Dict[builtins.str, typing.Any]]] = None,
        storage: typing.Optional[builtins.str] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        termination_time: typing.Optional[builtins.str] = None,
        timeouts: typing.Optional[typing.Union["MetalDeviceTimeouts", typing.Dict[builtins.str, typing.Any]]] = None,
        user_data: typing.Optional[builtins.str] = None,
        user_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
        wait_for_reservation_deprovision: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param operating_system: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#operating_system MetalDevice#operating_system}.
        :param plan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#plan MetalDevice#plan}.
        :param project_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_id MetalDevice#project_id}.
        :param always_pxe: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#always_pxe MetalDevice#always_pxe}.
        :param behavior: behavior block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#behavior MetalDevice#behavior}
        :param billing_cycle: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#billing_cycle MetalDevice#billing_cycle}.
        :param custom_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#custom_data MetalDevice#custom_data}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#description MetalDevice#description}.
        :param facilities: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#facilities MetalDevice#facilities}.
        :param force_detach_volumes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#force_detach_volumes MetalDevice#force_detach_volumes}.
        :param hardware_reservation_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hardware_reservation_id MetalDevice#hardware_reservation_id}.
        :param hostname: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hostname MetalDevice#hostname}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#id MetalDevice#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param ip_address: ip_address block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ip_address MetalDevice#ip_address}
        :param ipxe_script_url: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ipxe_script_url MetalDevice#ipxe_script_url}.
        :param locked: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#locked MetalDevice#locked}.
        :param metro: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#metro MetalDevice#metro}.
        :param project_ssh_key_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_ssh_key_ids MetalDevice#project_ssh_key_ids}.
        :param reinstall: reinstall block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#reinstall MetalDevice#reinstall}
        :param storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#storage MetalDevice#storage}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#tags MetalDevice#tags}.
        :param termination_time: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#termination_time MetalDevice#termination_time}.
        :param timeouts: timeouts block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#timeouts MetalDevice#timeouts}
        :param user_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_data MetalDevice#user_data}.
        :param user_ssh_key_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_ssh_key_ids MetalDevice#user_ssh_key_ids}.
        :param wait_for_reservation_deprovision: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#wait_for_reservation_deprovision MetalDevice#wait_for_reservation_deprovision}.
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(behavior, dict):
            behavior = MetalDeviceBehavior(**behavior)
        if isinstance(reinstall, dict):
            reinstall = MetalDeviceReinstall(**reinstall)
        if isinstance(timeouts, dict):
            timeouts = MetalDeviceTimeouts(**timeouts)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0bd85c283702038e34d8f8852be8fb9d5f8a1b535817bb8241867ab9d81050e3)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument operating_system", value=operating_system, expected_type=type_hints["operating_system"])
            check_type(argname="argument plan", value=plan, expected_type=type_hints["plan"])
            check_type(argname="argument project_id", value=project_id, expected_type=type_hints["project_id"])
            check_type(argname="argument always_pxe", value=always_pxe, expected_type=type_hints["always_pxe"])
            check_type(argname="argument behavior", value=behavior, expected_type=type_hints["behavior"])
            check_type(argname="argument billing_cycle", value=billing_cycle, expected_type=type_hints["billing_cycle"])
            check_type(argname="argument custom_data", value=custom_data, expected_type=type_hints["custom_data"])
            check_type(argname="argument description", value=description, expected_type=type_hints["description"])
            check_type(argname="argument facilities", value=facilities, expected_type=type_hints["facilities"])
            check_type(argname="argument force_detach_volumes", value=force_detach_volumes, expected_type=type_hints["force_detach_volumes"])
            check_type(argname="argument hardware_reservation_id", value=hardware_reservation_id, expected_type=type_hints["hardware_reservation_id"])
            check_type(argname="argument hostname", value=hostname, expected_type=type_hints["hostname"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument ip_address", value=ip_address, expected_type=type_hints["ip_address"])
            check_type(argname="argument ipxe_script_url", value=ipxe_script_url, expected_type=type_hints["ipxe_script_url"])
            check_type(argname="argument locked", value=locked, expected_type=type_hints["locked"])
            check_type(argname="argument metro", value=metro, expected_type=type_hints["metro"])
            check_type(argname="argument project_ssh_key_ids", value=project_ssh_key_ids, expected_type=type_hints["project_ssh_key_ids"])
            check_type(argname="argument reinstall", value=reinstall, expected_type=type_hints["reinstall"])
            check_type(argname="argument storage", value=storage, expected_type=type_hints["storage"])
            check_type(argname="argument tags", value=tags, expected_type=type_hints["tags"])
            check_type(argname="argument termination_time", value=termination_time, expected_type=type_hints["termination_time"])
            check_type(argname="argument timeouts", value=timeouts, expected_type=type_hints["timeouts"])
            check_type(argname="argument user_data", value=user_data, expected_type=type_hints["user_data"])
            check_type(argname="argument user_ssh_key_ids", value=user_ssh_key_ids, expected_type=type_hints["user_ssh_key_ids"])
            check_type(argname="argument wait_for_reservation_deprovision", value=wait_for_reservation_deprovision, expected_type=type_hints["wait_for_reservation_deprovision"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "operating_system": operating_system,
            "plan": plan,
            "project_id": project_id,
        }
        if connection is not None:
            self._values["connection"] = connection
        if count is not None:
            self._values["count"] = count
        if depends_on is not None:
            self._values["depends_on"] = depends_on
        if for_each is not None:
            self._values["for_each"] = for_each
        if lifecycle is not None:
            self._values["lifecycle"] = lifecycle
        if provider is not None:
            self._values["provider"] = provider
        if provisioners is not None:
            self._values["provisioners"] = provisioners
        if always_pxe is not None:
            self._values["always_pxe"] = always_pxe
        if behavior is not None:
            self._values["behavior"] = behavior
        if billing_cycle is not None:
            self._values["billing_cycle"] = billing_cycle
        if custom_data is not None:
            self._values["custom_data"] = custom_data
        if description is not None:
            self._values["description"] = description
        if facilities is not None:
            self._values["facilities"] = facilities
        if force_detach_volumes is not None:
            self._values["force_detach_volumes"] = force_detach_volumes
        if hardware_reservation_id is not None:
            self._values["hardware_reservation_id"] = hardware_reservation_id
        if hostname is not None:
            self._values["hostname"] = hostname
        if id is not None:
            self._values["id"] = id
        if ip_address is not None:
            self._values["ip_address"] = ip_address
        if ipxe_script_url is not None:
            self._values["ipxe_script_url"] = ipxe_script_url
        if locked is not None:
            self._values["locked"] = locked
        if metro is not None:
            self._values["metro"] = metro
        if project_ssh_key_ids is not None:
            self._values["project_ssh_key_ids"] = project_ssh_key_ids
        if reinstall is not None:
            self._values["reinstall"] = reinstall
        if storage is not None:
            self._values["storage"] = storage
        if tags is not None:
            self._values["tags"] = tags
        if termination_time is not None:
            self._values["termination_time"] = termination_time
        if timeouts is not None:
            self._values["timeouts"] = timeouts
        if user_data is not None:
            self._values["user_data"] = user_data
        if user_ssh_key_ids is not None:
            self._values["user_ssh_key_ids"] = user_ssh_key_ids
        if wait_for_reservation_deprovision is not None:
            self._values["wait_for_reservation_deprovision"] = wait_for_reservation_deprovision

    @builtins.property
    def connection(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, _cdktf_9a9027ec.WinrmProvisionerConnection]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("connection")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, _cdktf_9a9027ec.WinrmProvisionerConnection]], result)

    @builtins.property
    def count(
        self,
    ) -> typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("count")
        return typing.cast(typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]], result)

    @builtins.property
    def depends_on(
        self,
    ) -> typing.Optional[typing.List[_cdktf_9a9027ec.ITerraformDependable]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("depends_on")
        return typing.cast(typing.Optional[typing.List[_cdktf_9a9027ec.ITerraformDependable]], result)

    @builtins.property
    def for_each(self) -> typing.Optional[_cdktf_9a9027ec.ITerraformIterator]:
        '''
        :stability: experimental
        '''
        result = self._values.get("for_each")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.ITerraformIterator], result)

    @builtins.property
    def lifecycle(self) -> typing.Optional[_cdktf_9a9027ec.TerraformResourceLifecycle]:
        '''
        :stability: experimental
        '''
        result = self._values.get("lifecycle")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.TerraformResourceLifecycle], result)

    @builtins.property
    def provider(self) -> typing.Optional[_cdktf_9a9027ec.TerraformProvider]:
        '''
        :stability: experimental
        '''
        result = self._values.get("provider")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.TerraformProvider], result)

    @builtins.property
    def provisioners(
        self,
    ) -> typing.Optional[typing.List[typing.Union[_cdktf_9a9027ec.FileProvisioner, _cdktf_9a9027ec.LocalExecProvisioner, _cdktf_9a9027ec.RemoteExecProvisioner]]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("provisioners")
        return typing.cast(typing.Optional[typing.List[typing.Union[_cdktf_9a9027ec.FileProvisioner, _cdktf_9a9027ec.LocalExecProvisioner, _cdktf_9a9027ec.RemoteExecProvisioner]]], result)

    @builtins.property
    def operating_system(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#operating_system MetalDevice#operating_system}.'''
        result = self._values.get("operating_system")
        assert result is not None, "Required property 'operating_system' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def plan(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#plan MetalDevice#plan}.'''
        result = self._values.get("plan")
        assert result is not None, "Required property 'plan' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def project_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_id MetalDevice#project_id}.'''
        result = self._values.get("project_id")
        assert result is not None, "Required property 'project_id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def always_pxe(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#always_pxe MetalDevice#always_pxe}.'''
        result = self._values.get("always_pxe")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def behavior(self) -> typing.Optional[MetalDeviceBehavior]:
        '''behavior block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#behavior MetalDevice#behavior}
        '''
        result = self._values.get("behavior")
        return typing.cast(typing.Optional[MetalDeviceBehavior], result)

    @builtins.property
    def billing_cycle(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#billing_cycle MetalDevice#billing_cycle}.'''
        result = self._values.get("billing_cycle")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def custom_data(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#custom_data MetalDevice#custom_data}.'''
        result = self._values.get("custom_data")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def description(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#description MetalDevice#description}.'''
        result = self._values.get("description")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def facilities(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#facilities MetalDevice#facilities}.'''
        result = self._values.get("facilities")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def force_detach_volumes(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#force_detach_volumes MetalDevice#force_detach_volumes}.'''
        result = self._values.get("force_detach_volumes")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def hardware_reservation_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hardware_reservation_id MetalDevice#hardware_reservation_id}.'''
        result = self._values.get("hardware_reservation_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def hostname(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#hostname MetalDevice#hostname}.'''
        result = self._values.get("hostname")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#id MetalDevice#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ip_address(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["MetalDeviceIpAddress"]]]:
        '''ip_address block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ip_address MetalDevice#ip_address}
        '''
        result = self._values.get("ip_address")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["MetalDeviceIpAddress"]]], result)

    @builtins.property
    def ipxe_script_url(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#ipxe_script_url MetalDevice#ipxe_script_url}.'''
        result = self._values.get("ipxe_script_url")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def locked(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#locked MetalDevice#locked}.'''
        result = self._values.get("locked")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def metro(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#metro MetalDevice#metro}.'''
        result = self._values.get("metro")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def project_ssh_key_ids(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#project_ssh_key_ids MetalDevice#project_ssh_key_ids}.'''
        result = self._values.get("project_ssh_key_ids")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def reinstall(self) -> typing.Optional["MetalDeviceReinstall"]:
        '''reinstall block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#reinstall MetalDevice#reinstall}
        '''
        result = self._values.get("reinstall")
        return typing.cast(typing.Optional["MetalDeviceReinstall"], result)

    @builtins.property
    def storage(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#storage MetalDevice#storage}.'''
        result = self._values.get("storage")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def tags(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#tags MetalDevice#tags}.'''
        result = self._values.get("tags")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def termination_time(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#termination_time MetalDevice#termination_time}.'''
        result = self._values.get("termination_time")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def timeouts(self) -> typing.Optional["MetalDeviceTimeouts"]:
        '''timeouts block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#timeouts MetalDevice#timeouts}
        '''
        result = self._values.get("timeouts")
        return typing.cast(typing.Optional["MetalDeviceTimeouts"], result)

    @builtins.property
    def user_data(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_data MetalDevice#user_data}.'''
        result = self._values.get("user_data")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def user_ssh_key_ids(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#user_ssh_key_ids MetalDevice#user_ssh_key_ids}.'''
        result = self._values.get("user_ssh_key_ids")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def wait_for_reservation_deprovision(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#wait_for_reservation_deprovision MetalDevice#wait_for_reservation_deprovision}.'''
        result = self._values.get("wait_for_reservation_deprovision")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceIpAddress",
    jsii_struct_bases=[],
    name_mapping={"type": "type", "cidr": "cidr", "reservation_ids": "reservationIds"},
)
class MetalDeviceIpAddress:
    def __init__(
        self,
        *,
        type: builtins.str,
        cidr: typing.Optional[jsii.Number] = None,
        reservation_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
    ) -> None:
        '''
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#type MetalDevice#type}.
        :param cidr: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#cidr MetalDevice#cidr}.
        :param reservation_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#reservation_ids MetalDevice#reservation_ids}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__13a0bbd72eed77e8482467902925f7a8f13351010674ff957faa938f067e2ea8)
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument cidr", value=cidr, expected_type=type_hints["cidr"])
            check_type(argname="argument reservation_ids", value=reservation_ids, expected_type=type_hints["reservation_ids"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "type": type,
        }
        if cidr is not None:
            self._values["cidr"] = cidr
        if reservation_ids is not None:
            self._values["reservation_ids"] = reservation_ids

    @builtins.property
    def type(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#type MetalDevice#type}.'''
        result = self._values.get("type")
        assert result is not None, "Required property 'type' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def cidr(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#cidr MetalDevice#cidr}.'''
        result = self._values.get("cidr")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def reservation_ids(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#reservation_ids MetalDevice#reservation_ids}.'''
        result = self._values.get("reservation_ids")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceIpAddress(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDeviceIpAddressList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceIpAddressList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__248e69d7a8d6d01ed7eb3ac9870d0ed363f40b378d2bbdfc67bd2400f446acf3)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "MetalDeviceIpAddressOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0c754a3375d7a4be9352f17c4c173af40ad2987d653321d679d6607a89f3be18)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("MetalDeviceIpAddressOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c113f4224d25e0b91365bcd338390f30591566f5cb3d2b3d7d8da9f08715f43b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b40392ea01e27ba30479cb4c57a0b7671053d25ce419549c091eff0c56d1d60e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__19ea3f3dbebd3e4ca0e2de36dafa88db661edfefd29ca9e81987ce79c66f7ee1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[MetalDeviceIpAddress]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[MetalDeviceIpAddress]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[MetalDeviceIpAddress]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6661ce91a57a57017cab81967c150c8a4ebe7234a648f440db0d7f1d33aabfc6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class MetalDeviceIpAddressOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceIpAddressOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9f31b228b06a9f875ead960a09cdfcf346b6affadd45e3f0ee009f9d1c380988)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetCidr")
    def reset_cidr(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCidr", []))

    @jsii.member(jsii_name="resetReservationIds")
    def reset_reservation_ids(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReservationIds", []))

    @builtins.property
    @jsii.member(jsii_name="cidrInput")
    def cidr_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "cidrInput"))

    @builtins.property
    @jsii.member(jsii_name="reservationIdsInput")
    def reservation_ids_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "reservationIdsInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="cidr")
    def cidr(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "cidr"))

    @cidr.setter
    def cidr(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__17bc9c751a2939c4fbcf37fd4d5729e7e3fe46071fa4bf1056854ff9815e7374)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cidr", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="reservationIds")
    def reservation_ids(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "reservationIds"))

    @reservation_ids.setter
    def reservation_ids(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2fdfc755cf8ffd659427b14b148480e65bcb0062e4853f8bdb0fc943f1222ff5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "reservationIds", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__98fd3fc947d2f364e3de323b54b0c66daf94d2406a41bb0882a0488a9366f7d9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceIpAddress]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceIpAddress]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceIpAddress]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2b167fa5d89fe8847da692a6a04c1308d442c49d5b945d62e39a764f1bce042e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceNetwork",
    jsii_struct_bases=[],
    name_mapping={},
)
class MetalDeviceNetwork:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceNetwork(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDeviceNetworkList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceNetworkList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__886b6951be7410121543e046390f725ca8e6033cc0baae7543b9880cb84c9923)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "MetalDeviceNetworkOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a8ecf47d5fb4ebb292876e5e0b76c683d16b7a3e6cf86f7255482fba9d119112)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("MetalDeviceNetworkOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__520da229c5c662b0430c7048ebc4898137fc6918f11fcc9874e941903f3c4aa1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4587c43ff97896b83fb7b6d57fb3abd37984576d11b64ffb509a949aea143cce)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b0d1c8615ed7faaa197dbe29b8485d12db09e25be3a87d2f0d48461c04d936fd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class MetalDeviceNetworkOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceNetworkOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1827f8af12ad0e943c6056ba136f8927b64e9961df1aba522a58133c10b2b01b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @builtins.property
    @jsii.member(jsii_name="cidr")
    def cidr(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "cidr"))

    @builtins.property
    @jsii.member(jsii_name="family")
    def family(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "family"))

    @builtins.property
    @jsii.member(jsii_name="gateway")
    def gateway(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "gateway"))

    @builtins.property
    @jsii.member(jsii_name="public")
    def public(self) -> _cdktf_9a9027ec.IResolvable:
        return typing.cast(_cdktf_9a9027ec.IResolvable, jsii.get(self, "public"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[MetalDeviceNetwork]:
        return typing.cast(typing.Optional[MetalDeviceNetwork], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[MetalDeviceNetwork]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4c623a45b8cadb89118f0f32414202ab7f887e698a405f6b7a1a705a5872c7e7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDevicePorts",
    jsii_struct_bases=[],
    name_mapping={},
)
class MetalDevicePorts:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDevicePorts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDevicePortsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDevicePortsList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2535c9c68011bbb9060cd7fcc52fcdc0b2e525fbc3ca3abd6c47f3fc1c796bc2)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "MetalDevicePortsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__da276ae95309e2e47f2b2f67aaff62683c3f7174be004ddca8bfbd5a34e80525)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("MetalDevicePortsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4d070883fa66a50cb1eb85cd26dafbe7d78838a332ec6994a9e174c851cdfbcb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a26d3b8b9e8d23de94affc399506732591282b9df5a916cd87542587953055e5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__180070c8d4fe88326500b5b1ff3eca00c8221855d484286c98b6f3376d997824)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class MetalDevicePortsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDevicePortsOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8a1a1ae6108cfd7891ae923a50197ba5bb0eeae13be83540ff7c9590e4c26d4b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="bonded")
    def bonded(self) -> _cdktf_9a9027ec.IResolvable:
        return typing.cast(_cdktf_9a9027ec.IResolvable, jsii.get(self, "bonded"))

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @builtins.property
    @jsii.member(jsii_name="mac")
    def mac(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mac"))

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[MetalDevicePorts]:
        return typing.cast(typing.Optional[MetalDevicePorts], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[MetalDevicePorts]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b9f977175c1321a976c3dcf9b7a03b48d79eb77285c97af199651ce0351dd3c0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceReinstall",
    jsii_struct_bases=[],
    name_mapping={
        "deprovision_fast": "deprovisionFast",
        "enabled": "enabled",
        "preserve_data": "preserveData",
    },
)
class MetalDeviceReinstall:
    def __init__(
        self,
        *,
        deprovision_fast: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        preserve_data: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param deprovision_fast: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#deprovision_fast MetalDevice#deprovision_fast}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#enabled MetalDevice#enabled}.
        :param preserve_data: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#preserve_data MetalDevice#preserve_data}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8523115e477b5333ee1e5f094cc34762de36e7c27ae0ab04f65c6f3c8a7fe5f5)
            check_type(argname="argument deprovision_fast", value=deprovision_fast, expected_type=type_hints["deprovision_fast"])
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument preserve_data", value=preserve_data, expected_type=type_hints["preserve_data"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if deprovision_fast is not None:
            self._values["deprovision_fast"] = deprovision_fast
        if enabled is not None:
            self._values["enabled"] = enabled
        if preserve_data is not None:
            self._values["preserve_data"] = preserve_data

    @builtins.property
    def deprovision_fast(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#deprovision_fast MetalDevice#deprovision_fast}.'''
        result = self._values.get("deprovision_fast")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#enabled MetalDevice#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def preserve_data(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#preserve_data MetalDevice#preserve_data}.'''
        result = self._values.get("preserve_data")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceReinstall(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDeviceReinstallOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceReinstallOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__58b29e3fe81df9dd1c33b82a90844f03cb5b8b31f4d44e479283f087564af196)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDeprovisionFast")
    def reset_deprovision_fast(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDeprovisionFast", []))

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetPreserveData")
    def reset_preserve_data(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPreserveData", []))

    @builtins.property
    @jsii.member(jsii_name="deprovisionFastInput")
    def deprovision_fast_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "deprovisionFastInput"))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="preserveDataInput")
    def preserve_data_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "preserveDataInput"))

    @builtins.property
    @jsii.member(jsii_name="deprovisionFast")
    def deprovision_fast(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "deprovisionFast"))

    @deprovision_fast.setter
    def deprovision_fast(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f6d834175a183fa68d2809206b54614c014063f5696735ad2f7511f891a06ee6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "deprovisionFast", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__be18e4310c7f1a0022c092ce0c8df9b97119164eabeed8e958b6015c3146b2ac)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="preserveData")
    def preserve_data(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "preserveData"))

    @preserve_data.setter
    def preserve_data(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__de696733c9ee9cc1cc034588adcaea6d9da2bf46ca8d3e2ccd8f11fcd02051a3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "preserveData", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[MetalDeviceReinstall]:
        return typing.cast(typing.Optional[MetalDeviceReinstall], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[MetalDeviceReinstall]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af6af2f17714b9c2fdb43f6c2355c25e15e4cb750912b8ad3d0dc557506249b3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="equinix.metalDevice.MetalDeviceTimeouts",
    jsii_struct_bases=[],
    name_mapping={"create": "create", "delete": "delete", "update": "update"},
)
class MetalDeviceTimeouts:
    def __init__(
        self,
        *,
        create: typing.Optional[builtins.str] = None,
        delete: typing.Optional[builtins.str] = None,
        update: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#create MetalDevice#create}.
        :param delete: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#delete MetalDevice#delete}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#update MetalDevice#update}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7d80ec62e2d528d792221e14006af38843831b00c2735dee0bb16c7809f808bc)
            check_type(argname="argument create", value=create, expected_type=type_hints["create"])
            check_type(argname="argument delete", value=delete, expected_type=type_hints["delete"])
            check_type(argname="argument update", value=update, expected_type=type_hints["update"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if create is not None:
            self._values["create"] = create
        if delete is not None:
            self._values["delete"] = delete
        if update is not None:
            self._values["update"] = update

    @builtins.property
    def create(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#create MetalDevice#create}.'''
        result = self._values.get("create")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def delete(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#delete MetalDevice#delete}.'''
        result = self._values.get("delete")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def update(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/equinix/equinix/4.16.1/docs/resources/metal_device#update MetalDevice#update}.'''
        result = self._values.get("update")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "MetalDeviceTimeouts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class MetalDeviceTimeoutsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="equinix.metalDevice.MetalDeviceTimeoutsOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a820a58960b4225332e0e1ce940b70b7a62be7afe3789cb64503622c46144e02)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetCreate")
    def reset_create(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCreate", []))

    @jsii.member(jsii_name="resetDelete")
    def reset_delete(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDelete", []))

    @jsii.member(jsii_name="resetUpdate")
    def reset_update(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpdate", []))

    @builtins.property
    @jsii.member(jsii_name="createInput")
    def create_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "createInput"))

    @builtins.property
    @jsii.member(jsii_name="deleteInput")
    def delete_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deleteInput"))

    @builtins.property
    @jsii.member(jsii_name="updateInput")
    def update_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "updateInput"))

    @builtins.property
    @jsii.member(jsii_name="create")
    def create(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "create"))

    @create.setter
    def create(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__75f5d5d9e7fd36832c5f8855de75b9af1e25ee8400bbb03c6b3e66247ff58695)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "create", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="delete")
    def delete(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "delete"))

    @delete.setter
    def delete(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__913315685ec4113b7d7d45ab53f3e46fc066f6530e746b712ff136bc99f5d112)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "delete", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="update")
    def update(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "update"))

    @update.setter
    def update(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__15887dbff3e8492ef4196e204c5d580820ef5c00690270ecab74bce43d9a87a1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "update", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceTimeouts]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceTimeouts]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceTimeouts]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f6d6332d7c4a288ed8a52058d0de067d398ae9b530a2b9fbbf60d9c59919be55)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "MetalDevice",
    "MetalDeviceBehavior",
    "MetalDeviceBehaviorOutputReference",
    "MetalDeviceConfig",
    "MetalDeviceIpAddress",
    "MetalDeviceIpAddressList",
    "MetalDeviceIpAddressOutputReference",
    "MetalDeviceNetwork",
    "MetalDeviceNetworkList",
    "MetalDeviceNetworkOutputReference",
    "MetalDevicePorts",
    "MetalDevicePortsList",
    "MetalDevicePortsOutputReference",
    "MetalDeviceReinstall",
    "MetalDeviceReinstallOutputReference",
    "MetalDeviceTimeouts",
    "MetalDeviceTimeoutsOutputReference",
]

publication.publish()

def _typecheckingstub__813af293ed872ffefd34e48f5de784653759677e596c37672ae2c5aef3b59de4(
    scope: _constructs_77d1e7e8.Construct,
    id_: builtins.str,
    *,
    operating_system: builtins.str,
    plan: builtins.str,
    project_id: builtins.str,
    always_pxe: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    behavior: typing.Optional[typing.Union[MetalDeviceBehavior, typing.Dict[builtins.str, typing.Any]]] = None,
    billing_cycle: typing.Optional[builtins.str] = None,
    custom_data: typing.Optional[builtins.str] = None,
    description: typing.Optional[builtins.str] = None,
    facilities: typing.Optional[typing.Sequence[builtins.str]] = None,
    force_detach_volumes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    hardware_reservation_id: typing.Optional[builtins.str] = None,
    hostname: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    ip_address: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[MetalDeviceIpAddress, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ipxe_script_url: typing.Optional[builtins.str] = None,
    locked: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    metro: typing.Optional[builtins.str] = None,
    project_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
    reinstall: typing.Optional[typing.Union[MetalDeviceReinstall, typing.Dict[builtins.str, typing.Any]]] = None,
    storage: typing.Optional[builtins.str] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    termination_time: typing.Optional[builtins.str] = None,
    timeouts: typing.Optional[typing.Union[MetalDeviceTimeouts, typing.Dict[builtins.str, typing.Any]]] = None,
    user_data: typing.Optional[builtins.str] = None,
    user_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
    wait_for_reservation_deprovision: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f7584d4d48508c958487d1f5a593b08b5dc00de1f48fc2d3b9531e66654fae17(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__167c9578331e4344ddef7efae36bb4155cfaad651da7533c4f1dc2a5d44cb578(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[MetalDeviceIpAddress, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5d07e4d1171d0face2b0c13187c64c3cbcd4552137aadbce3b399cdea1271006(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8777a98e69b119b206a4dbe419a4184434b702ac20a36e37b350f221f8e23a44(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__25d8b66de356aca7283d6c25a919b3e76ab26af516652df785e5d7fb8cfce097(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__482d194b4aee155e66025acc97dfed717cc02bebc00b9a14e8f240bb906e59f5(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__708a94b65a4172027bc160a7ef610a11a385e9b3fe52945b10ca7f49028a6b05(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e2577080cc943ba90639a7ba8f5f5d431b406d603b2271201c4582873deac645(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0a4c9dbd8e59eda012e058d3b3ee32d41e4c50a9d15118fef09b70321b1944b9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bc40d4863d4be5ee9a44479455da428cbc208fec352196e4daa5a0de834d8802(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f51d8cb34817bb44fe836cbf1cb8bab4e636c26b3c9eeb21fdfe960e49df789a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fd22c2e4bea26dd2bc4844a1eba306d8555a9e14e79e24a18e74f77340d298f5(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2d37bc72dca21d0509ef9663c01508b5ffdbe5c30f89d89ef2d6d1b621e242f9(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e0300dfd101bd7fa07d7e19fbda4f2e93ddbfd631cbef55f40b5da5345224b9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f6a9d3acfd5381b25b2f377c1b5225d0598c1608355f9a4e6bb350aaf5675a27(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7593f90c8eaa86cbf5785063712756884fb4c26fd4b72d6fd368c1acdb370c06(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd1c337f98aa6b992209860978caeaca847363bb814634011ea983d7e750c8ba(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b355260f7dd246f0b715de7fa3df94de513a31b92503feda5c1ee70eed53520(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f02fad188f4971282a57972197dc897e1c701c12c60eac6de59eaed059ecd61d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__913caac932e9cfec7e6e4790b7a2d699b9c308daca424ddd219dabf3d88d4149(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3c94300e88f9c54fcb2bc06cd71be7721982152066cf8572aa51e5d2c17da18c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b4146c09118e26efc826c2e24725052468c088b61a828079108bfb7b42583c89(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f3795fb0af20b372cb9885a50c818ea2c0fb191704643b986561b01405c741e1(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__328143961fa3ef20aab03ee29a4a2eed71771854733d19785b0cd614fe0e318f(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__df5ecc8fc054ab958cdcf112be2310ee941450ab34d704194b6fd5354bef9be6(
    *,
    allow_changes: typing.Optional[typing.Sequence[builtins.str]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1574a56f7aa5fdad1439cd3298e6e6d416fba7a24a1a67ab084b8822e0744576(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3434aacb39fbbfff7d08d72bff51d9554c9990c655549d49ce8dd45bd48e0988(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f1858316cad3f4dc62a409c2bd6b933965a55885626f07a6d7d8cd0cf569d2a2(
    value: typing.Optional[MetalDeviceBehavior],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0bd85c283702038e34d8f8852be8fb9d5f8a1b535817bb8241867ab9d81050e3(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    operating_system: builtins.str,
    plan: builtins.str,
    project_id: builtins.str,
    always_pxe: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    behavior: typing.Optional[typing.Union[MetalDeviceBehavior, typing.Dict[builtins.str, typing.Any]]] = None,
    billing_cycle: typing.Optional[builtins.str] = None,
    custom_data: typing.Optional[builtins.str] = None,
    description: typing.Optional[builtins.str] = None,
    facilities: typing.Optional[typing.Sequence[builtins.str]] = None,
    force_detach_volumes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    hardware_reservation_id: typing.Optional[builtins.str] = None,
    hostname: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    ip_address: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[MetalDeviceIpAddress, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ipxe_script_url: typing.Optional[builtins.str] = None,
    locked: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    metro: typing.Optional[builtins.str] = None,
    project_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
    reinstall: typing.Optional[typing.Union[MetalDeviceReinstall, typing.Dict[builtins.str, typing.Any]]] = None,
    storage: typing.Optional[builtins.str] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    termination_time: typing.Optional[builtins.str] = None,
    timeouts: typing.Optional[typing.Union[MetalDeviceTimeouts, typing.Dict[builtins.str, typing.Any]]] = None,
    user_data: typing.Optional[builtins.str] = None,
    user_ssh_key_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
    wait_for_reservation_deprovision: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__13a0bbd72eed77e8482467902925f7a8f13351010674ff957faa938f067e2ea8(
    *,
    type: builtins.str,
    cidr: typing.Optional[jsii.Number] = None,
    reservation_ids: typing.Optional[typing.Sequence[builtins.str]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__248e69d7a8d6d01ed7eb3ac9870d0ed363f40b378d2bbdfc67bd2400f446acf3(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0c754a3375d7a4be9352f17c4c173af40ad2987d653321d679d6607a89f3be18(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c113f4224d25e0b91365bcd338390f30591566f5cb3d2b3d7d8da9f08715f43b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b40392ea01e27ba30479cb4c57a0b7671053d25ce419549c091eff0c56d1d60e(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__19ea3f3dbebd3e4ca0e2de36dafa88db661edfefd29ca9e81987ce79c66f7ee1(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6661ce91a57a57017cab81967c150c8a4ebe7234a648f440db0d7f1d33aabfc6(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[MetalDeviceIpAddress]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9f31b228b06a9f875ead960a09cdfcf346b6affadd45e3f0ee009f9d1c380988(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__17bc9c751a2939c4fbcf37fd4d5729e7e3fe46071fa4bf1056854ff9815e7374(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2fdfc755cf8ffd659427b14b148480e65bcb0062e4853f8bdb0fc943f1222ff5(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__98fd3fc947d2f364e3de323b54b0c66daf94d2406a41bb0882a0488a9366f7d9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2b167fa5d89fe8847da692a6a04c1308d442c49d5b945d62e39a764f1bce042e(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceIpAddress]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__886b6951be7410121543e046390f725ca8e6033cc0baae7543b9880cb84c9923(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a8ecf47d5fb4ebb292876e5e0b76c683d16b7a3e6cf86f7255482fba9d119112(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__520da229c5c662b0430c7048ebc4898137fc6918f11fcc9874e941903f3c4aa1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4587c43ff97896b83fb7b6d57fb3abd37984576d11b64ffb509a949aea143cce(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b0d1c8615ed7faaa197dbe29b8485d12db09e25be3a87d2f0d48461c04d936fd(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1827f8af12ad0e943c6056ba136f8927b64e9961df1aba522a58133c10b2b01b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4c623a45b8cadb89118f0f32414202ab7f887e698a405f6b7a1a705a5872c7e7(
    value: typing.Optional[MetalDeviceNetwork],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2535c9c68011bbb9060cd7fcc52fcdc0b2e525fbc3ca3abd6c47f3fc1c796bc2(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__da276ae95309e2e47f2b2f67aaff62683c3f7174be004ddca8bfbd5a34e80525(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4d070883fa66a50cb1eb85cd26dafbe7d78838a332ec6994a9e174c851cdfbcb(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a26d3b8b9e8d23de94affc399506732591282b9df5a916cd87542587953055e5(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__180070c8d4fe88326500b5b1ff3eca00c8221855d484286c98b6f3376d997824(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8a1a1ae6108cfd7891ae923a50197ba5bb0eeae13be83540ff7c9590e4c26d4b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b9f977175c1321a976c3dcf9b7a03b48d79eb77285c97af199651ce0351dd3c0(
    value: typing.Optional[MetalDevicePorts],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8523115e477b5333ee1e5f094cc34762de36e7c27ae0ab04f65c6f3c8a7fe5f5(
    *,
    deprovision_fast: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    preserve_data: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__58b29e3fe81df9dd1c33b82a90844f03cb5b8b31f4d44e479283f087564af196(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f6d834175a183fa68d2809206b54614c014063f5696735ad2f7511f891a06ee6(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__be18e4310c7f1a0022c092ce0c8df9b97119164eabeed8e958b6015c3146b2ac(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__de696733c9ee9cc1cc034588adcaea6d9da2bf46ca8d3e2ccd8f11fcd02051a3(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af6af2f17714b9c2fdb43f6c2355c25e15e4cb750912b8ad3d0dc557506249b3(
    value: typing.Optional[MetalDeviceReinstall],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7d80ec62e2d528d792221e14006af38843831b00c2735dee0bb16c7809f808bc(
    *,
    create: typing.Optional[builtins.str] = None,
    delete: typing.Optional[builtins.str] = None,
    update: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a820a58960b4225332e0e1ce940b70b7a62be7afe3789cb64503622c46144e02(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__75f5d5d9e7fd36832c5f8855de75b9af1e25ee8400bbb03c6b3e66247ff58695(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__913315685ec4113b7d7d45ab53f3e46fc066f6530e746b712ff136bc99f5d112(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__15887dbff3e8492ef4196e204c5d580820ef5c00690270ecab74bce43d9a87a1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f6d6332d7c4a288ed8a52058d0de067d398ae9b530a2b9fbbf60d9c59919be55(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, MetalDeviceTimeouts]],
) -> None:
    """Type checking stubs"""
    pass
