r'''
# `ibm_container_vpc_cluster`

Refer to the Terraform Registry for docs: [`ibm_container_vpc_cluster`](https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster).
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


class ContainerVpcCluster(
    _cdktf_9a9027ec.TerraformResource,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcCluster",
):
    '''Represents a {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster ibm_container_vpc_cluster}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id_: builtins.str,
        *,
        flavor: builtins.str,
        name: builtins.str,
        vpc_id: builtins.str,
        zones: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterZones", typing.Dict[builtins.str, typing.Any]]]],
        cos_instance_crn: typing.Optional[builtins.str] = None,
        crk: typing.Optional[builtins.str] = None,
        disable_outbound_traffic_protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        disable_public_service_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enable_secure_by_default: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        entitlement: typing.Optional[builtins.str] = None,
        force_delete_storage: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        host_pool_id: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        image_security_enforcement: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kms_account_id: typing.Optional[builtins.str] = None,
        kms_config: typing.Optional[typing.Union["ContainerVpcClusterKmsConfig", typing.Dict[builtins.str, typing.Any]]] = None,
        kms_instance_id: typing.Optional[builtins.str] = None,
        kube_version: typing.Optional[builtins.str] = None,
        network_plugin: typing.Optional[builtins.str] = None,
        offering: typing.Optional[builtins.str] = None,
        operating_system: typing.Optional[builtins.str] = None,
        patch_version: typing.Optional[builtins.str] = None,
        pod_subnet: typing.Optional[builtins.str] = None,
        resource_group_id: typing.Optional[builtins.str] = None,
        retry_patch_version: typing.Optional[jsii.Number] = None,
        secondary_storage: typing.Optional[builtins.str] = None,
        security_groups: typing.Optional[typing.Sequence[builtins.str]] = None,
        service_subnet: typing.Optional[builtins.str] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterTaints", typing.Dict[builtins.str, typing.Any]]]]] = None,
        timeouts: typing.Optional[typing.Union["ContainerVpcClusterTimeouts", typing.Dict[builtins.str, typing.Any]]] = None,
        update_all_workers: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_for_worker_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_till: typing.Optional[builtins.str] = None,
        worker_count: typing.Optional[jsii.Number] = None,
        worker_labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster ibm_container_vpc_cluster} Resource.

        :param scope: The scope in which to define this construct.
        :param id_: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param flavor: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#flavor ContainerVpcCluster#flavor}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#name ContainerVpcCluster#name}.
        :param vpc_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#vpc_id ContainerVpcCluster#vpc_id}.
        :param zones: zones block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#zones ContainerVpcCluster#zones}
        :param cos_instance_crn: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#cos_instance_crn ContainerVpcCluster#cos_instance_crn}.
        :param crk: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk ContainerVpcCluster#crk}.
        :param disable_outbound_traffic_protection: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_outbound_traffic_protection ContainerVpcCluster#disable_outbound_traffic_protection}.
        :param disable_public_service_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_public_service_endpoint ContainerVpcCluster#disable_public_service_endpoint}.
        :param enable_secure_by_default: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#enable_secure_by_default ContainerVpcCluster#enable_secure_by_default}.
        :param entitlement: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#entitlement ContainerVpcCluster#entitlement}.
        :param force_delete_storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#force_delete_storage ContainerVpcCluster#force_delete_storage}.
        :param host_pool_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#host_pool_id ContainerVpcCluster#host_pool_id}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#id ContainerVpcCluster#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param image_security_enforcement: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#image_security_enforcement ContainerVpcCluster#image_security_enforcement}.
        :param kms_account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_account_id ContainerVpcCluster#kms_account_id}.
        :param kms_config: kms_config block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_config ContainerVpcCluster#kms_config}
        :param kms_instance_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_instance_id ContainerVpcCluster#kms_instance_id}.
        :param kube_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kube_version ContainerVpcCluster#kube_version}.
        :param network_plugin: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#network_plugin ContainerVpcCluster#network_plugin}.
        :param offering: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#offering ContainerVpcCluster#offering}.
        :param operating_system: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#operating_system ContainerVpcCluster#operating_system}.
        :param patch_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#patch_version ContainerVpcCluster#patch_version}.
        :param pod_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#pod_subnet ContainerVpcCluster#pod_subnet}.
        :param resource_group_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#resource_group_id ContainerVpcCluster#resource_group_id}.
        :param retry_patch_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#retry_patch_version ContainerVpcCluster#retry_patch_version}.
        :param secondary_storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#secondary_storage ContainerVpcCluster#secondary_storage}.
        :param security_groups: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#security_groups ContainerVpcCluster#security_groups}.
        :param service_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#service_subnet ContainerVpcCluster#service_subnet}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#tags ContainerVpcCluster#tags}.
        :param taints: taints block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#taints ContainerVpcCluster#taints}
        :param timeouts: timeouts block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#timeouts ContainerVpcCluster#timeouts}
        :param update_all_workers: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update_all_workers ContainerVpcCluster#update_all_workers}.
        :param wait_for_worker_update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_worker_update ContainerVpcCluster#wait_for_worker_update}.
        :param wait_till: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_till ContainerVpcCluster#wait_till}.
        :param worker_count: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_count ContainerVpcCluster#worker_count}.
        :param worker_labels: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_labels ContainerVpcCluster#worker_labels}.
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f570ad122b96528399ff9cc8dc64fcf257519f246a261b45cb3b907d6eacac9c)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id_", value=id_, expected_type=type_hints["id_"])
        config = ContainerVpcClusterConfig(
            flavor=flavor,
            name=name,
            vpc_id=vpc_id,
            zones=zones,
            cos_instance_crn=cos_instance_crn,
            crk=crk,
            disable_outbound_traffic_protection=disable_outbound_traffic_protection,
            disable_public_service_endpoint=disable_public_service_endpoint,
            enable_secure_by_default=enable_secure_by_default,
            entitlement=entitlement,
            force_delete_storage=force_delete_storage,
            host_pool_id=host_pool_id,
            id=id,
            image_security_enforcement=image_security_enforcement,
            kms_account_id=kms_account_id,
            kms_config=kms_config,
            kms_instance_id=kms_instance_id,
            kube_version=kube_version,
            network_plugin=network_plugin,
            offering=offering,
            operating_system=operating_system,
            patch_version=patch_version,
            pod_subnet=pod_subnet,
            resource_group_id=resource_group_id,
            retry_patch_version=retry_patch_version,
            secondary_storage=secondary_storage,
            security_groups=security_groups,
            service_subnet=service_subnet,
            tags=tags,
            taints=taints,
            timeouts=timeouts,
            update_all_workers=update_all_workers,
            wait_for_worker_update=wait_for_worker_update,
            wait_till=wait_till,
            worker_count=worker_count,
            worker_labels=worker_labels,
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
        '''Generates CDKTF code for importing a ContainerVpcCluster resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the ContainerVpcCluster to import.
        :param import_from_id: The id of the existing ContainerVpcCluster that should be imported. Refer to the {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the ContainerVpcCluster to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2eaf6babfdedb89380a16d5d0cb312169204806f9e4d84317eb6a9e463439e84)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putKmsConfig")
    def put_kms_config(
        self,
        *,
        crk_id: builtins.str,
        instance_id: builtins.str,
        account_id: typing.Optional[builtins.str] = None,
        private_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_for_apply: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param crk_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk_id ContainerVpcCluster#crk_id}.
        :param instance_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#instance_id ContainerVpcCluster#instance_id}.
        :param account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#account_id ContainerVpcCluster#account_id}.
        :param private_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#private_endpoint ContainerVpcCluster#private_endpoint}.
        :param wait_for_apply: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_apply ContainerVpcCluster#wait_for_apply}.
        '''
        value = ContainerVpcClusterKmsConfig(
            crk_id=crk_id,
            instance_id=instance_id,
            account_id=account_id,
            private_endpoint=private_endpoint,
            wait_for_apply=wait_for_apply,
        )

        return typing.cast(None, jsii.invoke(self, "putKmsConfig", [value]))

    @jsii.member(jsii_name="putTaints")
    def put_taints(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterTaints", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1d2126ef423b2887f68055c44ab32c11da44a7ccdfcb5900f11000ac0426f8e1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putTaints", [value]))

    @jsii.member(jsii_name="putTimeouts")
    def put_timeouts(
        self,
        *,
        create: typing.Optional[builtins.str] = None,
        delete: typing.Optional[builtins.str] = None,
        update: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#create ContainerVpcCluster#create}.
        :param delete: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#delete ContainerVpcCluster#delete}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update ContainerVpcCluster#update}.
        '''
        value = ContainerVpcClusterTimeouts(
            create=create, delete=delete, update=update
        )

        return typing.cast(None, jsii.invoke(self, "putTimeouts", [value]))

    @jsii.member(jsii_name="putZones")
    def put_zones(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterZones", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__edea8553ec5faed6614a090770541e752f1102996af704ae624a73136d593c71)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putZones", [value]))

    @jsii.member(jsii_name="resetCosInstanceCrn")
    def reset_cos_instance_crn(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCosInstanceCrn", []))

    @jsii.member(jsii_name="resetCrk")
    def reset_crk(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCrk", []))

    @jsii.member(jsii_name="resetDisableOutboundTrafficProtection")
    def reset_disable_outbound_traffic_protection(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisableOutboundTrafficProtection", []))

    @jsii.member(jsii_name="resetDisablePublicServiceEndpoint")
    def reset_disable_public_service_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisablePublicServiceEndpoint", []))

    @jsii.member(jsii_name="resetEnableSecureByDefault")
    def reset_enable_secure_by_default(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnableSecureByDefault", []))

    @jsii.member(jsii_name="resetEntitlement")
    def reset_entitlement(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEntitlement", []))

    @jsii.member(jsii_name="resetForceDeleteStorage")
    def reset_force_delete_storage(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetForceDeleteStorage", []))

    @jsii.member(jsii_name="resetHostPoolId")
    def reset_host_pool_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHostPoolId", []))

    @jsii.member(jsii_name="resetId")
    def reset_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetId", []))

    @jsii.member(jsii_name="resetImageSecurityEnforcement")
    def reset_image_security_enforcement(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetImageSecurityEnforcement", []))

    @jsii.member(jsii_name="resetKmsAccountId")
    def reset_kms_account_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKmsAccountId", []))

    @jsii.member(jsii_name="resetKmsConfig")
    def reset_kms_config(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKmsConfig", []))

    @jsii.member(jsii_name="resetKmsInstanceId")
    def reset_kms_instance_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKmsInstanceId", []))

    @jsii.member(jsii_name="resetKubeVersion")
    def reset_kube_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKubeVersion", []))

    @jsii.member(jsii_name="resetNetworkPlugin")
    def reset_network_plugin(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetworkPlugin", []))

    @jsii.member(jsii_name="resetOffering")
    def reset_offering(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOffering", []))

    @jsii.member(jsii_name="resetOperatingSystem")
    def reset_operating_system(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOperatingSystem", []))

    @jsii.member(jsii_name="resetPatchVersion")
    def reset_patch_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPatchVersion", []))

    @jsii.member(jsii_name="resetPodSubnet")
    def reset_pod_subnet(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPodSubnet", []))

    @jsii.member(jsii_name="resetResourceGroupId")
    def reset_resource_group_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetResourceGroupId", []))

    @jsii.member(jsii_name="resetRetryPatchVersion")
    def reset_retry_patch_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRetryPatchVersion", []))

    @jsii.member(jsii_name="resetSecondaryStorage")
    def reset_secondary_storage(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSecondaryStorage", []))

    @jsii.member(jsii_name="resetSecurityGroups")
    def reset_security_groups(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSecurityGroups", []))

    @jsii.member(jsii_name="resetServiceSubnet")
    def reset_service_subnet(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetServiceSubnet", []))

    @jsii.member(jsii_name="resetTags")
    def reset_tags(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTags", []))

    @jsii.member(jsii_name="resetTaints")
    def reset_taints(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTaints", []))

    @jsii.member(jsii_name="resetTimeouts")
    def reset_timeouts(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeouts", []))

    @jsii.member(jsii_name="resetUpdateAllWorkers")
    def reset_update_all_workers(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpdateAllWorkers", []))

    @jsii.member(jsii_name="resetWaitForWorkerUpdate")
    def reset_wait_for_worker_update(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitForWorkerUpdate", []))

    @jsii.member(jsii_name="resetWaitTill")
    def reset_wait_till(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitTill", []))

    @jsii.member(jsii_name="resetWorkerCount")
    def reset_worker_count(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWorkerCount", []))

    @jsii.member(jsii_name="resetWorkerLabels")
    def reset_worker_labels(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWorkerLabels", []))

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
    @jsii.member(jsii_name="albs")
    def albs(self) -> "ContainerVpcClusterAlbsList":
        return typing.cast("ContainerVpcClusterAlbsList", jsii.get(self, "albs"))

    @builtins.property
    @jsii.member(jsii_name="crn")
    def crn(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "crn"))

    @builtins.property
    @jsii.member(jsii_name="ingressHostname")
    def ingress_hostname(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ingressHostname"))

    @builtins.property
    @jsii.member(jsii_name="ingressSecret")
    def ingress_secret(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ingressSecret"))

    @builtins.property
    @jsii.member(jsii_name="kmsConfig")
    def kms_config(self) -> "ContainerVpcClusterKmsConfigOutputReference":
        return typing.cast("ContainerVpcClusterKmsConfigOutputReference", jsii.get(self, "kmsConfig"))

    @builtins.property
    @jsii.member(jsii_name="masterStatus")
    def master_status(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "masterStatus"))

    @builtins.property
    @jsii.member(jsii_name="masterUrl")
    def master_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "masterUrl"))

    @builtins.property
    @jsii.member(jsii_name="privateServiceEndpointUrl")
    def private_service_endpoint_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "privateServiceEndpointUrl"))

    @builtins.property
    @jsii.member(jsii_name="publicServiceEndpointUrl")
    def public_service_endpoint_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "publicServiceEndpointUrl"))

    @builtins.property
    @jsii.member(jsii_name="resourceControllerUrl")
    def resource_controller_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceControllerUrl"))

    @builtins.property
    @jsii.member(jsii_name="resourceCrn")
    def resource_crn(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceCrn"))

    @builtins.property
    @jsii.member(jsii_name="resourceGroupName")
    def resource_group_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceGroupName"))

    @builtins.property
    @jsii.member(jsii_name="resourceName")
    def resource_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceName"))

    @builtins.property
    @jsii.member(jsii_name="resourceStatus")
    def resource_status(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceStatus"))

    @builtins.property
    @jsii.member(jsii_name="state")
    def state(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "state"))

    @builtins.property
    @jsii.member(jsii_name="taints")
    def taints(self) -> "ContainerVpcClusterTaintsList":
        return typing.cast("ContainerVpcClusterTaintsList", jsii.get(self, "taints"))

    @builtins.property
    @jsii.member(jsii_name="timeouts")
    def timeouts(self) -> "ContainerVpcClusterTimeoutsOutputReference":
        return typing.cast("ContainerVpcClusterTimeoutsOutputReference", jsii.get(self, "timeouts"))

    @builtins.property
    @jsii.member(jsii_name="vpeServiceEndpointUrl")
    def vpe_service_endpoint_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "vpeServiceEndpointUrl"))

    @builtins.property
    @jsii.member(jsii_name="zones")
    def zones(self) -> "ContainerVpcClusterZonesList":
        return typing.cast("ContainerVpcClusterZonesList", jsii.get(self, "zones"))

    @builtins.property
    @jsii.member(jsii_name="cosInstanceCrnInput")
    def cos_instance_crn_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cosInstanceCrnInput"))

    @builtins.property
    @jsii.member(jsii_name="crkInput")
    def crk_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "crkInput"))

    @builtins.property
    @jsii.member(jsii_name="disableOutboundTrafficProtectionInput")
    def disable_outbound_traffic_protection_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "disableOutboundTrafficProtectionInput"))

    @builtins.property
    @jsii.member(jsii_name="disablePublicServiceEndpointInput")
    def disable_public_service_endpoint_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "disablePublicServiceEndpointInput"))

    @builtins.property
    @jsii.member(jsii_name="enableSecureByDefaultInput")
    def enable_secure_by_default_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enableSecureByDefaultInput"))

    @builtins.property
    @jsii.member(jsii_name="entitlementInput")
    def entitlement_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "entitlementInput"))

    @builtins.property
    @jsii.member(jsii_name="flavorInput")
    def flavor_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "flavorInput"))

    @builtins.property
    @jsii.member(jsii_name="forceDeleteStorageInput")
    def force_delete_storage_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "forceDeleteStorageInput"))

    @builtins.property
    @jsii.member(jsii_name="hostPoolIdInput")
    def host_pool_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hostPoolIdInput"))

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="imageSecurityEnforcementInput")
    def image_security_enforcement_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "imageSecurityEnforcementInput"))

    @builtins.property
    @jsii.member(jsii_name="kmsAccountIdInput")
    def kms_account_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kmsAccountIdInput"))

    @builtins.property
    @jsii.member(jsii_name="kmsConfigInput")
    def kms_config_input(self) -> typing.Optional["ContainerVpcClusterKmsConfig"]:
        return typing.cast(typing.Optional["ContainerVpcClusterKmsConfig"], jsii.get(self, "kmsConfigInput"))

    @builtins.property
    @jsii.member(jsii_name="kmsInstanceIdInput")
    def kms_instance_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kmsInstanceIdInput"))

    @builtins.property
    @jsii.member(jsii_name="kubeVersionInput")
    def kube_version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kubeVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="networkPluginInput")
    def network_plugin_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "networkPluginInput"))

    @builtins.property
    @jsii.member(jsii_name="offeringInput")
    def offering_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "offeringInput"))

    @builtins.property
    @jsii.member(jsii_name="operatingSystemInput")
    def operating_system_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "operatingSystemInput"))

    @builtins.property
    @jsii.member(jsii_name="patchVersionInput")
    def patch_version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "patchVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="podSubnetInput")
    def pod_subnet_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "podSubnetInput"))

    @builtins.property
    @jsii.member(jsii_name="resourceGroupIdInput")
    def resource_group_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "resourceGroupIdInput"))

    @builtins.property
    @jsii.member(jsii_name="retryPatchVersionInput")
    def retry_patch_version_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "retryPatchVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="secondaryStorageInput")
    def secondary_storage_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "secondaryStorageInput"))

    @builtins.property
    @jsii.member(jsii_name="securityGroupsInput")
    def security_groups_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "securityGroupsInput"))

    @builtins.property
    @jsii.member(jsii_name="serviceSubnetInput")
    def service_subnet_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "serviceSubnetInput"))

    @builtins.property
    @jsii.member(jsii_name="tagsInput")
    def tags_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "tagsInput"))

    @builtins.property
    @jsii.member(jsii_name="taintsInput")
    def taints_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterTaints"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterTaints"]]], jsii.get(self, "taintsInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutsInput")
    def timeouts_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "ContainerVpcClusterTimeouts"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "ContainerVpcClusterTimeouts"]], jsii.get(self, "timeoutsInput"))

    @builtins.property
    @jsii.member(jsii_name="updateAllWorkersInput")
    def update_all_workers_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "updateAllWorkersInput"))

    @builtins.property
    @jsii.member(jsii_name="vpcIdInput")
    def vpc_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "vpcIdInput"))

    @builtins.property
    @jsii.member(jsii_name="waitForWorkerUpdateInput")
    def wait_for_worker_update_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "waitForWorkerUpdateInput"))

    @builtins.property
    @jsii.member(jsii_name="waitTillInput")
    def wait_till_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "waitTillInput"))

    @builtins.property
    @jsii.member(jsii_name="workerCountInput")
    def worker_count_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "workerCountInput"))

    @builtins.property
    @jsii.member(jsii_name="workerLabelsInput")
    def worker_labels_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "workerLabelsInput"))

    @builtins.property
    @jsii.member(jsii_name="zonesInput")
    def zones_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterZones"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterZones"]]], jsii.get(self, "zonesInput"))

    @builtins.property
    @jsii.member(jsii_name="cosInstanceCrn")
    def cos_instance_crn(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cosInstanceCrn"))

    @cos_instance_crn.setter
    def cos_instance_crn(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__85be1b6b399c0fa027b358a74a6a628b8527883fe16355d4816f6112400fe70c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cosInstanceCrn", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="crk")
    def crk(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "crk"))

    @crk.setter
    def crk(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1d0749257103fcc840a6871bb435ec55517d423ff2fa78d2e4db358703ad81b9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "crk", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="disableOutboundTrafficProtection")
    def disable_outbound_traffic_protection(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "disableOutboundTrafficProtection"))

    @disable_outbound_traffic_protection.setter
    def disable_outbound_traffic_protection(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ade63ef9817dac2981dc48149bb51040348c7dbc0706599379b92dc918f0b9d3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "disableOutboundTrafficProtection", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="disablePublicServiceEndpoint")
    def disable_public_service_endpoint(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "disablePublicServiceEndpoint"))

    @disable_public_service_endpoint.setter
    def disable_public_service_endpoint(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__55e2ebe7afd7ad03cde193d79107a4e11cdb69743c87c5703a822854d34e7a7f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "disablePublicServiceEndpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enableSecureByDefault")
    def enable_secure_by_default(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enableSecureByDefault"))

    @enable_secure_by_default.setter
    def enable_secure_by_default(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__804c30cd5d82cc7fd295a7a4b7bcb957e7485119596e0cf34594b9e89bd7d9fb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enableSecureByDefault", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="entitlement")
    def entitlement(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "entitlement"))

    @entitlement.setter
    def entitlement(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__721f66692dfac87b11aab76b1ebc354c0201fbbee149df35170d555aa5e330eb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "entitlement", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="flavor")
    def flavor(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "flavor"))

    @flavor.setter
    def flavor(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cb512085e10a194493994361363560446e444edd8c915654a2daf8f8585868c4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "flavor", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="forceDeleteStorage")
    def force_delete_storage(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "forceDeleteStorage"))

    @force_delete_storage.setter
    def force_delete_storage(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8ea91481d88b06de35159923bd669720aca90f387022b904c1a0f609459a45eb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "forceDeleteStorage", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hostPoolId")
    def host_pool_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hostPoolId"))

    @host_pool_id.setter
    def host_pool_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__96d9c7b0b2deb48519078bc6f94b6d0dfc8d8c98e07bad348481893ef939a9b7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hostPoolId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7c2f2750a592ee343cf5b135034a2c1f6bc8f89c91bd7aff405d0a788505712)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="imageSecurityEnforcement")
    def image_security_enforcement(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "imageSecurityEnforcement"))

    @image_security_enforcement.setter
    def image_security_enforcement(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3ed93537972a1b49ddbe772211999b3e83c391017d776560028cb6d7d6fd262d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "imageSecurityEnforcement", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kmsAccountId")
    def kms_account_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kmsAccountId"))

    @kms_account_id.setter
    def kms_account_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f4ac83cff5c74f017c911a3867f0aff54a4bff833e9b9aab93a4af0c3ce98a25)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kmsAccountId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kmsInstanceId")
    def kms_instance_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kmsInstanceId"))

    @kms_instance_id.setter
    def kms_instance_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5c64a8d96c8fc56fa753ce3acb5715d0947f4503db9c7aa01113afb6b1e1a2eb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kmsInstanceId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kubeVersion")
    def kube_version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeVersion"))

    @kube_version.setter
    def kube_version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ceaa9d45d56491a69bfd26bdca6fc4cba49c60efd74c622c28106592704c57b2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kubeVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eb6c5903df6c9b26f1a36f378083198930a6a6d06e831c1578fc9ef2fe519650)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="networkPlugin")
    def network_plugin(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "networkPlugin"))

    @network_plugin.setter
    def network_plugin(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cd2a9abfd3a9f5219aca87b053b79863c24600762f7d1cef8fc968478f75b958)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "networkPlugin", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="offering")
    def offering(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "offering"))

    @offering.setter
    def offering(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0b4e4c10d71f815fa783e945ee6e932e0ba56253b116e5cea97a0dc600100d1a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "offering", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="operatingSystem")
    def operating_system(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "operatingSystem"))

    @operating_system.setter
    def operating_system(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f087589dda36900885d30888c4bd0aef1d71bb5c8f4bc59857146c2fbd1a2d7e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "operatingSystem", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="patchVersion")
    def patch_version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "patchVersion"))

    @patch_version.setter
    def patch_version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e4d7784eb2f5bb6514af03441ef5b69bcf734a3b770a5eea551462ffd3187c92)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "patchVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="podSubnet")
    def pod_subnet(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "podSubnet"))

    @pod_subnet.setter
    def pod_subnet(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd2a7d7be04028e998ae677fe86dda4081133f232486a1e4f2c28859213683bf)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "podSubnet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="resourceGroupId")
    def resource_group_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "resourceGroupId"))

    @resource_group_id.setter
    def resource_group_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3eac6e737a7ab82355d8d5a8e469a417fc7c863f296b9e6472c5fe77cc1a80d9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "resourceGroupId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="retryPatchVersion")
    def retry_patch_version(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "retryPatchVersion"))

    @retry_patch_version.setter
    def retry_patch_version(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f1fc29b812e118e2cf9777da8a2549ae2c2023f25867636643e5b9f3470ad898)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "retryPatchVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="secondaryStorage")
    def secondary_storage(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "secondaryStorage"))

    @secondary_storage.setter
    def secondary_storage(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__30a3feb0ace98115a859b7313a4604fbf308d184efc80da662ce64445c2c4722)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "secondaryStorage", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="securityGroups")
    def security_groups(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "securityGroups"))

    @security_groups.setter
    def security_groups(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8b65e9201f157f27d73719d88d1725c4e76972d4bf96f7990d80f444d2346817)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "securityGroups", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="serviceSubnet")
    def service_subnet(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "serviceSubnet"))

    @service_subnet.setter
    def service_subnet(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4c6b9620b07316312053741b06a9cbefe6acf9be4e570eab6a24ce12cbcebd2e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "serviceSubnet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tags")
    def tags(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "tags"))

    @tags.setter
    def tags(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fafb2ad6475b223a3216855d4a6c8f383f3babf22e85da55c07b4a9512e2af6b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tags", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="updateAllWorkers")
    def update_all_workers(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "updateAllWorkers"))

    @update_all_workers.setter
    def update_all_workers(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5bf849b7c5b1725937246f59ceb59885928d76239acf1b4d8067105d8d334f7a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "updateAllWorkers", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vpcId")
    def vpc_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "vpcId"))

    @vpc_id.setter
    def vpc_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e6115c934d802573ede90f1382ab31bf6a48a0a89bc2839fcf19c0586e4a899e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vpcId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="waitForWorkerUpdate")
    def wait_for_worker_update(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "waitForWorkerUpdate"))

    @wait_for_worker_update.setter
    def wait_for_worker_update(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5761baece8913140348e0f7dec2956d5f17cf48bc1b300580242a6e292a96f9c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "waitForWorkerUpdate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="waitTill")
    def wait_till(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "waitTill"))

    @wait_till.setter
    def wait_till(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2c5c2c50467984b511a3d906a18412b24b0c1133381e2079511d6702ee40de4f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "waitTill", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="workerCount")
    def worker_count(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "workerCount"))

    @worker_count.setter
    def worker_count(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__59cc7a8df7fcafe7bb90308fe590440ba49677befa0f024b010198e76e6c8550)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "workerCount", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="workerLabels")
    def worker_labels(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "workerLabels"))

    @worker_labels.setter
    def worker_labels(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d6270ff3205f6ab16a384695b85f43949b8180498da6b79586aef42ab4881812)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "workerLabels", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterAlbs",
    jsii_struct_bases=[],
    name_mapping={},
)
class ContainerVpcClusterAlbs:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterAlbs(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ContainerVpcClusterAlbsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterAlbsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__82f8872d2924be3487d590d2310553ac6657b5c8c13920d6f3bd944c94500291)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ContainerVpcClusterAlbsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__33c9cd58af680ceaea0c36194bed5a03fd5b882c3ac942aca8e241c7b2f9bcbd)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ContainerVpcClusterAlbsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b87651e4b64db95cb191b867d3397f1a61f0d327847c33a3812fe3b513077a84)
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
            type_hints = typing.get_type_hints(_typecheckingstub__2ec7dddd7519679dc3d5526cd3ac1452aaa6b836e21637dd3bf27628fd8722f6)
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
            type_hints = typing.get_type_hints(_typecheckingstub__a301f5fd0c778da743ff4232760d5e7dcb533b7fe7f244b15bb85cba15a00c3b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ContainerVpcClusterAlbsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterAlbsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__678efa4240bfe02cc61bad91ff99233fa4db8628236dc36b10872ad5e0b654e7)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="albType")
    def alb_type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "albType"))

    @builtins.property
    @jsii.member(jsii_name="disableDeployment")
    def disable_deployment(self) -> _cdktf_9a9027ec.IResolvable:
        return typing.cast(_cdktf_9a9027ec.IResolvable, jsii.get(self, "disableDeployment"))

    @builtins.property
    @jsii.member(jsii_name="enable")
    def enable(self) -> _cdktf_9a9027ec.IResolvable:
        return typing.cast(_cdktf_9a9027ec.IResolvable, jsii.get(self, "enable"))

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @builtins.property
    @jsii.member(jsii_name="loadBalancerHostname")
    def load_balancer_hostname(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "loadBalancerHostname"))

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @builtins.property
    @jsii.member(jsii_name="resize")
    def resize(self) -> _cdktf_9a9027ec.IResolvable:
        return typing.cast(_cdktf_9a9027ec.IResolvable, jsii.get(self, "resize"))

    @builtins.property
    @jsii.member(jsii_name="state")
    def state(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "state"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ContainerVpcClusterAlbs]:
        return typing.cast(typing.Optional[ContainerVpcClusterAlbs], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ContainerVpcClusterAlbs]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__73cd3f0962d7946222b1be011257aab103c821d97df26d10b2720a594c522249)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "flavor": "flavor",
        "name": "name",
        "vpc_id": "vpcId",
        "zones": "zones",
        "cos_instance_crn": "cosInstanceCrn",
        "crk": "crk",
        "disable_outbound_traffic_protection": "disableOutboundTrafficProtection",
        "disable_public_service_endpoint": "disablePublicServiceEndpoint",
        "enable_secure_by_default": "enableSecureByDefault",
        "entitlement": "entitlement",
        "force_delete_storage": "forceDeleteStorage",
        "host_pool_id": "hostPoolId",
        "id": "id",
        "image_security_enforcement": "imageSecurityEnforcement",
        "kms_account_id": "kmsAccountId",
        "kms_config": "kmsConfig",
        "kms_instance_id": "kmsInstanceId",
        "kube_version": "kubeVersion",
        "network_plugin": "networkPlugin",
        "offering": "offering",
        "operating_system": "operatingSystem",
        "patch_version": "patchVersion",
        "pod_subnet": "podSubnet",
        "resource_group_id": "resourceGroupId",
        "retry_patch_version": "retryPatchVersion",
        "secondary_storage": "secondaryStorage",
        "security_groups": "securityGroups",
        "service_subnet": "serviceSubnet",
        "tags": "tags",
        "taints": "taints",
        "timeouts": "timeouts",
        "update_all_workers": "updateAllWorkers",
        "wait_for_worker_update": "waitForWorkerUpdate",
        "wait_till": "waitTill",
        "worker_count": "workerCount",
        "worker_labels": "workerLabels",
    },
)
class ContainerVpcClusterConfig(_cdktf_9a9027ec.TerraformMetaArguments):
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
        flavor: builtins.str,
        name: builtins.str,
        vpc_id: builtins.str,
        zones: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterZones", typing.Dict[builtins.str, typing.Any]]]],
        cos_instance_crn: typing.Optional[builtins.str] = None,
        crk: typing.Optional[builtins.str] = None,
        disable_outbound_traffic_protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        disable_public_service_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enable_secure_by_default: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        entitlement: typing.Optional[builtins.str] = None,
        force_delete_storage: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        host_pool_id: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        image_security_enforcement: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kms_account_id: typing.Optional[builtins.str] = None,
        kms_config: typing.Optional[typing.Union["ContainerVpcClusterKmsConfig", typing.Dict[builtins.str, typing.Any]]] = None,
        kms_instance_id: typing.Optional[builtins.str] = None,
        kube_version: typing.Optional[builtins.str] = None,
        network_plugin: typing.Optional[builtins.str] = None,
        offering: typing.Optional[builtins.str] = None,
        operating_system: typing.Optional[builtins.str] = None,
        patch_version: typing.Optional[builtins.str] = None,
        pod_subnet: typing.Optional[builtins.str] = None,
        resource_group_id: typing.Optional[builtins.str] = None,
        retry_patch_version: typing.Optional[jsii.Number] = None,
        secondary_storage: typing.Optional[builtins.str] = None,
        security_groups: typing.Optional[typing.Sequence[builtins.str]] = None,
        service_subnet: typing.Optional[builtins.str] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ContainerVpcClusterTaints", typing.Dict[builtins.str, typing.Any]]]]] = None,
        timeouts: typing.Optional[typing.Union["ContainerVpcClusterTimeouts", typing.Dict[builtins.str, typing.Any]]] = None,
        update_all_workers: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_for_worker_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_till: typing.Optional[builtins.str] = None,
        worker_count: typing.Optional[jsii.Number] = None,
        worker_labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param flavor: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#flavor ContainerVpcCluster#flavor}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#name ContainerVpcCluster#name}.
        :param vpc_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#vpc_id ContainerVpcCluster#vpc_id}.
        :param zones: zones block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#zones ContainerVpcCluster#zones}
        :param cos_instance_crn: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#cos_instance_crn ContainerVpcCluster#cos_instance_crn}.
        :param crk: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk ContainerVpcCluster#crk}.
        :param disable_outbound_traffic_protection: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_outbound_traffic_protection ContainerVpcCluster#disable_outbound_traffic_protection}.
        :param disable_public_service_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_public_service_endpoint ContainerVpcCluster#disable_public_service_endpoint}.
        :param enable_secure_by_default: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#enable_secure_by_default ContainerVpcCluster#enable_secure_by_default}.
        :param entitlement: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#entitlement ContainerVpcCluster#entitlement}.
        :param force_delete_storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#force_delete_storage ContainerVpcCluster#force_delete_storage}.
        :param host_pool_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#host_pool_id ContainerVpcCluster#host_pool_id}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#id ContainerVpcCluster#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param image_security_enforcement: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#image_security_enforcement ContainerVpcCluster#image_security_enforcement}.
        :param kms_account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_account_id ContainerVpcCluster#kms_account_id}.
        :param kms_config: kms_config block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_config ContainerVpcCluster#kms_config}
        :param kms_instance_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_instance_id ContainerVpcCluster#kms_instance_id}.
        :param kube_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kube_version ContainerVpcCluster#kube_version}.
        :param network_plugin: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#network_plugin ContainerVpcCluster#network_plugin}.
        :param offering: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#offering ContainerVpcCluster#offering}.
        :param operating_system: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#operating_system ContainerVpcCluster#operating_system}.
        :param patch_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#patch_version ContainerVpcCluster#patch_version}.
        :param pod_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#pod_subnet ContainerVpcCluster#pod_subnet}.
        :param resource_group_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#resource_group_id ContainerVpcCluster#resource_group_id}.
        :param retry_patch_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#retry_patch_version ContainerVpcCluster#retry_patch_version}.
        :param secondary_storage: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#secondary_storage ContainerVpcCluster#secondary_storage}.
        :param security_groups: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#security_groups ContainerVpcCluster#security_groups}.
        :param service_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#service_subnet ContainerVpcCluster#service_subnet}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#tags ContainerVpcCluster#tags}.
        :param taints: taints block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#taints ContainerVpcCluster#taints}
        :param timeouts: timeouts block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#timeouts ContainerVpcCluster#timeouts}
        :param update_all_workers: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update_all_workers ContainerVpcCluster#update_all_workers}.
        :param wait_for_worker_update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_worker_update ContainerVpcCluster#wait_for_worker_update}.
        :param wait_till: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_till ContainerVpcCluster#wait_till}.
        :param worker_count: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_count ContainerVpcCluster#worker_count}.
        :param worker_labels: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_labels ContainerVpcCluster#worker_labels}.
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(kms_config, dict):
            kms_config = ContainerVpcClusterKmsConfig(**kms_config)
        if isinstance(timeouts, dict):
            timeouts = ContainerVpcClusterTimeouts(**timeouts)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dd844129605ad05137a97ff3f97ce262bb58a9543c5c015fd54b9e62dfe63810)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument flavor", value=flavor, expected_type=type_hints["flavor"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument vpc_id", value=vpc_id, expected_type=type_hints["vpc_id"])
            check_type(argname="argument zones", value=zones, expected_type=type_hints["zones"])
            check_type(argname="argument cos_instance_crn", value=cos_instance_crn, expected_type=type_hints["cos_instance_crn"])
            check_type(argname="argument crk", value=crk, expected_type=type_hints["crk"])
            check_type(argname="argument disable_outbound_traffic_protection", value=disable_outbound_traffic_protection, expected_type=type_hints["disable_outbound_traffic_protection"])
            check_type(argname="argument disable_public_service_endpoint", value=disable_public_service_endpoint, expected_type=type_hints["disable_public_service_endpoint"])
            check_type(argname="argument enable_secure_by_default", value=enable_secure_by_default, expected_type=type_hints["enable_secure_by_default"])
            check_type(argname="argument entitlement", value=entitlement, expected_type=type_hints["entitlement"])
            check_type(argname="argument force_delete_storage", value=force_delete_storage, expected_type=type_hints["force_delete_storage"])
            check_type(argname="argument host_pool_id", value=host_pool_id, expected_type=type_hints["host_pool_id"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument image_security_enforcement", value=image_security_enforcement, expected_type=type_hints["image_security_enforcement"])
            check_type(argname="argument kms_account_id", value=kms_account_id, expected_type=type_hints["kms_account_id"])
            check_type(argname="argument kms_config", value=kms_config, expected_type=type_hints["kms_config"])
            check_type(argname="argument kms_instance_id", value=kms_instance_id, expected_type=type_hints["kms_instance_id"])
            check_type(argname="argument kube_version", value=kube_version, expected_type=type_hints["kube_version"])
            check_type(argname="argument network_plugin", value=network_plugin, expected_type=type_hints["network_plugin"])
            check_type(argname="argument offering", value=offering, expected_type=type_hints["offering"])
            check_type(argname="argument operating_system", value=operating_system, expected_type=type_hints["operating_system"])
            check_type(argname="argument patch_version", value=patch_version, expected_type=type_hints["patch_version"])
            check_type(argname="argument pod_subnet", value=pod_subnet, expected_type=type_hints["pod_subnet"])
            check_type(argname="argument resource_group_id", value=resource_group_id, expected_type=type_hints["resource_group_id"])
            check_type(argname="argument retry_patch_version", value=retry_patch_version, expected_type=type_hints["retry_patch_version"])
            check_type(argname="argument secondary_storage", value=secondary_storage, expected_type=type_hints["secondary_storage"])
            check_type(argname="argument security_groups", value=security_groups, expected_type=type_hints["security_groups"])
            check_type(argname="argument service_subnet", value=service_subnet, expected_type=type_hints["service_subnet"])
            check_type(argname="argument tags", value=tags, expected_type=type_hints["tags"])
            check_type(argname="argument taints", value=taints, expected_type=type_hints["taints"])
            check_type(argname="argument timeouts", value=timeouts, expected_type=type_hints["timeouts"])
            check_type(argname="argument update_all_workers", value=update_all_workers, expected_type=type_hints["update_all_workers"])
            check_type(argname="argument wait_for_worker_update", value=wait_for_worker_update, expected_type=type_hints["wait_for_worker_update"])
            check_type(argname="argument wait_till", value=wait_till, expected_type=type_hints["wait_till"])
            check_type(argname="argument worker_count", value=worker_count, expected_type=type_hints["worker_count"])
            check_type(argname="argument worker_labels", value=worker_labels, expected_type=type_hints["worker_labels"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "flavor": flavor,
            "name": name,
            "vpc_id": vpc_id,
            "zones": zones,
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
        if cos_instance_crn is not None:
            self._values["cos_instance_crn"] = cos_instance_crn
        if crk is not None:
            self._values["crk"] = crk
        if disable_outbound_traffic_protection is not None:
            self._values["disable_outbound_traffic_protection"] = disable_outbound_traffic_protection
        if disable_public_service_endpoint is not None:
            self._values["disable_public_service_endpoint"] = disable_public_service_endpoint
        if enable_secure_by_default is not None:
            self._values["enable_secure_by_default"] = enable_secure_by_default
        if entitlement is not None:
            self._values["entitlement"] = entitlement
        if force_delete_storage is not None:
            self._values["force_delete_storage"] = force_delete_storage
        if host_pool_id is not None:
            self._values["host_pool_id"] = host_pool_id
        if id is not None:
            self._values["id"] = id
        if image_security_enforcement is not None:
            self._values["image_security_enforcement"] = image_security_enforcement
        if kms_account_id is not None:
            self._values["kms_account_id"] = kms_account_id
        if kms_config is not None:
            self._values["kms_config"] = kms_config
        if kms_instance_id is not None:
            self._values["kms_instance_id"] = kms_instance_id
        if kube_version is not None:
            self._values["kube_version"] = kube_version
        if network_plugin is not None:
            self._values["network_plugin"] = network_plugin
        if offering is not None:
            self._values["offering"] = offering
        if operating_system is not None:
            self._values["operating_system"] = operating_system
        if patch_version is not None:
            self._values["patch_version"] = patch_version
        if pod_subnet is not None:
            self._values["pod_subnet"] = pod_subnet
        if resource_group_id is not None:
            self._values["resource_group_id"] = resource_group_id
        if retry_patch_version is not None:
            self._values["retry_patch_version"] = retry_patch_version
        if secondary_storage is not None:
            self._values["secondary_storage"] = secondary_storage
        if security_groups is not None:
            self._values["security_groups"] = security_groups
        if service_subnet is not None:
            self._values["service_subnet"] = service_subnet
        if tags is not None:
            self._values["tags"] = tags
        if taints is not None:
            self._values["taints"] = taints
        if timeouts is not None:
            self._values["timeouts"] = timeouts
        if update_all_workers is not None:
            self._values["update_all_workers"] = update_all_workers
        if wait_for_worker_update is not None:
            self._values["wait_for_worker_update"] = wait_for_worker_update
        if wait_till is not None:
            self._values["wait_till"] = wait_till
        if worker_count is not None:
            self._values["worker_count"] = worker_count
        if worker_labels is not None:
            self._values["worker_labels"] = worker_labels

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
    def flavor(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#flavor ContainerVpcCluster#flavor}.'''
        result = self._values.get("flavor")
        assert result is not None, "Required property 'flavor' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#name ContainerVpcCluster#name}.'''
        result = self._values.get("name")
        assert result is not None, "Required property 'name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def vpc_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#vpc_id ContainerVpcCluster#vpc_id}.'''
        result = self._values.get("vpc_id")
        assert result is not None, "Required property 'vpc_id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def zones(
        self,
    ) -> typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterZones"]]:
        '''zones block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#zones ContainerVpcCluster#zones}
        '''
        result = self._values.get("zones")
        assert result is not None, "Required property 'zones' is missing"
        return typing.cast(typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterZones"]], result)

    @builtins.property
    def cos_instance_crn(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#cos_instance_crn ContainerVpcCluster#cos_instance_crn}.'''
        result = self._values.get("cos_instance_crn")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def crk(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk ContainerVpcCluster#crk}.'''
        result = self._values.get("crk")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def disable_outbound_traffic_protection(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_outbound_traffic_protection ContainerVpcCluster#disable_outbound_traffic_protection}.'''
        result = self._values.get("disable_outbound_traffic_protection")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def disable_public_service_endpoint(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#disable_public_service_endpoint ContainerVpcCluster#disable_public_service_endpoint}.'''
        result = self._values.get("disable_public_service_endpoint")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def enable_secure_by_default(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#enable_secure_by_default ContainerVpcCluster#enable_secure_by_default}.'''
        result = self._values.get("enable_secure_by_default")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def entitlement(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#entitlement ContainerVpcCluster#entitlement}.'''
        result = self._values.get("entitlement")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def force_delete_storage(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#force_delete_storage ContainerVpcCluster#force_delete_storage}.'''
        result = self._values.get("force_delete_storage")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def host_pool_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#host_pool_id ContainerVpcCluster#host_pool_id}.'''
        result = self._values.get("host_pool_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#id ContainerVpcCluster#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def image_security_enforcement(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#image_security_enforcement ContainerVpcCluster#image_security_enforcement}.'''
        result = self._values.get("image_security_enforcement")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def kms_account_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_account_id ContainerVpcCluster#kms_account_id}.'''
        result = self._values.get("kms_account_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def kms_config(self) -> typing.Optional["ContainerVpcClusterKmsConfig"]:
        '''kms_config block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_config ContainerVpcCluster#kms_config}
        '''
        result = self._values.get("kms_config")
        return typing.cast(typing.Optional["ContainerVpcClusterKmsConfig"], result)

    @builtins.property
    def kms_instance_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kms_instance_id ContainerVpcCluster#kms_instance_id}.'''
        result = self._values.get("kms_instance_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def kube_version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#kube_version ContainerVpcCluster#kube_version}.'''
        result = self._values.get("kube_version")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def network_plugin(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#network_plugin ContainerVpcCluster#network_plugin}.'''
        result = self._values.get("network_plugin")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def offering(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#offering ContainerVpcCluster#offering}.'''
        result = self._values.get("offering")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def operating_system(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#operating_system ContainerVpcCluster#operating_system}.'''
        result = self._values.get("operating_system")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def patch_version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#patch_version ContainerVpcCluster#patch_version}.'''
        result = self._values.get("patch_version")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def pod_subnet(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#pod_subnet ContainerVpcCluster#pod_subnet}.'''
        result = self._values.get("pod_subnet")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def resource_group_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#resource_group_id ContainerVpcCluster#resource_group_id}.'''
        result = self._values.get("resource_group_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def retry_patch_version(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#retry_patch_version ContainerVpcCluster#retry_patch_version}.'''
        result = self._values.get("retry_patch_version")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def secondary_storage(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#secondary_storage ContainerVpcCluster#secondary_storage}.'''
        result = self._values.get("secondary_storage")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def security_groups(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#security_groups ContainerVpcCluster#security_groups}.'''
        result = self._values.get("security_groups")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def service_subnet(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#service_subnet ContainerVpcCluster#service_subnet}.'''
        result = self._values.get("service_subnet")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def tags(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#tags ContainerVpcCluster#tags}.'''
        result = self._values.get("tags")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def taints(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterTaints"]]]:
        '''taints block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#taints ContainerVpcCluster#taints}
        '''
        result = self._values.get("taints")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ContainerVpcClusterTaints"]]], result)

    @builtins.property
    def timeouts(self) -> typing.Optional["ContainerVpcClusterTimeouts"]:
        '''timeouts block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#timeouts ContainerVpcCluster#timeouts}
        '''
        result = self._values.get("timeouts")
        return typing.cast(typing.Optional["ContainerVpcClusterTimeouts"], result)

    @builtins.property
    def update_all_workers(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update_all_workers ContainerVpcCluster#update_all_workers}.'''
        result = self._values.get("update_all_workers")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def wait_for_worker_update(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_worker_update ContainerVpcCluster#wait_for_worker_update}.'''
        result = self._values.get("wait_for_worker_update")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def wait_till(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_till ContainerVpcCluster#wait_till}.'''
        result = self._values.get("wait_till")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def worker_count(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_count ContainerVpcCluster#worker_count}.'''
        result = self._values.get("worker_count")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def worker_labels(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#worker_labels ContainerVpcCluster#worker_labels}.'''
        result = self._values.get("worker_labels")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterKmsConfig",
    jsii_struct_bases=[],
    name_mapping={
        "crk_id": "crkId",
        "instance_id": "instanceId",
        "account_id": "accountId",
        "private_endpoint": "privateEndpoint",
        "wait_for_apply": "waitForApply",
    },
)
class ContainerVpcClusterKmsConfig:
    def __init__(
        self,
        *,
        crk_id: builtins.str,
        instance_id: builtins.str,
        account_id: typing.Optional[builtins.str] = None,
        private_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        wait_for_apply: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param crk_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk_id ContainerVpcCluster#crk_id}.
        :param instance_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#instance_id ContainerVpcCluster#instance_id}.
        :param account_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#account_id ContainerVpcCluster#account_id}.
        :param private_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#private_endpoint ContainerVpcCluster#private_endpoint}.
        :param wait_for_apply: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_apply ContainerVpcCluster#wait_for_apply}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__302a2c937db258fc41771b3572747cadc18a15c5c5ef986c7fd17c83b90b53a0)
            check_type(argname="argument crk_id", value=crk_id, expected_type=type_hints["crk_id"])
            check_type(argname="argument instance_id", value=instance_id, expected_type=type_hints["instance_id"])
            check_type(argname="argument account_id", value=account_id, expected_type=type_hints["account_id"])
            check_type(argname="argument private_endpoint", value=private_endpoint, expected_type=type_hints["private_endpoint"])
            check_type(argname="argument wait_for_apply", value=wait_for_apply, expected_type=type_hints["wait_for_apply"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "crk_id": crk_id,
            "instance_id": instance_id,
        }
        if account_id is not None:
            self._values["account_id"] = account_id
        if private_endpoint is not None:
            self._values["private_endpoint"] = private_endpoint
        if wait_for_apply is not None:
            self._values["wait_for_apply"] = wait_for_apply

    @builtins.property
    def crk_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#crk_id ContainerVpcCluster#crk_id}.'''
        result = self._values.get("crk_id")
        assert result is not None, "Required property 'crk_id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def instance_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#instance_id ContainerVpcCluster#instance_id}.'''
        result = self._values.get("instance_id")
        assert result is not None, "Required property 'instance_id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def account_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#account_id ContainerVpcCluster#account_id}.'''
        result = self._values.get("account_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def private_endpoint(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#private_endpoint ContainerVpcCluster#private_endpoint}.'''
        result = self._values.get("private_endpoint")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def wait_for_apply(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#wait_for_apply ContainerVpcCluster#wait_for_apply}.'''
        result = self._values.get("wait_for_apply")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterKmsConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ContainerVpcClusterKmsConfigOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterKmsConfigOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__d11c71201eba7fe74639b15d0cdd0dc0598d4279cf5dca72a8b5e3acbf7835a0)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAccountId")
    def reset_account_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAccountId", []))

    @jsii.member(jsii_name="resetPrivateEndpoint")
    def reset_private_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPrivateEndpoint", []))

    @jsii.member(jsii_name="resetWaitForApply")
    def reset_wait_for_apply(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitForApply", []))

    @builtins.property
    @jsii.member(jsii_name="accountIdInput")
    def account_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "accountIdInput"))

    @builtins.property
    @jsii.member(jsii_name="crkIdInput")
    def crk_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "crkIdInput"))

    @builtins.property
    @jsii.member(jsii_name="instanceIdInput")
    def instance_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "instanceIdInput"))

    @builtins.property
    @jsii.member(jsii_name="privateEndpointInput")
    def private_endpoint_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "privateEndpointInput"))

    @builtins.property
    @jsii.member(jsii_name="waitForApplyInput")
    def wait_for_apply_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "waitForApplyInput"))

    @builtins.property
    @jsii.member(jsii_name="accountId")
    def account_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "accountId"))

    @account_id.setter
    def account_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6d7ab9870851aeb4fa8e1b1b0ff1333aafeac3b7ec853ad7785e8dd11d930311)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "accountId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="crkId")
    def crk_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "crkId"))

    @crk_id.setter
    def crk_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5a783493027a626ba671e2a635db7c1ffade900247e0a54bab6f4f71c8dcf9d5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "crkId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="instanceId")
    def instance_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "instanceId"))

    @instance_id.setter
    def instance_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fe4f8f61ef23de0a66ceb8ba4998e9c65b78a54f0f2c736cf6e678b83b8b8da4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "instanceId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="privateEndpoint")
    def private_endpoint(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "privateEndpoint"))

    @private_endpoint.setter
    def private_endpoint(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c51741b8724e88fdc091edda620c68b189848a05e80b48289b89661a2be8dbbc)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "privateEndpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="waitForApply")
    def wait_for_apply(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "waitForApply"))

    @wait_for_apply.setter
    def wait_for_apply(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__840dde8cee25f3593268ff66cf4610876b1f8705bf7a911d746d5127456ad7de)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "waitForApply", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ContainerVpcClusterKmsConfig]:
        return typing.cast(typing.Optional[ContainerVpcClusterKmsConfig], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ContainerVpcClusterKmsConfig],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bba9a32fb23bbf5d6920a02efe6d508ef4fee51299ebb40a134da189652b5abf)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterTaints",
    jsii_struct_bases=[],
    name_mapping={"effect": "effect", "key": "key", "value": "value"},
)
class ContainerVpcClusterTaints:
    def __init__(
        self,
        *,
        effect: builtins.str,
        key: builtins.str,
        value: builtins.str,
    ) -> None:
        '''
        :param effect: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#effect ContainerVpcCluster#effect}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#key ContainerVpcCluster#key}.
        :param value: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#value ContainerVpcCluster#value}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9ca559b8a109325d7c0b61dca9ed4101eb762c585871b9ae569aa2268de0a885)
            check_type(argname="argument effect", value=effect, expected_type=type_hints["effect"])
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "effect": effect,
            "key": key,
            "value": value,
        }

    @builtins.property
    def effect(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#effect ContainerVpcCluster#effect}.'''
        result = self._values.get("effect")
        assert result is not None, "Required property 'effect' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#key ContainerVpcCluster#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def value(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#value ContainerVpcCluster#value}.'''
        result = self._values.get("value")
        assert result is not None, "Required property 'value' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterTaints(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ContainerVpcClusterTaintsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterTaintsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__ff76f4e336939a6f6c2cec76166da8e9aef975c44dcb06f9593d383f2a6a97c5)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ContainerVpcClusterTaintsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4428da671049fe6462c4c2599e991d898e79db03624c51871ccc8d52bcd02bd1)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ContainerVpcClusterTaintsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7a99328f451bc6c9aee764e7a6bb842db5f0493c251a8e254380218d8df4b330)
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
            type_hints = typing.get_type_hints(_typecheckingstub__0a1c1f79252170cd25a0fc394c02ed2bb0f664e7aac415f50b1f56bbc32cc079)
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
            type_hints = typing.get_type_hints(_typecheckingstub__4486e61f5e1d9f7191784dc89250111c819fba353c748ea4c762d4283cd88ee5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterTaints]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterTaints]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterTaints]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f5f9b6335d3080d4a336ecdea849d6a3663f5ab2ce1df466465358c94322f27d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class ContainerVpcClusterTaintsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterTaintsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__40313aa8dce6e8a6c917a4bf3bd18f64692356cae77daaba6d72ad08dbe2b8d2)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="effectInput")
    def effect_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "effectInput"))

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="valueInput")
    def value_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "valueInput"))

    @builtins.property
    @jsii.member(jsii_name="effect")
    def effect(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "effect"))

    @effect.setter
    def effect(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e0a8516eb97af7fa8c042e49a5e91b2f42bb839eb2b7cd272c2b0923ccf6ef93)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "effect", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ceca82d134498f7e93038e6c3c8001fd8c98213e0a81bf7cc605a7e507560c90)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="value")
    def value(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "value"))

    @value.setter
    def value(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f36d79d4e09555393cf3b8f1400bad97e2af6689148d43c1dfba56c295e1ddea)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "value", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTaints]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTaints]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTaints]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c3a0f860eb55e14d95d79c6effe86e45453dedd84462adc6667fca04184abf5b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterTimeouts",
    jsii_struct_bases=[],
    name_mapping={"create": "create", "delete": "delete", "update": "update"},
)
class ContainerVpcClusterTimeouts:
    def __init__(
        self,
        *,
        create: typing.Optional[builtins.str] = None,
        delete: typing.Optional[builtins.str] = None,
        update: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#create ContainerVpcCluster#create}.
        :param delete: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#delete ContainerVpcCluster#delete}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update ContainerVpcCluster#update}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ef409c87360be6d29323d46b2194090e543697cc370fbefb4ffe6d75e2097149)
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
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#create ContainerVpcCluster#create}.'''
        result = self._values.get("create")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def delete(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#delete ContainerVpcCluster#delete}.'''
        result = self._values.get("delete")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def update(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#update ContainerVpcCluster#update}.'''
        result = self._values.get("update")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterTimeouts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ContainerVpcClusterTimeoutsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterTimeoutsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__66a83092973aabf1db9894ca3aa94be5c324a4a1c7ebfcd76afc31cecf5324db)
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
            type_hints = typing.get_type_hints(_typecheckingstub__d1b5fc4ba4db4ddd406e52bd7582bda54e0d5c4bbb60ede5dd989a4a969c9ccd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "create", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="delete")
    def delete(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "delete"))

    @delete.setter
    def delete(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7c81cf93123c9f2ebb3a89f3498d0c47f31498bbb96244c8476e00c6dc282208)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "delete", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="update")
    def update(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "update"))

    @update.setter
    def update(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cde62ab18ba57d2b3e0605fe323633af14cec9dc3acb2720e8d4bba0aeec8715)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "update", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTimeouts]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTimeouts]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTimeouts]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__171177a2cd595a05e6ce7a7919254e782ed54f6a513aec5b6b05019c2a8e4d52)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterZones",
    jsii_struct_bases=[],
    name_mapping={"name": "name", "subnet_id": "subnetId"},
)
class ContainerVpcClusterZones:
    def __init__(self, *, name: builtins.str, subnet_id: builtins.str) -> None:
        '''
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#name ContainerVpcCluster#name}.
        :param subnet_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#subnet_id ContainerVpcCluster#subnet_id}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0e412e2021d645e373b667c0ba87af26eaf8c944cec0c3f6cefca3974ba3c7fd)
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument subnet_id", value=subnet_id, expected_type=type_hints["subnet_id"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "name": name,
            "subnet_id": subnet_id,
        }

    @builtins.property
    def name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#name ContainerVpcCluster#name}.'''
        result = self._values.get("name")
        assert result is not None, "Required property 'name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def subnet_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/ibm-cloud/ibm/2.5.0/docs/resources/container_vpc_cluster#subnet_id ContainerVpcCluster#subnet_id}.'''
        result = self._values.get("subnet_id")
        assert result is not None, "Required property 'subnet_id' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ContainerVpcClusterZones(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ContainerVpcClusterZonesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterZonesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__9fa4b49e421a49eb817d684a4ba931883e1b0cfe98be3a219270de123b9a1a50)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ContainerVpcClusterZonesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__600400f33b8c513342680aa4391d1356362534ae29c5ffbdd581fdb1edf40c89)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ContainerVpcClusterZonesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88f4c0c098f1229b309a0d0c0f12fd1437071a99c4d1035e824c27f4438d5c30)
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
            type_hints = typing.get_type_hints(_typecheckingstub__d251e29a0c0f2c43db7f907d377f4de3ccc4b2fb550d64c677b24ae11190afe8)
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
            type_hints = typing.get_type_hints(_typecheckingstub__88076b8e2bf0ffe2d910216e7e464e4e3cdee5694385c3b9c7d1a3c8cd009dc7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterZones]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterZones]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterZones]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9fdb4922613a91df14b2c8f92ea8d1dfb5709263d5ff0c7fde68d8c970d772f2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class ContainerVpcClusterZonesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="ibm.containerVpcCluster.ContainerVpcClusterZonesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__7116704a65857a5104ece34df3853618ccc5001e442d32cddd2c0545f8aba66c)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="subnetIdInput")
    def subnet_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "subnetIdInput"))

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d72c5fe9486daeea8b78ab60cad878f340105af3103eede506f334d58af5d9b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="subnetId")
    def subnet_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "subnetId"))

    @subnet_id.setter
    def subnet_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__26ba784ad41dd605f1cdac891100731708f527f8380da73f8bf9fbce7c273284)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "subnetId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterZones]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterZones]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterZones]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__34b5881b8fdfb8186c2281085b95d1fcc17e1cf74e7ff7cfa7b34b078f9aeb98)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "ContainerVpcCluster",
    "ContainerVpcClusterAlbs",
    "ContainerVpcClusterAlbsList",
    "ContainerVpcClusterAlbsOutputReference",
    "ContainerVpcClusterConfig",
    "ContainerVpcClusterKmsConfig",
    "ContainerVpcClusterKmsConfigOutputReference",
    "ContainerVpcClusterTaints",
    "ContainerVpcClusterTaintsList",
    "ContainerVpcClusterTaintsOutputReference",
    "ContainerVpcClusterTimeouts",
    "ContainerVpcClusterTimeoutsOutputReference",
    "ContainerVpcClusterZones",
    "ContainerVpcClusterZonesList",
    "ContainerVpcClusterZonesOutputReference",
]

publication.publish()

def _typecheckingstub__f570ad122b96528399ff9cc8dc64fcf257519f246a261b45cb3b907d6eacac9c(
    scope: _constructs_77d1e7e8.Construct,
    id_: builtins.str,
    *,
    flavor: builtins.str,
    name: builtins.str,
    vpc_id: builtins.str,
    zones: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterZones, typing.Dict[builtins.str, typing.Any]]]],
    cos_instance_crn: typing.Optional[builtins.str] = None,
    crk: typing.Optional[builtins.str] = None,
    disable_outbound_traffic_protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    disable_public_service_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enable_secure_by_default: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    entitlement: typing.Optional[builtins.str] = None,
    force_delete_storage: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    host_pool_id: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    image_security_enforcement: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    kms_account_id: typing.Optional[builtins.str] = None,
    kms_config: typing.Optional[typing.Union[ContainerVpcClusterKmsConfig, typing.Dict[builtins.str, typing.Any]]] = None,
    kms_instance_id: typing.Optional[builtins.str] = None,
    kube_version: typing.Optional[builtins.str] = None,
    network_plugin: typing.Optional[builtins.str] = None,
    offering: typing.Optional[builtins.str] = None,
    operating_system: typing.Optional[builtins.str] = None,
    patch_version: typing.Optional[builtins.str] = None,
    pod_subnet: typing.Optional[builtins.str] = None,
    resource_group_id: typing.Optional[builtins.str] = None,
    retry_patch_version: typing.Optional[jsii.Number] = None,
    secondary_storage: typing.Optional[builtins.str] = None,
    security_groups: typing.Optional[typing.Sequence[builtins.str]] = None,
    service_subnet: typing.Optional[builtins.str] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterTaints, typing.Dict[builtins.str, typing.Any]]]]] = None,
    timeouts: typing.Optional[typing.Union[ContainerVpcClusterTimeouts, typing.Dict[builtins.str, typing.Any]]] = None,
    update_all_workers: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    wait_for_worker_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    wait_till: typing.Optional[builtins.str] = None,
    worker_count: typing.Optional[jsii.Number] = None,
    worker_labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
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

def _typecheckingstub__2eaf6babfdedb89380a16d5d0cb312169204806f9e4d84317eb6a9e463439e84(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1d2126ef423b2887f68055c44ab32c11da44a7ccdfcb5900f11000ac0426f8e1(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterTaints, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__edea8553ec5faed6614a090770541e752f1102996af704ae624a73136d593c71(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterZones, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__85be1b6b399c0fa027b358a74a6a628b8527883fe16355d4816f6112400fe70c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1d0749257103fcc840a6871bb435ec55517d423ff2fa78d2e4db358703ad81b9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ade63ef9817dac2981dc48149bb51040348c7dbc0706599379b92dc918f0b9d3(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__55e2ebe7afd7ad03cde193d79107a4e11cdb69743c87c5703a822854d34e7a7f(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__804c30cd5d82cc7fd295a7a4b7bcb957e7485119596e0cf34594b9e89bd7d9fb(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__721f66692dfac87b11aab76b1ebc354c0201fbbee149df35170d555aa5e330eb(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cb512085e10a194493994361363560446e444edd8c915654a2daf8f8585868c4(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8ea91481d88b06de35159923bd669720aca90f387022b904c1a0f609459a45eb(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__96d9c7b0b2deb48519078bc6f94b6d0dfc8d8c98e07bad348481893ef939a9b7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7c2f2750a592ee343cf5b135034a2c1f6bc8f89c91bd7aff405d0a788505712(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3ed93537972a1b49ddbe772211999b3e83c391017d776560028cb6d7d6fd262d(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f4ac83cff5c74f017c911a3867f0aff54a4bff833e9b9aab93a4af0c3ce98a25(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5c64a8d96c8fc56fa753ce3acb5715d0947f4503db9c7aa01113afb6b1e1a2eb(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ceaa9d45d56491a69bfd26bdca6fc4cba49c60efd74c622c28106592704c57b2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eb6c5903df6c9b26f1a36f378083198930a6a6d06e831c1578fc9ef2fe519650(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cd2a9abfd3a9f5219aca87b053b79863c24600762f7d1cef8fc968478f75b958(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0b4e4c10d71f815fa783e945ee6e932e0ba56253b116e5cea97a0dc600100d1a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f087589dda36900885d30888c4bd0aef1d71bb5c8f4bc59857146c2fbd1a2d7e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e4d7784eb2f5bb6514af03441ef5b69bcf734a3b770a5eea551462ffd3187c92(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd2a7d7be04028e998ae677fe86dda4081133f232486a1e4f2c28859213683bf(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3eac6e737a7ab82355d8d5a8e469a417fc7c863f296b9e6472c5fe77cc1a80d9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f1fc29b812e118e2cf9777da8a2549ae2c2023f25867636643e5b9f3470ad898(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__30a3feb0ace98115a859b7313a4604fbf308d184efc80da662ce64445c2c4722(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8b65e9201f157f27d73719d88d1725c4e76972d4bf96f7990d80f444d2346817(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4c6b9620b07316312053741b06a9cbefe6acf9be4e570eab6a24ce12cbcebd2e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fafb2ad6475b223a3216855d4a6c8f383f3babf22e85da55c07b4a9512e2af6b(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5bf849b7c5b1725937246f59ceb59885928d76239acf1b4d8067105d8d334f7a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e6115c934d802573ede90f1382ab31bf6a48a0a89bc2839fcf19c0586e4a899e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5761baece8913140348e0f7dec2956d5f17cf48bc1b300580242a6e292a96f9c(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2c5c2c50467984b511a3d906a18412b24b0c1133381e2079511d6702ee40de4f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__59cc7a8df7fcafe7bb90308fe590440ba49677befa0f024b010198e76e6c8550(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d6270ff3205f6ab16a384695b85f43949b8180498da6b79586aef42ab4881812(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__82f8872d2924be3487d590d2310553ac6657b5c8c13920d6f3bd944c94500291(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__33c9cd58af680ceaea0c36194bed5a03fd5b882c3ac942aca8e241c7b2f9bcbd(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b87651e4b64db95cb191b867d3397f1a61f0d327847c33a3812fe3b513077a84(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2ec7dddd7519679dc3d5526cd3ac1452aaa6b836e21637dd3bf27628fd8722f6(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a301f5fd0c778da743ff4232760d5e7dcb533b7fe7f244b15bb85cba15a00c3b(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__678efa4240bfe02cc61bad91ff99233fa4db8628236dc36b10872ad5e0b654e7(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__73cd3f0962d7946222b1be011257aab103c821d97df26d10b2720a594c522249(
    value: typing.Optional[ContainerVpcClusterAlbs],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dd844129605ad05137a97ff3f97ce262bb58a9543c5c015fd54b9e62dfe63810(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    flavor: builtins.str,
    name: builtins.str,
    vpc_id: builtins.str,
    zones: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterZones, typing.Dict[builtins.str, typing.Any]]]],
    cos_instance_crn: typing.Optional[builtins.str] = None,
    crk: typing.Optional[builtins.str] = None,
    disable_outbound_traffic_protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    disable_public_service_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enable_secure_by_default: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    entitlement: typing.Optional[builtins.str] = None,
    force_delete_storage: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    host_pool_id: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    image_security_enforcement: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    kms_account_id: typing.Optional[builtins.str] = None,
    kms_config: typing.Optional[typing.Union[ContainerVpcClusterKmsConfig, typing.Dict[builtins.str, typing.Any]]] = None,
    kms_instance_id: typing.Optional[builtins.str] = None,
    kube_version: typing.Optional[builtins.str] = None,
    network_plugin: typing.Optional[builtins.str] = None,
    offering: typing.Optional[builtins.str] = None,
    operating_system: typing.Optional[builtins.str] = None,
    patch_version: typing.Optional[builtins.str] = None,
    pod_subnet: typing.Optional[builtins.str] = None,
    resource_group_id: typing.Optional[builtins.str] = None,
    retry_patch_version: typing.Optional[jsii.Number] = None,
    secondary_storage: typing.Optional[builtins.str] = None,
    security_groups: typing.Optional[typing.Sequence[builtins.str]] = None,
    service_subnet: typing.Optional[builtins.str] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ContainerVpcClusterTaints, typing.Dict[builtins.str, typing.Any]]]]] = None,
    timeouts: typing.Optional[typing.Union[ContainerVpcClusterTimeouts, typing.Dict[builtins.str, typing.Any]]] = None,
    update_all_workers: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    wait_for_worker_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    wait_till: typing.Optional[builtins.str] = None,
    worker_count: typing.Optional[jsii.Number] = None,
    worker_labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__302a2c937db258fc41771b3572747cadc18a15c5c5ef986c7fd17c83b90b53a0(
    *,
    crk_id: builtins.str,
    instance_id: builtins.str,
    account_id: typing.Optional[builtins.str] = None,
    private_endpoint: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    wait_for_apply: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d11c71201eba7fe74639b15d0cdd0dc0598d4279cf5dca72a8b5e3acbf7835a0(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6d7ab9870851aeb4fa8e1b1b0ff1333aafeac3b7ec853ad7785e8dd11d930311(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5a783493027a626ba671e2a635db7c1ffade900247e0a54bab6f4f71c8dcf9d5(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fe4f8f61ef23de0a66ceb8ba4998e9c65b78a54f0f2c736cf6e678b83b8b8da4(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c51741b8724e88fdc091edda620c68b189848a05e80b48289b89661a2be8dbbc(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__840dde8cee25f3593268ff66cf4610876b1f8705bf7a911d746d5127456ad7de(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bba9a32fb23bbf5d6920a02efe6d508ef4fee51299ebb40a134da189652b5abf(
    value: typing.Optional[ContainerVpcClusterKmsConfig],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9ca559b8a109325d7c0b61dca9ed4101eb762c585871b9ae569aa2268de0a885(
    *,
    effect: builtins.str,
    key: builtins.str,
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ff76f4e336939a6f6c2cec76166da8e9aef975c44dcb06f9593d383f2a6a97c5(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4428da671049fe6462c4c2599e991d898e79db03624c51871ccc8d52bcd02bd1(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7a99328f451bc6c9aee764e7a6bb842db5f0493c251a8e254380218d8df4b330(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0a1c1f79252170cd25a0fc394c02ed2bb0f664e7aac415f50b1f56bbc32cc079(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4486e61f5e1d9f7191784dc89250111c819fba353c748ea4c762d4283cd88ee5(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5f9b6335d3080d4a336ecdea849d6a3663f5ab2ce1df466465358c94322f27d(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterTaints]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__40313aa8dce6e8a6c917a4bf3bd18f64692356cae77daaba6d72ad08dbe2b8d2(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e0a8516eb97af7fa8c042e49a5e91b2f42bb839eb2b7cd272c2b0923ccf6ef93(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ceca82d134498f7e93038e6c3c8001fd8c98213e0a81bf7cc605a7e507560c90(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f36d79d4e09555393cf3b8f1400bad97e2af6689148d43c1dfba56c295e1ddea(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c3a0f860eb55e14d95d79c6effe86e45453dedd84462adc6667fca04184abf5b(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTaints]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ef409c87360be6d29323d46b2194090e543697cc370fbefb4ffe6d75e2097149(
    *,
    create: typing.Optional[builtins.str] = None,
    delete: typing.Optional[builtins.str] = None,
    update: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__66a83092973aabf1db9894ca3aa94be5c324a4a1c7ebfcd76afc31cecf5324db(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d1b5fc4ba4db4ddd406e52bd7582bda54e0d5c4bbb60ede5dd989a4a969c9ccd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7c81cf93123c9f2ebb3a89f3498d0c47f31498bbb96244c8476e00c6dc282208(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cde62ab18ba57d2b3e0605fe323633af14cec9dc3acb2720e8d4bba0aeec8715(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__171177a2cd595a05e6ce7a7919254e782ed54f6a513aec5b6b05019c2a8e4d52(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterTimeouts]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0e412e2021d645e373b667c0ba87af26eaf8c944cec0c3f6cefca3974ba3c7fd(
    *,
    name: builtins.str,
    subnet_id: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9fa4b49e421a49eb817d684a4ba931883e1b0cfe98be3a219270de123b9a1a50(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__600400f33b8c513342680aa4391d1356362534ae29c5ffbdd581fdb1edf40c89(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88f4c0c098f1229b309a0d0c0f12fd1437071a99c4d1035e824c27f4438d5c30(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d251e29a0c0f2c43db7f907d377f4de3ccc4b2fb550d64c677b24ae11190afe8(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88076b8e2bf0ffe2d910216e7e464e4e3cdee5694385c3b9c7d1a3c8cd009dc7(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9fdb4922613a91df14b2c8f92ea8d1dfb5709263d5ff0c7fde68d8c970d772f2(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ContainerVpcClusterZones]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7116704a65857a5104ece34df3853618ccc5001e442d32cddd2c0545f8aba66c(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d72c5fe9486daeea8b78ab60cad878f340105af3103eede506f334d58af5d9b1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__26ba784ad41dd605f1cdac891100731708f527f8380da73f8bf9fbce7c273284(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__34b5881b8fdfb8186c2281085b95d1fcc17e1cf74e7ff7cfa7b34b078f9aeb98(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ContainerVpcClusterZones]],
) -> None:
    """Type checking stubs"""
    pass
