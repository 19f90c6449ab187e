r'''
# `rke_cluster`

Refer to the Terraform Registry for docs: [`rke_cluster`](https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster).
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


class Cluster(
    _cdktf_9a9027ec.TerraformResource,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.Cluster",
):
    '''Represents a {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster rke_cluster}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id_: builtins.str,
        *,
        addon_job_timeout: typing.Optional[jsii.Number] = None,
        addons: typing.Optional[builtins.str] = None,
        addons_include: typing.Optional[typing.Sequence[builtins.str]] = None,
        authentication: typing.Optional[typing.Union["ClusterAuthentication", typing.Dict[builtins.str, typing.Any]]] = None,
        bastion_host: typing.Optional[typing.Union["ClusterBastionHost", typing.Dict[builtins.str, typing.Any]]] = None,
        cert_dir: typing.Optional[builtins.str] = None,
        cluster_name: typing.Optional[builtins.str] = None,
        cluster_yaml: typing.Optional[builtins.str] = None,
        custom_certs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        delay_on_creation: typing.Optional[jsii.Number] = None,
        dind: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        dind_dns_server: typing.Optional[builtins.str] = None,
        dind_storage_driver: typing.Optional[builtins.str] = None,
        disable_port_check: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enable_cri_dockerd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        id: typing.Optional[builtins.str] = None,
        ignore_docker_version: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ingress: typing.Optional[typing.Union["ClusterIngress", typing.Dict[builtins.str, typing.Any]]] = None,
        kubernetes_version: typing.Optional[builtins.str] = None,
        network: typing.Optional[typing.Union["ClusterNetwork", typing.Dict[builtins.str, typing.Any]]] = None,
        nodes: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ClusterNodes", typing.Dict[builtins.str, typing.Any]]]]] = None,
        nodes_conf: typing.Optional[typing.Sequence[builtins.str]] = None,
        prefix_path: typing.Optional[builtins.str] = None,
        ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ssh_cert_path: typing.Optional[builtins.str] = None,
        ssh_key_path: typing.Optional[builtins.str] = None,
        update_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster rke_cluster} Resource.

        :param scope: The scope in which to define this construct.
        :param id_: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param addon_job_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addon_job_timeout Cluster#addon_job_timeout}.
        :param addons: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons Cluster#addons}.
        :param addons_include: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons_include Cluster#addons_include}.
        :param authentication: authentication block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#authentication Cluster#authentication}
        :param bastion_host: bastion_host block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#bastion_host Cluster#bastion_host}
        :param cert_dir: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cert_dir Cluster#cert_dir}.
        :param cluster_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_name Cluster#cluster_name}.
        :param cluster_yaml: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_yaml Cluster#cluster_yaml}.
        :param custom_certs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#custom_certs Cluster#custom_certs}.
        :param delay_on_creation: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#delay_on_creation Cluster#delay_on_creation}.
        :param dind: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind Cluster#dind}.
        :param dind_dns_server: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_dns_server Cluster#dind_dns_server}.
        :param dind_storage_driver: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_storage_driver Cluster#dind_storage_driver}.
        :param disable_port_check: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#disable_port_check Cluster#disable_port_check}.
        :param enable_cri_dockerd: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_cri_dockerd Cluster#enable_cri_dockerd}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#id Cluster#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param ignore_docker_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_docker_version Cluster#ignore_docker_version}.
        :param ingress: ingress block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ingress Cluster#ingress}
        :param kubernetes_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kubernetes_version Cluster#kubernetes_version}.
        :param network: network block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network Cluster#network}
        :param nodes: nodes block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes Cluster#nodes}
        :param nodes_conf: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes_conf Cluster#nodes_conf}.
        :param prefix_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#prefix_path Cluster#prefix_path}.
        :param ssh_agent_auth: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.
        :param ssh_cert_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.
        :param ssh_key_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.
        :param update_only: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#update_only Cluster#update_only}.
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__db7023cdae17e069e1b6ca8eaea2f369666e8de66bce03c0d95c32a28e7c030d)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id_", value=id_, expected_type=type_hints["id_"])
        config = ClusterConfig(
            addon_job_timeout=addon_job_timeout,
            addons=addons,
            addons_include=addons_include,
            authentication=authentication,
            bastion_host=bastion_host,
            cert_dir=cert_dir,
            cluster_name=cluster_name,
            cluster_yaml=cluster_yaml,
            custom_certs=custom_certs,
            delay_on_creation=delay_on_creation,
            dind=dind,
            dind_dns_server=dind_dns_server,
            dind_storage_driver=dind_storage_driver,
            disable_port_check=disable_port_check,
            enable_cri_dockerd=enable_cri_dockerd,
            id=id,
            ignore_docker_version=ignore_docker_version,
            ingress=ingress,
            kubernetes_version=kubernetes_version,
            network=network,
            nodes=nodes,
            nodes_conf=nodes_conf,
            prefix_path=prefix_path,
            ssh_agent_auth=ssh_agent_auth,
            ssh_cert_path=ssh_cert_path,
            ssh_key_path=ssh_key_path,
            update_only=update_only,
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
        '''Generates CDKTF code for importing a Cluster resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the Cluster to import.
        :param import_from_id: The id of the existing Cluster that should be imported. Refer to the {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the Cluster to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ce30079432faa6eda2c33471769d4c0d9bcd2c0c7164ff0e328e4982e03c634e)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putAuthentication")
    def put_authentication(
        self,
        *,
        sans: typing.Optional[typing.Sequence[builtins.str]] = None,
        strategy: typing.Optional[builtins.str] = None,
        webhook: typing.Optional[typing.Union["ClusterAuthenticationWebhook", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param sans: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#sans Cluster#sans}.
        :param strategy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#strategy Cluster#strategy}.
        :param webhook: webhook block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#webhook Cluster#webhook}
        '''
        value = ClusterAuthentication(sans=sans, strategy=strategy, webhook=webhook)

        return typing.cast(None, jsii.invoke(self, "putAuthentication", [value]))

    @jsii.member(jsii_name="putBastionHost")
    def put_bastion_host(
        self,
        *,
        address: builtins.str,
        user: builtins.str,
        ignore_proxy_env_vars: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        port: typing.Optional[builtins.str] = None,
        ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ssh_cert: typing.Optional[builtins.str] = None,
        ssh_cert_path: typing.Optional[builtins.str] = None,
        ssh_key: typing.Optional[builtins.str] = None,
        ssh_key_path: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#address Cluster#address}.
        :param user: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#user Cluster#user}.
        :param ignore_proxy_env_vars: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_proxy_env_vars Cluster#ignore_proxy_env_vars}.
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#port Cluster#port}.
        :param ssh_agent_auth: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.
        :param ssh_cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert Cluster#ssh_cert}.
        :param ssh_cert_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.
        :param ssh_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key Cluster#ssh_key}.
        :param ssh_key_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.
        '''
        value = ClusterBastionHost(
            address=address,
            user=user,
            ignore_proxy_env_vars=ignore_proxy_env_vars,
            port=port,
            ssh_agent_auth=ssh_agent_auth,
            ssh_cert=ssh_cert,
            ssh_cert_path=ssh_cert_path,
            ssh_key=ssh_key,
            ssh_key_path=ssh_key_path,
        )

        return typing.cast(None, jsii.invoke(self, "putBastionHost", [value]))

    @jsii.member(jsii_name="putIngress")
    def put_ingress(
        self,
        *,
        default_backend: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        dns_policy: typing.Optional[builtins.str] = None,
        extra_args: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        http_port: typing.Optional[jsii.Number] = None,
        https_port: typing.Optional[jsii.Number] = None,
        network_mode: typing.Optional[builtins.str] = None,
        node_selector: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        provider: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param default_backend: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#default_backend Cluster#default_backend}.
        :param dns_policy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dns_policy Cluster#dns_policy}.
        :param extra_args: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extra_args Cluster#extra_args}.
        :param http_port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#http_port Cluster#http_port}.
        :param https_port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#https_port Cluster#https_port}.
        :param network_mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network_mode Cluster#network_mode}.
        :param node_selector: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_selector Cluster#node_selector}.
        :param options: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.
        :param provider: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#provider Cluster#provider}.
        '''
        value = ClusterIngress(
            default_backend=default_backend,
            dns_policy=dns_policy,
            extra_args=extra_args,
            http_port=http_port,
            https_port=https_port,
            network_mode=network_mode,
            node_selector=node_selector,
            options=options,
            provider=provider,
        )

        return typing.cast(None, jsii.invoke(self, "putIngress", [value]))

    @jsii.member(jsii_name="putNetwork")
    def put_network(
        self,
        *,
        aci_network_provider: typing.Optional[typing.Union["ClusterNetworkAciNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        calico_network_provider: typing.Optional[typing.Union["ClusterNetworkCalicoNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        canal_network_provider: typing.Optional[typing.Union["ClusterNetworkCanalNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        enable_br_netfilter: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        flannel_network_provider: typing.Optional[typing.Union["ClusterNetworkFlannelNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        mtu: typing.Optional[jsii.Number] = None,
        options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        plugin: typing.Optional[builtins.str] = None,
        weave_network_provider: typing.Optional[typing.Union["ClusterNetworkWeaveNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param aci_network_provider: aci_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aci_network_provider Cluster#aci_network_provider}
        :param calico_network_provider: calico_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#calico_network_provider Cluster#calico_network_provider}
        :param canal_network_provider: canal_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#canal_network_provider Cluster#canal_network_provider}
        :param enable_br_netfilter: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_br_netfilter Cluster#enable_br_netfilter}.
        :param flannel_network_provider: flannel_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#flannel_network_provider Cluster#flannel_network_provider}
        :param mtu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mtu Cluster#mtu}.
        :param options: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.
        :param plugin: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#plugin Cluster#plugin}.
        :param weave_network_provider: weave_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#weave_network_provider Cluster#weave_network_provider}
        '''
        value = ClusterNetwork(
            aci_network_provider=aci_network_provider,
            calico_network_provider=calico_network_provider,
            canal_network_provider=canal_network_provider,
            enable_br_netfilter=enable_br_netfilter,
            flannel_network_provider=flannel_network_provider,
            mtu=mtu,
            options=options,
            plugin=plugin,
            weave_network_provider=weave_network_provider,
        )

        return typing.cast(None, jsii.invoke(self, "putNetwork", [value]))

    @jsii.member(jsii_name="putNodes")
    def put_nodes(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ClusterNodes", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__37c63a4d972706a83f31998a818ac2bba19b852cde4c9ed91c0518da71de015e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putNodes", [value]))

    @jsii.member(jsii_name="resetAddonJobTimeout")
    def reset_addon_job_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAddonJobTimeout", []))

    @jsii.member(jsii_name="resetAddons")
    def reset_addons(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAddons", []))

    @jsii.member(jsii_name="resetAddonsInclude")
    def reset_addons_include(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAddonsInclude", []))

    @jsii.member(jsii_name="resetAuthentication")
    def reset_authentication(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAuthentication", []))

    @jsii.member(jsii_name="resetBastionHost")
    def reset_bastion_host(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBastionHost", []))

    @jsii.member(jsii_name="resetCertDir")
    def reset_cert_dir(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCertDir", []))

    @jsii.member(jsii_name="resetClusterName")
    def reset_cluster_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClusterName", []))

    @jsii.member(jsii_name="resetClusterYaml")
    def reset_cluster_yaml(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClusterYaml", []))

    @jsii.member(jsii_name="resetCustomCerts")
    def reset_custom_certs(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCustomCerts", []))

    @jsii.member(jsii_name="resetDelayOnCreation")
    def reset_delay_on_creation(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDelayOnCreation", []))

    @jsii.member(jsii_name="resetDind")
    def reset_dind(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDind", []))

    @jsii.member(jsii_name="resetDindDnsServer")
    def reset_dind_dns_server(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDindDnsServer", []))

    @jsii.member(jsii_name="resetDindStorageDriver")
    def reset_dind_storage_driver(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDindStorageDriver", []))

    @jsii.member(jsii_name="resetDisablePortCheck")
    def reset_disable_port_check(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisablePortCheck", []))

    @jsii.member(jsii_name="resetEnableCriDockerd")
    def reset_enable_cri_dockerd(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnableCriDockerd", []))

    @jsii.member(jsii_name="resetId")
    def reset_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetId", []))

    @jsii.member(jsii_name="resetIgnoreDockerVersion")
    def reset_ignore_docker_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIgnoreDockerVersion", []))

    @jsii.member(jsii_name="resetIngress")
    def reset_ingress(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIngress", []))

    @jsii.member(jsii_name="resetKubernetesVersion")
    def reset_kubernetes_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKubernetesVersion", []))

    @jsii.member(jsii_name="resetNetwork")
    def reset_network(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetwork", []))

    @jsii.member(jsii_name="resetNodes")
    def reset_nodes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNodes", []))

    @jsii.member(jsii_name="resetNodesConf")
    def reset_nodes_conf(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNodesConf", []))

    @jsii.member(jsii_name="resetPrefixPath")
    def reset_prefix_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPrefixPath", []))

    @jsii.member(jsii_name="resetSshAgentAuth")
    def reset_ssh_agent_auth(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshAgentAuth", []))

    @jsii.member(jsii_name="resetSshCertPath")
    def reset_ssh_cert_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshCertPath", []))

    @jsii.member(jsii_name="resetSshKeyPath")
    def reset_ssh_key_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshKeyPath", []))

    @jsii.member(jsii_name="resetUpdateOnly")
    def reset_update_only(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpdateOnly", []))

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
    @jsii.member(jsii_name="apiServerUrl")
    def api_server_url(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "apiServerUrl"))

    @builtins.property
    @jsii.member(jsii_name="authentication")
    def authentication(self) -> "ClusterAuthenticationOutputReference":
        return typing.cast("ClusterAuthenticationOutputReference", jsii.get(self, "authentication"))

    @builtins.property
    @jsii.member(jsii_name="bastionHost")
    def bastion_host(self) -> "ClusterBastionHostOutputReference":
        return typing.cast("ClusterBastionHostOutputReference", jsii.get(self, "bastionHost"))

    @builtins.property
    @jsii.member(jsii_name="caCrt")
    def ca_crt(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "caCrt"))

    @builtins.property
    @jsii.member(jsii_name="certificates")
    def certificates(self) -> "ClusterCertificatesList":
        return typing.cast("ClusterCertificatesList", jsii.get(self, "certificates"))

    @builtins.property
    @jsii.member(jsii_name="clientCert")
    def client_cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clientCert"))

    @builtins.property
    @jsii.member(jsii_name="clientKey")
    def client_key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clientKey"))

    @builtins.property
    @jsii.member(jsii_name="clusterCidr")
    def cluster_cidr(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterCidr"))

    @builtins.property
    @jsii.member(jsii_name="clusterDnsServer")
    def cluster_dns_server(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterDnsServer"))

    @builtins.property
    @jsii.member(jsii_name="clusterDomain")
    def cluster_domain(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterDomain"))

    @builtins.property
    @jsii.member(jsii_name="controlPlaneHosts")
    def control_plane_hosts(self) -> "ClusterControlPlaneHostsList":
        return typing.cast("ClusterControlPlaneHostsList", jsii.get(self, "controlPlaneHosts"))

    @builtins.property
    @jsii.member(jsii_name="etcdHosts")
    def etcd_hosts(self) -> "ClusterEtcdHostsList":
        return typing.cast("ClusterEtcdHostsList", jsii.get(self, "etcdHosts"))

    @builtins.property
    @jsii.member(jsii_name="inactiveHosts")
    def inactive_hosts(self) -> "ClusterInactiveHostsList":
        return typing.cast("ClusterInactiveHostsList", jsii.get(self, "inactiveHosts"))

    @builtins.property
    @jsii.member(jsii_name="ingress")
    def ingress(self) -> "ClusterIngressOutputReference":
        return typing.cast("ClusterIngressOutputReference", jsii.get(self, "ingress"))

    @builtins.property
    @jsii.member(jsii_name="internalKubeConfigYaml")
    def internal_kube_config_yaml(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "internalKubeConfigYaml"))

    @builtins.property
    @jsii.member(jsii_name="kubeAdminUser")
    def kube_admin_user(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeAdminUser"))

    @builtins.property
    @jsii.member(jsii_name="kubeConfigYaml")
    def kube_config_yaml(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeConfigYaml"))

    @builtins.property
    @jsii.member(jsii_name="network")
    def network(self) -> "ClusterNetworkOutputReference":
        return typing.cast("ClusterNetworkOutputReference", jsii.get(self, "network"))

    @builtins.property
    @jsii.member(jsii_name="nodes")
    def nodes(self) -> "ClusterNodesList":
        return typing.cast("ClusterNodesList", jsii.get(self, "nodes"))

    @builtins.property
    @jsii.member(jsii_name="rkeClusterYaml")
    def rke_cluster_yaml(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "rkeClusterYaml"))

    @builtins.property
    @jsii.member(jsii_name="rkeState")
    def rke_state(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "rkeState"))

    @builtins.property
    @jsii.member(jsii_name="runningSystemImages")
    def running_system_images(self) -> "ClusterRunningSystemImagesList":
        return typing.cast("ClusterRunningSystemImagesList", jsii.get(self, "runningSystemImages"))

    @builtins.property
    @jsii.member(jsii_name="workerHosts")
    def worker_hosts(self) -> "ClusterWorkerHostsList":
        return typing.cast("ClusterWorkerHostsList", jsii.get(self, "workerHosts"))

    @builtins.property
    @jsii.member(jsii_name="addonJobTimeoutInput")
    def addon_job_timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "addonJobTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="addonsIncludeInput")
    def addons_include_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "addonsIncludeInput"))

    @builtins.property
    @jsii.member(jsii_name="addonsInput")
    def addons_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addonsInput"))

    @builtins.property
    @jsii.member(jsii_name="authenticationInput")
    def authentication_input(self) -> typing.Optional["ClusterAuthentication"]:
        return typing.cast(typing.Optional["ClusterAuthentication"], jsii.get(self, "authenticationInput"))

    @builtins.property
    @jsii.member(jsii_name="bastionHostInput")
    def bastion_host_input(self) -> typing.Optional["ClusterBastionHost"]:
        return typing.cast(typing.Optional["ClusterBastionHost"], jsii.get(self, "bastionHostInput"))

    @builtins.property
    @jsii.member(jsii_name="certDirInput")
    def cert_dir_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "certDirInput"))

    @builtins.property
    @jsii.member(jsii_name="clusterNameInput")
    def cluster_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clusterNameInput"))

    @builtins.property
    @jsii.member(jsii_name="clusterYamlInput")
    def cluster_yaml_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clusterYamlInput"))

    @builtins.property
    @jsii.member(jsii_name="customCertsInput")
    def custom_certs_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "customCertsInput"))

    @builtins.property
    @jsii.member(jsii_name="delayOnCreationInput")
    def delay_on_creation_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "delayOnCreationInput"))

    @builtins.property
    @jsii.member(jsii_name="dindDnsServerInput")
    def dind_dns_server_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "dindDnsServerInput"))

    @builtins.property
    @jsii.member(jsii_name="dindInput")
    def dind_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "dindInput"))

    @builtins.property
    @jsii.member(jsii_name="dindStorageDriverInput")
    def dind_storage_driver_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "dindStorageDriverInput"))

    @builtins.property
    @jsii.member(jsii_name="disablePortCheckInput")
    def disable_port_check_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "disablePortCheckInput"))

    @builtins.property
    @jsii.member(jsii_name="enableCriDockerdInput")
    def enable_cri_dockerd_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enableCriDockerdInput"))

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="ignoreDockerVersionInput")
    def ignore_docker_version_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "ignoreDockerVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="ingressInput")
    def ingress_input(self) -> typing.Optional["ClusterIngress"]:
        return typing.cast(typing.Optional["ClusterIngress"], jsii.get(self, "ingressInput"))

    @builtins.property
    @jsii.member(jsii_name="kubernetesVersionInput")
    def kubernetes_version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kubernetesVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="networkInput")
    def network_input(self) -> typing.Optional["ClusterNetwork"]:
        return typing.cast(typing.Optional["ClusterNetwork"], jsii.get(self, "networkInput"))

    @builtins.property
    @jsii.member(jsii_name="nodesConfInput")
    def nodes_conf_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "nodesConfInput"))

    @builtins.property
    @jsii.member(jsii_name="nodesInput")
    def nodes_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodes"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodes"]]], jsii.get(self, "nodesInput"))

    @builtins.property
    @jsii.member(jsii_name="prefixPathInput")
    def prefix_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "prefixPathInput"))

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuthInput")
    def ssh_agent_auth_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "sshAgentAuthInput"))

    @builtins.property
    @jsii.member(jsii_name="sshCertPathInput")
    def ssh_cert_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshCertPathInput"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyPathInput")
    def ssh_key_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshKeyPathInput"))

    @builtins.property
    @jsii.member(jsii_name="updateOnlyInput")
    def update_only_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "updateOnlyInput"))

    @builtins.property
    @jsii.member(jsii_name="addonJobTimeout")
    def addon_job_timeout(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "addonJobTimeout"))

    @addon_job_timeout.setter
    def addon_job_timeout(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__58c4b23488bb1ea915825c6e924fb7795e4c6709dc614bbd945ef2e92964570d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "addonJobTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="addons")
    def addons(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "addons"))

    @addons.setter
    def addons(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ac0c1e13bc47a3ef31a9e656b01f671c989c966398d97ad4000513e08f0d3e16)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "addons", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="addonsInclude")
    def addons_include(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "addonsInclude"))

    @addons_include.setter
    def addons_include(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__36f436a7e5739f7f1dee1e370726d0e79d2f9864c96f1ca2ef0cd78ac9bb0374)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "addonsInclude", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="certDir")
    def cert_dir(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "certDir"))

    @cert_dir.setter
    def cert_dir(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a106209c32740b2f9bd57a04fa43d990aea6054c1a92983e215106a0fdf990ca)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "certDir", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="clusterName")
    def cluster_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterName"))

    @cluster_name.setter
    def cluster_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a350005aa70758a338f740712211646bcef3f1f90e92257adad18a80d5feb4db)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clusterName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="clusterYaml")
    def cluster_yaml(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterYaml"))

    @cluster_yaml.setter
    def cluster_yaml(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__329ba13a90eea1d275fadd291bb743a5fddf0be37015cebc6215654fd792ea85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clusterYaml", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="customCerts")
    def custom_certs(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "customCerts"))

    @custom_certs.setter
    def custom_certs(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e460bbc1542d69bfcb8f12f0fb7134405baf7abf2378516a30320aef401dca67)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "customCerts", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="delayOnCreation")
    def delay_on_creation(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "delayOnCreation"))

    @delay_on_creation.setter
    def delay_on_creation(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__34575bcb4620afd1b556bc3ae8f6a90c595f1f5378b19a3c9167f4f3ba5d1e25)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "delayOnCreation", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dind")
    def dind(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "dind"))

    @dind.setter
    def dind(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__088d7436f8a3f34121149ac6b13061bda470aa22ca4449c846aff5fd77051e0f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dind", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dindDnsServer")
    def dind_dns_server(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dindDnsServer"))

    @dind_dns_server.setter
    def dind_dns_server(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c0c24c420adfe7ba819ee3b61931e3066c2361cd05c62ef31933939aab1dd1ce)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dindDnsServer", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dindStorageDriver")
    def dind_storage_driver(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dindStorageDriver"))

    @dind_storage_driver.setter
    def dind_storage_driver(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__688c4473a4879988f1e6e770524c093f000590eea24db1a65156e73fdc763474)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dindStorageDriver", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="disablePortCheck")
    def disable_port_check(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "disablePortCheck"))

    @disable_port_check.setter
    def disable_port_check(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__45c110b104e3797abe6f8f9333e6a80775729a5922776ea0ded957126bc8c937)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "disablePortCheck", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enableCriDockerd")
    def enable_cri_dockerd(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enableCriDockerd"))

    @enable_cri_dockerd.setter
    def enable_cri_dockerd(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c8c71aa8403c4f1fab1c9f46e80533bdbb089da279ea5faef3b797b6bc3aa4a2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enableCriDockerd", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__069ba8e57988e7b22f23119e467aca0d70d5d9f912d1320573ca101b9797a5cb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ignoreDockerVersion")
    def ignore_docker_version(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "ignoreDockerVersion"))

    @ignore_docker_version.setter
    def ignore_docker_version(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__981a3b7b1d1da83d618d4ae843c23072e10d8b4f007987344bbcd3aabdba58b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ignoreDockerVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kubernetesVersion")
    def kubernetes_version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubernetesVersion"))

    @kubernetes_version.setter
    def kubernetes_version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__69070115d765662780dc6992af716f3ed603e4d1b7b0575e2ea39e78034ad895)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kubernetesVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodesConf")
    def nodes_conf(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "nodesConf"))

    @nodes_conf.setter
    def nodes_conf(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__053c6d7b3f3e4e3eb430dd73dc72799c7ea60194439174894e04eef41f51f4e7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodesConf", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="prefixPath")
    def prefix_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "prefixPath"))

    @prefix_path.setter
    def prefix_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__09c12ee8aa4a1a5656d22ee5decbe422cb59126a4a90dff4d2879fb18cae6b41)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "prefixPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuth")
    def ssh_agent_auth(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "sshAgentAuth"))

    @ssh_agent_auth.setter
    def ssh_agent_auth(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c23b56eb355c08f9c7a3181c8b55536c3dcfd0934c0e438520c6b5471280f769)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshAgentAuth", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshCertPath")
    def ssh_cert_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshCertPath"))

    @ssh_cert_path.setter
    def ssh_cert_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5970049d63b7819acd6adb1b95c475ffe66199ee76fabbb1f10ed4cf07babac0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshCertPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshKeyPath")
    def ssh_key_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshKeyPath"))

    @ssh_key_path.setter
    def ssh_key_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__49fa63bdd7b567f7663d300805d8534b4d768071d396fdf0d9beb3f9bf0c1652)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshKeyPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="updateOnly")
    def update_only(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "updateOnly"))

    @update_only.setter
    def update_only(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3681cbe07af3213d3b6ee1a902330f74febd7e04425b10712fd52d05ab32bd2b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "updateOnly", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterAuthentication",
    jsii_struct_bases=[],
    name_mapping={"sans": "sans", "strategy": "strategy", "webhook": "webhook"},
)
class ClusterAuthentication:
    def __init__(
        self,
        *,
        sans: typing.Optional[typing.Sequence[builtins.str]] = None,
        strategy: typing.Optional[builtins.str] = None,
        webhook: typing.Optional[typing.Union["ClusterAuthenticationWebhook", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param sans: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#sans Cluster#sans}.
        :param strategy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#strategy Cluster#strategy}.
        :param webhook: webhook block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#webhook Cluster#webhook}
        '''
        if isinstance(webhook, dict):
            webhook = ClusterAuthenticationWebhook(**webhook)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7e406fc063a46142f2f3c20605f7637f5883907623bb73266c4532e5acf297e)
            check_type(argname="argument sans", value=sans, expected_type=type_hints["sans"])
            check_type(argname="argument strategy", value=strategy, expected_type=type_hints["strategy"])
            check_type(argname="argument webhook", value=webhook, expected_type=type_hints["webhook"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if sans is not None:
            self._values["sans"] = sans
        if strategy is not None:
            self._values["strategy"] = strategy
        if webhook is not None:
            self._values["webhook"] = webhook

    @builtins.property
    def sans(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#sans Cluster#sans}.'''
        result = self._values.get("sans")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def strategy(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#strategy Cluster#strategy}.'''
        result = self._values.get("strategy")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def webhook(self) -> typing.Optional["ClusterAuthenticationWebhook"]:
        '''webhook block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#webhook Cluster#webhook}
        '''
        result = self._values.get("webhook")
        return typing.cast(typing.Optional["ClusterAuthenticationWebhook"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterAuthentication(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterAuthenticationOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterAuthenticationOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__6fe8fe5b03b0301fb045c1da1759568b8550ee87414101f56a17184e3b1761bf)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putWebhook")
    def put_webhook(
        self,
        *,
        cache_timeout: typing.Optional[builtins.str] = None,
        config_file: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param cache_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cache_timeout Cluster#cache_timeout}.
        :param config_file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#config_file Cluster#config_file}.
        '''
        value = ClusterAuthenticationWebhook(
            cache_timeout=cache_timeout, config_file=config_file
        )

        return typing.cast(None, jsii.invoke(self, "putWebhook", [value]))

    @jsii.member(jsii_name="resetSans")
    def reset_sans(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSans", []))

    @jsii.member(jsii_name="resetStrategy")
    def reset_strategy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStrategy", []))

    @jsii.member(jsii_name="resetWebhook")
    def reset_webhook(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWebhook", []))

    @builtins.property
    @jsii.member(jsii_name="webhook")
    def webhook(self) -> "ClusterAuthenticationWebhookOutputReference":
        return typing.cast("ClusterAuthenticationWebhookOutputReference", jsii.get(self, "webhook"))

    @builtins.property
    @jsii.member(jsii_name="sansInput")
    def sans_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "sansInput"))

    @builtins.property
    @jsii.member(jsii_name="strategyInput")
    def strategy_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "strategyInput"))

    @builtins.property
    @jsii.member(jsii_name="webhookInput")
    def webhook_input(self) -> typing.Optional["ClusterAuthenticationWebhook"]:
        return typing.cast(typing.Optional["ClusterAuthenticationWebhook"], jsii.get(self, "webhookInput"))

    @builtins.property
    @jsii.member(jsii_name="sans")
    def sans(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "sans"))

    @sans.setter
    def sans(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__870d535403c5542dfadb01c57998e8be391c109df13b0724b21a7fc6e442b21f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sans", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="strategy")
    def strategy(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "strategy"))

    @strategy.setter
    def strategy(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__03b1c7cbeb4e12a1e78d83c1faf35de3db1ccbe589b2f3b097ddd04e910977fe)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "strategy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterAuthentication]:
        return typing.cast(typing.Optional[ClusterAuthentication], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterAuthentication]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6187b146e07f5d623ceeba9bf2ee423fbe57230ca9664dbc367ec5c095a48474)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterAuthenticationWebhook",
    jsii_struct_bases=[],
    name_mapping={"cache_timeout": "cacheTimeout", "config_file": "configFile"},
)
class ClusterAuthenticationWebhook:
    def __init__(
        self,
        *,
        cache_timeout: typing.Optional[builtins.str] = None,
        config_file: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param cache_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cache_timeout Cluster#cache_timeout}.
        :param config_file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#config_file Cluster#config_file}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f20edb8b6e40c1de9c29ff478ec28930b24804171730c6cb141e8c1dd2a534fa)
            check_type(argname="argument cache_timeout", value=cache_timeout, expected_type=type_hints["cache_timeout"])
            check_type(argname="argument config_file", value=config_file, expected_type=type_hints["config_file"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if cache_timeout is not None:
            self._values["cache_timeout"] = cache_timeout
        if config_file is not None:
            self._values["config_file"] = config_file

    @builtins.property
    def cache_timeout(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cache_timeout Cluster#cache_timeout}.'''
        result = self._values.get("cache_timeout")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def config_file(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#config_file Cluster#config_file}.'''
        result = self._values.get("config_file")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterAuthenticationWebhook(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterAuthenticationWebhookOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterAuthenticationWebhookOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__837cf735c203cd79c933c115ecf69c6e7081919f7cf53cc4dce6e9378b048fc1)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetCacheTimeout")
    def reset_cache_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCacheTimeout", []))

    @jsii.member(jsii_name="resetConfigFile")
    def reset_config_file(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetConfigFile", []))

    @builtins.property
    @jsii.member(jsii_name="cacheTimeoutInput")
    def cache_timeout_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cacheTimeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="configFileInput")
    def config_file_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "configFileInput"))

    @builtins.property
    @jsii.member(jsii_name="cacheTimeout")
    def cache_timeout(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cacheTimeout"))

    @cache_timeout.setter
    def cache_timeout(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__df6d7813ff71e9418de794fb140e090f460662cc582002b617b232168705573c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cacheTimeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="configFile")
    def config_file(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "configFile"))

    @config_file.setter
    def config_file(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1dc22290e786833cbb217738391edf383e1193993da3134437b2e3dfafbbaa37)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "configFile", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterAuthenticationWebhook]:
        return typing.cast(typing.Optional[ClusterAuthenticationWebhook], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterAuthenticationWebhook],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__51297485f6dbc937871d6098c03e2c800925c0f805a7aee0ce9665cb842280d3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterBastionHost",
    jsii_struct_bases=[],
    name_mapping={
        "address": "address",
        "user": "user",
        "ignore_proxy_env_vars": "ignoreProxyEnvVars",
        "port": "port",
        "ssh_agent_auth": "sshAgentAuth",
        "ssh_cert": "sshCert",
        "ssh_cert_path": "sshCertPath",
        "ssh_key": "sshKey",
        "ssh_key_path": "sshKeyPath",
    },
)
class ClusterBastionHost:
    def __init__(
        self,
        *,
        address: builtins.str,
        user: builtins.str,
        ignore_proxy_env_vars: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        port: typing.Optional[builtins.str] = None,
        ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ssh_cert: typing.Optional[builtins.str] = None,
        ssh_cert_path: typing.Optional[builtins.str] = None,
        ssh_key: typing.Optional[builtins.str] = None,
        ssh_key_path: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#address Cluster#address}.
        :param user: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#user Cluster#user}.
        :param ignore_proxy_env_vars: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_proxy_env_vars Cluster#ignore_proxy_env_vars}.
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#port Cluster#port}.
        :param ssh_agent_auth: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.
        :param ssh_cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert Cluster#ssh_cert}.
        :param ssh_cert_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.
        :param ssh_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key Cluster#ssh_key}.
        :param ssh_key_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2795ac45329641f2264bdd7f84fe17b02caef5e59520a67828a23089c3a4c992)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
            check_type(argname="argument user", value=user, expected_type=type_hints["user"])
            check_type(argname="argument ignore_proxy_env_vars", value=ignore_proxy_env_vars, expected_type=type_hints["ignore_proxy_env_vars"])
            check_type(argname="argument port", value=port, expected_type=type_hints["port"])
            check_type(argname="argument ssh_agent_auth", value=ssh_agent_auth, expected_type=type_hints["ssh_agent_auth"])
            check_type(argname="argument ssh_cert", value=ssh_cert, expected_type=type_hints["ssh_cert"])
            check_type(argname="argument ssh_cert_path", value=ssh_cert_path, expected_type=type_hints["ssh_cert_path"])
            check_type(argname="argument ssh_key", value=ssh_key, expected_type=type_hints["ssh_key"])
            check_type(argname="argument ssh_key_path", value=ssh_key_path, expected_type=type_hints["ssh_key_path"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "address": address,
            "user": user,
        }
        if ignore_proxy_env_vars is not None:
            self._values["ignore_proxy_env_vars"] = ignore_proxy_env_vars
        if port is not None:
            self._values["port"] = port
        if ssh_agent_auth is not None:
            self._values["ssh_agent_auth"] = ssh_agent_auth
        if ssh_cert is not None:
            self._values["ssh_cert"] = ssh_cert
        if ssh_cert_path is not None:
            self._values["ssh_cert_path"] = ssh_cert_path
        if ssh_key is not None:
            self._values["ssh_key"] = ssh_key
        if ssh_key_path is not None:
            self._values["ssh_key_path"] = ssh_key_path

    @builtins.property
    def address(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#address Cluster#address}.'''
        result = self._values.get("address")
        assert result is not None, "Required property 'address' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def user(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#user Cluster#user}.'''
        result = self._values.get("user")
        assert result is not None, "Required property 'user' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def ignore_proxy_env_vars(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_proxy_env_vars Cluster#ignore_proxy_env_vars}.'''
        result = self._values.get("ignore_proxy_env_vars")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def port(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#port Cluster#port}.'''
        result = self._values.get("port")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_agent_auth(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.'''
        result = self._values.get("ssh_agent_auth")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ssh_cert(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert Cluster#ssh_cert}.'''
        result = self._values.get("ssh_cert")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_cert_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.'''
        result = self._values.get("ssh_cert_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key Cluster#ssh_key}.'''
        result = self._values.get("ssh_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_key_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.'''
        result = self._values.get("ssh_key_path")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterBastionHost(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterBastionHostOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterBastionHostOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__5f4160b56199f26578d46c7e7febd0e020cc4e0c9cd80cb1dece172fabe1108f)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetIgnoreProxyEnvVars")
    def reset_ignore_proxy_env_vars(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIgnoreProxyEnvVars", []))

    @jsii.member(jsii_name="resetPort")
    def reset_port(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPort", []))

    @jsii.member(jsii_name="resetSshAgentAuth")
    def reset_ssh_agent_auth(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshAgentAuth", []))

    @jsii.member(jsii_name="resetSshCert")
    def reset_ssh_cert(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshCert", []))

    @jsii.member(jsii_name="resetSshCertPath")
    def reset_ssh_cert_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshCertPath", []))

    @jsii.member(jsii_name="resetSshKey")
    def reset_ssh_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshKey", []))

    @jsii.member(jsii_name="resetSshKeyPath")
    def reset_ssh_key_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshKeyPath", []))

    @builtins.property
    @jsii.member(jsii_name="addressInput")
    def address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addressInput"))

    @builtins.property
    @jsii.member(jsii_name="ignoreProxyEnvVarsInput")
    def ignore_proxy_env_vars_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "ignoreProxyEnvVarsInput"))

    @builtins.property
    @jsii.member(jsii_name="portInput")
    def port_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "portInput"))

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuthInput")
    def ssh_agent_auth_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "sshAgentAuthInput"))

    @builtins.property
    @jsii.member(jsii_name="sshCertInput")
    def ssh_cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshCertInput"))

    @builtins.property
    @jsii.member(jsii_name="sshCertPathInput")
    def ssh_cert_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshCertPathInput"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyInput")
    def ssh_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyPathInput")
    def ssh_key_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshKeyPathInput"))

    @builtins.property
    @jsii.member(jsii_name="userInput")
    def user_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "userInput"))

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @address.setter
    def address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__090735ac793aae83c0cf8d315d41749d94c7db442f8c626651cde7ceb5eafc3f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "address", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ignoreProxyEnvVars")
    def ignore_proxy_env_vars(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "ignoreProxyEnvVars"))

    @ignore_proxy_env_vars.setter
    def ignore_proxy_env_vars(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3265979a9b91c11f87c0d7f410ccc74721699e2f223e6224acb71630e7f2e911)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ignoreProxyEnvVars", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="port")
    def port(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "port"))

    @port.setter
    def port(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b1b0fb363485077b10518bdabda167c95b63c990afb070d3d89bc789e85362e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "port", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuth")
    def ssh_agent_auth(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "sshAgentAuth"))

    @ssh_agent_auth.setter
    def ssh_agent_auth(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__764adda3ba334553835c844f4d8703cf7f01ed969aeaefc80e680ea798b06117)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshAgentAuth", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshCert")
    def ssh_cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshCert"))

    @ssh_cert.setter
    def ssh_cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8eb3f0997f72c4f05da0290779246244e69633f2482541c24ca20be6c5d8d983)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshCert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshCertPath")
    def ssh_cert_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshCertPath"))

    @ssh_cert_path.setter
    def ssh_cert_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a1daae742e043756dece5620cb0874b679a5a3ff5499e20d81595f7dcb835d9e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshCertPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshKey")
    def ssh_key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshKey"))

    @ssh_key.setter
    def ssh_key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__82c66cae140c366340e215610417b7eb25097d044cc500df3f76786d525bf885)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshKeyPath")
    def ssh_key_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshKeyPath"))

    @ssh_key_path.setter
    def ssh_key_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4e8bc46811edc47fdb57f192f5ac5e1e89c5c6a3103068c1c847399fa55d80f1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshKeyPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="user")
    def user(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "user"))

    @user.setter
    def user(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e2e8b5db93d9cc92119ed223c15b80587a1705e455d2e60212a58cfcddf3d93a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "user", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterBastionHost]:
        return typing.cast(typing.Optional[ClusterBastionHost], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterBastionHost]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eccda664c192d16257badf59b5b8b4e55c3bbfa8ab9548efc526af16867aedaf)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterCertificates",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterCertificates:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterCertificates(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterCertificatesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterCertificatesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__550d6b3eca296939020bb42f90d04438510d6b12b9f1a53c1191539f0c2b21e2)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterCertificatesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b0e2de6a0f54011c19e23d67a4788b6919b1c960717360e61e961a2face98c97)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterCertificatesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__aabf16b833d801fbd2d8702cc52a81c126382f9a1cda0eee3e0e59b10ce07728)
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
            type_hints = typing.get_type_hints(_typecheckingstub__f6c2bb11459c79b0a2413e10f5ac83f0d72f26241535bdf8f95d4cf7403ab8d9)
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
            type_hints = typing.get_type_hints(_typecheckingstub__5af65ea4986bc781273cc8a13bde37a76b43bcc4031e4b4d0a701f7a9f5a0ab9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterCertificatesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterCertificatesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__4b51785e5aa62a7852e82d595eef4734d83f390493d426fbdfe475d1fd549d20)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="certificate")
    def certificate(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "certificate"))

    @builtins.property
    @jsii.member(jsii_name="commonName")
    def common_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "commonName"))

    @builtins.property
    @jsii.member(jsii_name="config")
    def config(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "config"))

    @builtins.property
    @jsii.member(jsii_name="configEnvName")
    def config_env_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "configEnvName"))

    @builtins.property
    @jsii.member(jsii_name="configPath")
    def config_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "configPath"))

    @builtins.property
    @jsii.member(jsii_name="envName")
    def env_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "envName"))

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @builtins.property
    @jsii.member(jsii_name="keyEnvName")
    def key_env_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "keyEnvName"))

    @builtins.property
    @jsii.member(jsii_name="keyPath")
    def key_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "keyPath"))

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @builtins.property
    @jsii.member(jsii_name="ouName")
    def ou_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ouName"))

    @builtins.property
    @jsii.member(jsii_name="path")
    def path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "path"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterCertificates]:
        return typing.cast(typing.Optional[ClusterCertificates], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterCertificates]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7cc0f67d3c8ac21a6a9c743ded51f8cf2d42526690e1ebf76dd13ba11ceff127)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "addon_job_timeout": "addonJobTimeout",
        "addons": "addons",
        "addons_include": "addonsInclude",
        "authentication": "authentication",
        "bastion_host": "bastionHost",
        "cert_dir": "certDir",
        "cluster_name": "clusterName",
        "cluster_yaml": "clusterYaml",
        "custom_certs": "customCerts",
        "delay_on_creation": "delayOnCreation",
        "dind": "dind",
        "dind_dns_server": "dindDnsServer",
        "dind_storage_driver": "dindStorageDriver",
        "disable_port_check": "disablePortCheck",
        "enable_cri_dockerd": "enableCriDockerd",
        "id": "id",
        "ignore_docker_version": "ignoreDockerVersion",
        "ingress": "ingress",
        "kubernetes_version": "kubernetesVersion",
        "network": "network",
        "nodes": "nodes",
        "nodes_conf": "nodesConf",
        "prefix_path": "prefixPath",
        "ssh_agent_auth": "sshAgentAuth",
        "ssh_cert_path": "sshCertPath",
        "ssh_key_path": "sshKeyPath",
        "update_only": "updateOnly",
    },
)
class ClusterConfig(_cdktf_9a9027ec.TerraformMetaArguments):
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
        addon_job_timeout: typing.Optional[jsii.Number] = None,
        addons: typing.Optional[builtins.str] = None,
        addons_include: typing.Optional[typing.Sequence[builtins.str]] = None,
        authentication: typing.Optional[typing.Union[ClusterAuthentication, typing.Dict[builtins.str, typing.Any]]] = None,
        bastion_host: typing.Optional[typing.Union[ClusterBastionHost, typing.Dict[builtins.str, typing.Any]]] = None,
        cert_dir: typing.Optional[builtins.str] = None,
        cluster_name: typing.Optional[builtins.str] = None,
        cluster_yaml: typing.Optional[builtins.str] = None,
        custom_certs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        delay_on_creation: typing.Optional[jsii.Number] = None,
        dind: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        dind_dns_server: typing.Optional[builtins.str] = None,
        dind_storage_driver: typing.Optional[builtins.str] = None,
        disable_port_check: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enable_cri_dockerd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        id: typing.Optional[builtins.str] = None,
        ignore_docker_version: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ingress: typing.Optional[typing.Union["ClusterIngress", typing.Dict[builtins.str, typing.Any]]] = None,
        kubernetes_version: typing.Optional[builtins.str] = None,
        network: typing.Optional[typing.Union["ClusterNetwork", typing.Dict[builtins.str, typing.Any]]] = None,
        nodes: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ClusterNodes", typing.Dict[builtins.str, typing.Any]]]]] = None,
        nodes_conf: typing.Optional[typing.Sequence[builtins.str]] = None,
        prefix_path: typing.Optional[builtins.str] = None,
        ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ssh_cert_path: typing.Optional[builtins.str] = None,
        ssh_key_path: typing.Optional[builtins.str] = None,
        update_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param addon_job_timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addon_job_timeout Cluster#addon_job_timeout}.
        :param addons: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons Cluster#addons}.
        :param addons_include: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons_include Cluster#addons_include}.
        :param authentication: authentication block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#authentication Cluster#authentication}
        :param bastion_host: bastion_host block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#bastion_host Cluster#bastion_host}
        :param cert_dir: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cert_dir Cluster#cert_dir}.
        :param cluster_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_name Cluster#cluster_name}.
        :param cluster_yaml: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_yaml Cluster#cluster_yaml}.
        :param custom_certs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#custom_certs Cluster#custom_certs}.
        :param delay_on_creation: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#delay_on_creation Cluster#delay_on_creation}.
        :param dind: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind Cluster#dind}.
        :param dind_dns_server: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_dns_server Cluster#dind_dns_server}.
        :param dind_storage_driver: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_storage_driver Cluster#dind_storage_driver}.
        :param disable_port_check: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#disable_port_check Cluster#disable_port_check}.
        :param enable_cri_dockerd: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_cri_dockerd Cluster#enable_cri_dockerd}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#id Cluster#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param ignore_docker_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_docker_version Cluster#ignore_docker_version}.
        :param ingress: ingress block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ingress Cluster#ingress}
        :param kubernetes_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kubernetes_version Cluster#kubernetes_version}.
        :param network: network block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network Cluster#network}
        :param nodes: nodes block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes Cluster#nodes}
        :param nodes_conf: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes_conf Cluster#nodes_conf}.
        :param prefix_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#prefix_path Cluster#prefix_path}.
        :param ssh_agent_auth: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.
        :param ssh_cert_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.
        :param ssh_key_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.
        :param update_only: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#update_only Cluster#update_only}.
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(authentication, dict):
            authentication = ClusterAuthentication(**authentication)
        if isinstance(bastion_host, dict):
            bastion_host = ClusterBastionHost(**bastion_host)
        if isinstance(ingress, dict):
            ingress = ClusterIngress(**ingress)
        if isinstance(network, dict):
            network = ClusterNetwork(**network)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2afc993fbf52cfb7b3c827ac2c1f63686f77d00b4a385b44d3e7946b659ac3f5)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument addon_job_timeout", value=addon_job_timeout, expected_type=type_hints["addon_job_timeout"])
            check_type(argname="argument addons", value=addons, expected_type=type_hints["addons"])
            check_type(argname="argument addons_include", value=addons_include, expected_type=type_hints["addons_include"])
            check_type(argname="argument authentication", value=authentication, expected_type=type_hints["authentication"])
            check_type(argname="argument bastion_host", value=bastion_host, expected_type=type_hints["bastion_host"])
            check_type(argname="argument cert_dir", value=cert_dir, expected_type=type_hints["cert_dir"])
            check_type(argname="argument cluster_name", value=cluster_name, expected_type=type_hints["cluster_name"])
            check_type(argname="argument cluster_yaml", value=cluster_yaml, expected_type=type_hints["cluster_yaml"])
            check_type(argname="argument custom_certs", value=custom_certs, expected_type=type_hints["custom_certs"])
            check_type(argname="argument delay_on_creation", value=delay_on_creation, expected_type=type_hints["delay_on_creation"])
            check_type(argname="argument dind", value=dind, expected_type=type_hints["dind"])
            check_type(argname="argument dind_dns_server", value=dind_dns_server, expected_type=type_hints["dind_dns_server"])
            check_type(argname="argument dind_storage_driver", value=dind_storage_driver, expected_type=type_hints["dind_storage_driver"])
            check_type(argname="argument disable_port_check", value=disable_port_check, expected_type=type_hints["disable_port_check"])
            check_type(argname="argument enable_cri_dockerd", value=enable_cri_dockerd, expected_type=type_hints["enable_cri_dockerd"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument ignore_docker_version", value=ignore_docker_version, expected_type=type_hints["ignore_docker_version"])
            check_type(argname="argument ingress", value=ingress, expected_type=type_hints["ingress"])
            check_type(argname="argument kubernetes_version", value=kubernetes_version, expected_type=type_hints["kubernetes_version"])
            check_type(argname="argument network", value=network, expected_type=type_hints["network"])
            check_type(argname="argument nodes", value=nodes, expected_type=type_hints["nodes"])
            check_type(argname="argument nodes_conf", value=nodes_conf, expected_type=type_hints["nodes_conf"])
            check_type(argname="argument prefix_path", value=prefix_path, expected_type=type_hints["prefix_path"])
            check_type(argname="argument ssh_agent_auth", value=ssh_agent_auth, expected_type=type_hints["ssh_agent_auth"])
            check_type(argname="argument ssh_cert_path", value=ssh_cert_path, expected_type=type_hints["ssh_cert_path"])
            check_type(argname="argument ssh_key_path", value=ssh_key_path, expected_type=type_hints["ssh_key_path"])
            check_type(argname="argument update_only", value=update_only, expected_type=type_hints["update_only"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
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
        if addon_job_timeout is not None:
            self._values["addon_job_timeout"] = addon_job_timeout
        if addons is not None:
            self._values["addons"] = addons
        if addons_include is not None:
            self._values["addons_include"] = addons_include
        if authentication is not None:
            self._values["authentication"] = authentication
        if bastion_host is not None:
            self._values["bastion_host"] = bastion_host
        if cert_dir is not None:
            self._values["cert_dir"] = cert_dir
        if cluster_name is not None:
            self._values["cluster_name"] = cluster_name
        if cluster_yaml is not None:
            self._values["cluster_yaml"] = cluster_yaml
        if custom_certs is not None:
            self._values["custom_certs"] = custom_certs
        if delay_on_creation is not None:
            self._values["delay_on_creation"] = delay_on_creation
        if dind is not None:
            self._values["dind"] = dind
        if dind_dns_server is not None:
            self._values["dind_dns_server"] = dind_dns_server
        if dind_storage_driver is not None:
            self._values["dind_storage_driver"] = dind_storage_driver
        if disable_port_check is not None:
            self._values["disable_port_check"] = disable_port_check
        if enable_cri_dockerd is not None:
            self._values["enable_cri_dockerd"] = enable_cri_dockerd
        if id is not None:
            self._values["id"] = id
        if ignore_docker_version is not None:
            self._values["ignore_docker_version"] = ignore_docker_version
        if ingress is not None:
            self._values["ingress"] = ingress
        if kubernetes_version is not None:
            self._values["kubernetes_version"] = kubernetes_version
        if network is not None:
            self._values["network"] = network
        if nodes is not None:
            self._values["nodes"] = nodes
        if nodes_conf is not None:
            self._values["nodes_conf"] = nodes_conf
        if prefix_path is not None:
            self._values["prefix_path"] = prefix_path
        if ssh_agent_auth is not None:
            self._values["ssh_agent_auth"] = ssh_agent_auth
        if ssh_cert_path is not None:
            self._values["ssh_cert_path"] = ssh_cert_path
        if ssh_key_path is not None:
            self._values["ssh_key_path"] = ssh_key_path
        if update_only is not None:
            self._values["update_only"] = update_only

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
    def addon_job_timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addon_job_timeout Cluster#addon_job_timeout}.'''
        result = self._values.get("addon_job_timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def addons(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons Cluster#addons}.'''
        result = self._values.get("addons")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def addons_include(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#addons_include Cluster#addons_include}.'''
        result = self._values.get("addons_include")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def authentication(self) -> typing.Optional[ClusterAuthentication]:
        '''authentication block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#authentication Cluster#authentication}
        '''
        result = self._values.get("authentication")
        return typing.cast(typing.Optional[ClusterAuthentication], result)

    @builtins.property
    def bastion_host(self) -> typing.Optional[ClusterBastionHost]:
        '''bastion_host block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#bastion_host Cluster#bastion_host}
        '''
        result = self._values.get("bastion_host")
        return typing.cast(typing.Optional[ClusterBastionHost], result)

    @builtins.property
    def cert_dir(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cert_dir Cluster#cert_dir}.'''
        result = self._values.get("cert_dir")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def cluster_name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_name Cluster#cluster_name}.'''
        result = self._values.get("cluster_name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def cluster_yaml(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cluster_yaml Cluster#cluster_yaml}.'''
        result = self._values.get("cluster_yaml")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def custom_certs(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#custom_certs Cluster#custom_certs}.'''
        result = self._values.get("custom_certs")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def delay_on_creation(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#delay_on_creation Cluster#delay_on_creation}.'''
        result = self._values.get("delay_on_creation")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def dind(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind Cluster#dind}.'''
        result = self._values.get("dind")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def dind_dns_server(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_dns_server Cluster#dind_dns_server}.'''
        result = self._values.get("dind_dns_server")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def dind_storage_driver(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dind_storage_driver Cluster#dind_storage_driver}.'''
        result = self._values.get("dind_storage_driver")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def disable_port_check(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#disable_port_check Cluster#disable_port_check}.'''
        result = self._values.get("disable_port_check")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def enable_cri_dockerd(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_cri_dockerd Cluster#enable_cri_dockerd}.'''
        result = self._values.get("enable_cri_dockerd")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#id Cluster#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ignore_docker_version(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ignore_docker_version Cluster#ignore_docker_version}.'''
        result = self._values.get("ignore_docker_version")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ingress(self) -> typing.Optional["ClusterIngress"]:
        '''ingress block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ingress Cluster#ingress}
        '''
        result = self._values.get("ingress")
        return typing.cast(typing.Optional["ClusterIngress"], result)

    @builtins.property
    def kubernetes_version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kubernetes_version Cluster#kubernetes_version}.'''
        result = self._values.get("kubernetes_version")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def network(self) -> typing.Optional["ClusterNetwork"]:
        '''network block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network Cluster#network}
        '''
        result = self._values.get("network")
        return typing.cast(typing.Optional["ClusterNetwork"], result)

    @builtins.property
    def nodes(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodes"]]]:
        '''nodes block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes Cluster#nodes}
        '''
        result = self._values.get("nodes")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodes"]]], result)

    @builtins.property
    def nodes_conf(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#nodes_conf Cluster#nodes_conf}.'''
        result = self._values.get("nodes_conf")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def prefix_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#prefix_path Cluster#prefix_path}.'''
        result = self._values.get("prefix_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_agent_auth(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.'''
        result = self._values.get("ssh_agent_auth")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ssh_cert_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.'''
        result = self._values.get("ssh_cert_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_key_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.'''
        result = self._values.get("ssh_key_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def update_only(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#update_only Cluster#update_only}.'''
        result = self._values.get("update_only")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="rke.cluster.ClusterControlPlaneHosts",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterControlPlaneHosts:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterControlPlaneHosts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterControlPlaneHostsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterControlPlaneHostsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__ba45d9d4f019c61408611b44e2600e0c4365cf4514a753d1816b991b3fd8d581)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterControlPlaneHostsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9aeed58f467458ba82fcd49a589d9e81c256acb26310f7c0d4c86ef4a3221d70)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterControlPlaneHostsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7021c6f65ddca0293a47304e71dde9ce781772dd042f4df174449e129f6e7fef)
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
            type_hints = typing.get_type_hints(_typecheckingstub__4f22958bc8c4c20889c4a02fd0acaed923fff110b82541a10883ed3c3d1a99f3)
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
            type_hints = typing.get_type_hints(_typecheckingstub__dafbf466147a037dd6e16c29cc55087b5dda2dea431886f4eb69b2672e6b98d5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterControlPlaneHostsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterControlPlaneHostsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__6347481db81300fa2026e6d5a744064e5270db0c8d5a8e8d262775a11402d49f)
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
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterControlPlaneHosts]:
        return typing.cast(typing.Optional[ClusterControlPlaneHosts], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterControlPlaneHosts]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f58815d54fc6f2fb41904fb144bd6c3159f1bdd5ec7a327338397317dae0236b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterEtcdHosts",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterEtcdHosts:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterEtcdHosts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterEtcdHostsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterEtcdHostsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__83c36b8f5d19ebf6319af6e456e857704258bbbc9443e256853598269fd3d769)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterEtcdHostsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ff910d404d781e120dd4a0b7f1fdd70363712c1ab83b83c9609e6f338abc7793)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterEtcdHostsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__21056e906faff93d5ecf79f40502091604813575c84e03a584762393fd8a07d1)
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
            type_hints = typing.get_type_hints(_typecheckingstub__0c9eebe2642d23697e22d315269cb8de36897662887deaddd713761d477da1d0)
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
            type_hints = typing.get_type_hints(_typecheckingstub__5428dfe40f305265203877aae01a4159faa45c1b2ef4e93c80e426c23b115582)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterEtcdHostsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterEtcdHostsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__7e32731ced1ecbc4f209d80425f6b7d71eb78e8b1aca77d045dee90d3f3bb0ee)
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
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterEtcdHosts]:
        return typing.cast(typing.Optional[ClusterEtcdHosts], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterEtcdHosts]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3b32fc14302915862536e0c763840ecbf8983c10f71467debbe5de9408bc9011)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterInactiveHosts",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterInactiveHosts:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterInactiveHosts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterInactiveHostsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterInactiveHostsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__a327f17b1aff7a0ee77e7240e2eff61d22344d16744be3ea4a5dedd3a16e6ba0)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterInactiveHostsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__729c38d34258b2a472ee04f64840589911111320df693532b80206713a15cc73)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterInactiveHostsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c88349a3f9b5cde217f8430da2f0e1f04f9829564f797e9f5716763ba27b1b0d)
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
            type_hints = typing.get_type_hints(_typecheckingstub__a8dd5f4b39cbcb43f3486968ffe09f44e539871bc46d83ddc11f8fd07a63eac7)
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
            type_hints = typing.get_type_hints(_typecheckingstub__3eecad6fefc00f51807ba79f82ddcf2e6976846b4b1cac647228521d29944125)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterInactiveHostsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterInactiveHostsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__a916cf89ec9388d898113c997a3bc37e8ed5f16d6f1bdab932bdab2d8e925958)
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
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterInactiveHosts]:
        return typing.cast(typing.Optional[ClusterInactiveHosts], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterInactiveHosts]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f4620181caca64d86acbfaa17f2e3bf280530759e47e08da460270f04c9df296)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterIngress",
    jsii_struct_bases=[],
    name_mapping={
        "default_backend": "defaultBackend",
        "dns_policy": "dnsPolicy",
        "extra_args": "extraArgs",
        "http_port": "httpPort",
        "https_port": "httpsPort",
        "network_mode": "networkMode",
        "node_selector": "nodeSelector",
        "options": "options",
        "provider": "provider",
    },
)
class ClusterIngress:
    def __init__(
        self,
        *,
        default_backend: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        dns_policy: typing.Optional[builtins.str] = None,
        extra_args: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        http_port: typing.Optional[jsii.Number] = None,
        https_port: typing.Optional[jsii.Number] = None,
        network_mode: typing.Optional[builtins.str] = None,
        node_selector: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        provider: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param default_backend: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#default_backend Cluster#default_backend}.
        :param dns_policy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dns_policy Cluster#dns_policy}.
        :param extra_args: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extra_args Cluster#extra_args}.
        :param http_port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#http_port Cluster#http_port}.
        :param https_port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#https_port Cluster#https_port}.
        :param network_mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network_mode Cluster#network_mode}.
        :param node_selector: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_selector Cluster#node_selector}.
        :param options: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.
        :param provider: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#provider Cluster#provider}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3c18a8588d2bf24483eb308c4d660e27ad9355f0b80c3676416abf30a68ff3b1)
            check_type(argname="argument default_backend", value=default_backend, expected_type=type_hints["default_backend"])
            check_type(argname="argument dns_policy", value=dns_policy, expected_type=type_hints["dns_policy"])
            check_type(argname="argument extra_args", value=extra_args, expected_type=type_hints["extra_args"])
            check_type(argname="argument http_port", value=http_port, expected_type=type_hints["http_port"])
            check_type(argname="argument https_port", value=https_port, expected_type=type_hints["https_port"])
            check_type(argname="argument network_mode", value=network_mode, expected_type=type_hints["network_mode"])
            check_type(argname="argument node_selector", value=node_selector, expected_type=type_hints["node_selector"])
            check_type(argname="argument options", value=options, expected_type=type_hints["options"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if default_backend is not None:
            self._values["default_backend"] = default_backend
        if dns_policy is not None:
            self._values["dns_policy"] = dns_policy
        if extra_args is not None:
            self._values["extra_args"] = extra_args
        if http_port is not None:
            self._values["http_port"] = http_port
        if https_port is not None:
            self._values["https_port"] = https_port
        if network_mode is not None:
            self._values["network_mode"] = network_mode
        if node_selector is not None:
            self._values["node_selector"] = node_selector
        if options is not None:
            self._values["options"] = options
        if provider is not None:
            self._values["provider"] = provider

    @builtins.property
    def default_backend(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#default_backend Cluster#default_backend}.'''
        result = self._values.get("default_backend")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def dns_policy(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#dns_policy Cluster#dns_policy}.'''
        result = self._values.get("dns_policy")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def extra_args(self) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extra_args Cluster#extra_args}.'''
        result = self._values.get("extra_args")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    @builtins.property
    def http_port(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#http_port Cluster#http_port}.'''
        result = self._values.get("http_port")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def https_port(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#https_port Cluster#https_port}.'''
        result = self._values.get("https_port")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def network_mode(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#network_mode Cluster#network_mode}.'''
        result = self._values.get("network_mode")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def node_selector(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_selector Cluster#node_selector}.'''
        result = self._values.get("node_selector")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    @builtins.property
    def options(self) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.'''
        result = self._values.get("options")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    @builtins.property
    def provider(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#provider Cluster#provider}.'''
        result = self._values.get("provider")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterIngress(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterIngressOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterIngressOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__5f62847d4d8bdfd052e13cd2d467f9ae5c007af0663ad9bbf6cfb3c487f7b7e8)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDefaultBackend")
    def reset_default_backend(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDefaultBackend", []))

    @jsii.member(jsii_name="resetDnsPolicy")
    def reset_dns_policy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDnsPolicy", []))

    @jsii.member(jsii_name="resetExtraArgs")
    def reset_extra_args(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetExtraArgs", []))

    @jsii.member(jsii_name="resetHttpPort")
    def reset_http_port(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHttpPort", []))

    @jsii.member(jsii_name="resetHttpsPort")
    def reset_https_port(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHttpsPort", []))

    @jsii.member(jsii_name="resetNetworkMode")
    def reset_network_mode(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetworkMode", []))

    @jsii.member(jsii_name="resetNodeSelector")
    def reset_node_selector(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNodeSelector", []))

    @jsii.member(jsii_name="resetOptions")
    def reset_options(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOptions", []))

    @jsii.member(jsii_name="resetProvider")
    def reset_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetProvider", []))

    @builtins.property
    @jsii.member(jsii_name="defaultBackendInput")
    def default_backend_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "defaultBackendInput"))

    @builtins.property
    @jsii.member(jsii_name="dnsPolicyInput")
    def dns_policy_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "dnsPolicyInput"))

    @builtins.property
    @jsii.member(jsii_name="extraArgsInput")
    def extra_args_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "extraArgsInput"))

    @builtins.property
    @jsii.member(jsii_name="httpPortInput")
    def http_port_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "httpPortInput"))

    @builtins.property
    @jsii.member(jsii_name="httpsPortInput")
    def https_port_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "httpsPortInput"))

    @builtins.property
    @jsii.member(jsii_name="networkModeInput")
    def network_mode_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "networkModeInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeSelectorInput")
    def node_selector_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "nodeSelectorInput"))

    @builtins.property
    @jsii.member(jsii_name="optionsInput")
    def options_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "optionsInput"))

    @builtins.property
    @jsii.member(jsii_name="providerInput")
    def provider_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "providerInput"))

    @builtins.property
    @jsii.member(jsii_name="defaultBackend")
    def default_backend(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "defaultBackend"))

    @default_backend.setter
    def default_backend(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4b85b439a36cd75bed93be73bd535af9c5e39b1832d0dfdc151ece0d69038f85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "defaultBackend", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dnsPolicy")
    def dns_policy(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dnsPolicy"))

    @dns_policy.setter
    def dns_policy(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__44bf8cd8d5e0693d1ba630a29aaf4fa0b471d3976db2cc7ab1815b45736fdd25)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dnsPolicy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="extraArgs")
    def extra_args(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "extraArgs"))

    @extra_args.setter
    def extra_args(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e75d817a3b4c13965c4ea4be20dc689ff2cc06f90649410f44f0e999e61a913d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "extraArgs", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="httpPort")
    def http_port(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "httpPort"))

    @http_port.setter
    def http_port(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__892b23842e3eec233d9209bc7997f54dc512871221ebdd0e60c12471b11b5d68)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "httpPort", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="httpsPort")
    def https_port(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "httpsPort"))

    @https_port.setter
    def https_port(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d755de665e1cb771e5e6d678301a41827e6b897486ee56d0733e395df733230d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "httpsPort", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="networkMode")
    def network_mode(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "networkMode"))

    @network_mode.setter
    def network_mode(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c4c5eb3806b51dd82db910dbbc432c36795d3d1f159c8cf39ee906e361a24cc7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "networkMode", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeSelector")
    def node_selector(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "nodeSelector"))

    @node_selector.setter
    def node_selector(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8e00a619f997fbbd58209b3c12812541c007dcf804c6bbae1e358d4ecc9dd1d9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeSelector", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="options")
    def options(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "options"))

    @options.setter
    def options(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4ec417154c1d80513d8ed0aea126203660b1a2178889536c9077681f5c1e1e85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "options", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="provider")
    def provider(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "provider"))

    @provider.setter
    def provider(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ea2fa5c518edec5a6f5ade737820e60a16bad6e2bc5be55a1d6a009f620419c9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "provider", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterIngress]:
        return typing.cast(typing.Optional[ClusterIngress], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterIngress]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__56b5a101ec69f7fd73bc6a536fd69ab3a47f2a0748ac096f039f2526482704ff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetwork",
    jsii_struct_bases=[],
    name_mapping={
        "aci_network_provider": "aciNetworkProvider",
        "calico_network_provider": "calicoNetworkProvider",
        "canal_network_provider": "canalNetworkProvider",
        "enable_br_netfilter": "enableBrNetfilter",
        "flannel_network_provider": "flannelNetworkProvider",
        "mtu": "mtu",
        "options": "options",
        "plugin": "plugin",
        "weave_network_provider": "weaveNetworkProvider",
    },
)
class ClusterNetwork:
    def __init__(
        self,
        *,
        aci_network_provider: typing.Optional[typing.Union["ClusterNetworkAciNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        calico_network_provider: typing.Optional[typing.Union["ClusterNetworkCalicoNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        canal_network_provider: typing.Optional[typing.Union["ClusterNetworkCanalNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        enable_br_netfilter: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        flannel_network_provider: typing.Optional[typing.Union["ClusterNetworkFlannelNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
        mtu: typing.Optional[jsii.Number] = None,
        options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        plugin: typing.Optional[builtins.str] = None,
        weave_network_provider: typing.Optional[typing.Union["ClusterNetworkWeaveNetworkProvider", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param aci_network_provider: aci_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aci_network_provider Cluster#aci_network_provider}
        :param calico_network_provider: calico_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#calico_network_provider Cluster#calico_network_provider}
        :param canal_network_provider: canal_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#canal_network_provider Cluster#canal_network_provider}
        :param enable_br_netfilter: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_br_netfilter Cluster#enable_br_netfilter}.
        :param flannel_network_provider: flannel_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#flannel_network_provider Cluster#flannel_network_provider}
        :param mtu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mtu Cluster#mtu}.
        :param options: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.
        :param plugin: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#plugin Cluster#plugin}.
        :param weave_network_provider: weave_network_provider block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#weave_network_provider Cluster#weave_network_provider}
        '''
        if isinstance(aci_network_provider, dict):
            aci_network_provider = ClusterNetworkAciNetworkProvider(**aci_network_provider)
        if isinstance(calico_network_provider, dict):
            calico_network_provider = ClusterNetworkCalicoNetworkProvider(**calico_network_provider)
        if isinstance(canal_network_provider, dict):
            canal_network_provider = ClusterNetworkCanalNetworkProvider(**canal_network_provider)
        if isinstance(flannel_network_provider, dict):
            flannel_network_provider = ClusterNetworkFlannelNetworkProvider(**flannel_network_provider)
        if isinstance(weave_network_provider, dict):
            weave_network_provider = ClusterNetworkWeaveNetworkProvider(**weave_network_provider)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d487ce62f66a9e05f33c9005949655b80a1464a303a7c5595ba2a40499d9535f)
            check_type(argname="argument aci_network_provider", value=aci_network_provider, expected_type=type_hints["aci_network_provider"])
            check_type(argname="argument calico_network_provider", value=calico_network_provider, expected_type=type_hints["calico_network_provider"])
            check_type(argname="argument canal_network_provider", value=canal_network_provider, expected_type=type_hints["canal_network_provider"])
            check_type(argname="argument enable_br_netfilter", value=enable_br_netfilter, expected_type=type_hints["enable_br_netfilter"])
            check_type(argname="argument flannel_network_provider", value=flannel_network_provider, expected_type=type_hints["flannel_network_provider"])
            check_type(argname="argument mtu", value=mtu, expected_type=type_hints["mtu"])
            check_type(argname="argument options", value=options, expected_type=type_hints["options"])
            check_type(argname="argument plugin", value=plugin, expected_type=type_hints["plugin"])
            check_type(argname="argument weave_network_provider", value=weave_network_provider, expected_type=type_hints["weave_network_provider"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if aci_network_provider is not None:
            self._values["aci_network_provider"] = aci_network_provider
        if calico_network_provider is not None:
            self._values["calico_network_provider"] = calico_network_provider
        if canal_network_provider is not None:
            self._values["canal_network_provider"] = canal_network_provider
        if enable_br_netfilter is not None:
            self._values["enable_br_netfilter"] = enable_br_netfilter
        if flannel_network_provider is not None:
            self._values["flannel_network_provider"] = flannel_network_provider
        if mtu is not None:
            self._values["mtu"] = mtu
        if options is not None:
            self._values["options"] = options
        if plugin is not None:
            self._values["plugin"] = plugin
        if weave_network_provider is not None:
            self._values["weave_network_provider"] = weave_network_provider

    @builtins.property
    def aci_network_provider(
        self,
    ) -> typing.Optional["ClusterNetworkAciNetworkProvider"]:
        '''aci_network_provider block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aci_network_provider Cluster#aci_network_provider}
        '''
        result = self._values.get("aci_network_provider")
        return typing.cast(typing.Optional["ClusterNetworkAciNetworkProvider"], result)

    @builtins.property
    def calico_network_provider(
        self,
    ) -> typing.Optional["ClusterNetworkCalicoNetworkProvider"]:
        '''calico_network_provider block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#calico_network_provider Cluster#calico_network_provider}
        '''
        result = self._values.get("calico_network_provider")
        return typing.cast(typing.Optional["ClusterNetworkCalicoNetworkProvider"], result)

    @builtins.property
    def canal_network_provider(
        self,
    ) -> typing.Optional["ClusterNetworkCanalNetworkProvider"]:
        '''canal_network_provider block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#canal_network_provider Cluster#canal_network_provider}
        '''
        result = self._values.get("canal_network_provider")
        return typing.cast(typing.Optional["ClusterNetworkCanalNetworkProvider"], result)

    @builtins.property
    def enable_br_netfilter(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#enable_br_netfilter Cluster#enable_br_netfilter}.'''
        result = self._values.get("enable_br_netfilter")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def flannel_network_provider(
        self,
    ) -> typing.Optional["ClusterNetworkFlannelNetworkProvider"]:
        '''flannel_network_provider block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#flannel_network_provider Cluster#flannel_network_provider}
        '''
        result = self._values.get("flannel_network_provider")
        return typing.cast(typing.Optional["ClusterNetworkFlannelNetworkProvider"], result)

    @builtins.property
    def mtu(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mtu Cluster#mtu}.'''
        result = self._values.get("mtu")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def options(self) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#options Cluster#options}.'''
        result = self._values.get("options")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    @builtins.property
    def plugin(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#plugin Cluster#plugin}.'''
        result = self._values.get("plugin")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def weave_network_provider(
        self,
    ) -> typing.Optional["ClusterNetworkWeaveNetworkProvider"]:
        '''weave_network_provider block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#weave_network_provider Cluster#weave_network_provider}
        '''
        result = self._values.get("weave_network_provider")
        return typing.cast(typing.Optional["ClusterNetworkWeaveNetworkProvider"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetwork(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetworkAciNetworkProvider",
    jsii_struct_bases=[],
    name_mapping={
        "aep": "aep",
        "apic_hosts": "apicHosts",
        "apic_user_crt": "apicUserCrt",
        "apic_user_key": "apicUserKey",
        "apic_user_name": "apicUserName",
        "encap_type": "encapType",
        "extern_dynamic": "externDynamic",
        "extern_static": "externStatic",
        "infra_vlan": "infraVlan",
        "kube_api_vlan": "kubeApiVlan",
        "l3_out": "l3Out",
        "l3_out_external_networks": "l3OutExternalNetworks",
        "mcast_range_end": "mcastRangeEnd",
        "mcast_range_start": "mcastRangeStart",
        "node_subnet": "nodeSubnet",
        "node_svc_subnet": "nodeSvcSubnet",
        "service_vlan": "serviceVlan",
        "system_id": "systemId",
        "token": "token",
        "vrf_name": "vrfName",
        "vrf_tenant": "vrfTenant",
        "snat_port_range_end": "snatPortRangeEnd",
        "snat_port_range_start": "snatPortRangeStart",
        "snat_ports_per_node": "snatPortsPerNode",
    },
)
class ClusterNetworkAciNetworkProvider:
    def __init__(
        self,
        *,
        aep: builtins.str,
        apic_hosts: typing.Sequence[builtins.str],
        apic_user_crt: builtins.str,
        apic_user_key: builtins.str,
        apic_user_name: builtins.str,
        encap_type: builtins.str,
        extern_dynamic: builtins.str,
        extern_static: builtins.str,
        infra_vlan: builtins.str,
        kube_api_vlan: builtins.str,
        l3_out: builtins.str,
        l3_out_external_networks: typing.Sequence[builtins.str],
        mcast_range_end: builtins.str,
        mcast_range_start: builtins.str,
        node_subnet: builtins.str,
        node_svc_subnet: builtins.str,
        service_vlan: builtins.str,
        system_id: builtins.str,
        token: builtins.str,
        vrf_name: builtins.str,
        vrf_tenant: builtins.str,
        snat_port_range_end: typing.Optional[builtins.str] = None,
        snat_port_range_start: typing.Optional[builtins.str] = None,
        snat_ports_per_node: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param aep: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aep Cluster#aep}.
        :param apic_hosts: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_hosts Cluster#apic_hosts}.
        :param apic_user_crt: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_crt Cluster#apic_user_crt}.
        :param apic_user_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_key Cluster#apic_user_key}.
        :param apic_user_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_name Cluster#apic_user_name}.
        :param encap_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#encap_type Cluster#encap_type}.
        :param extern_dynamic: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_dynamic Cluster#extern_dynamic}.
        :param extern_static: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_static Cluster#extern_static}.
        :param infra_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#infra_vlan Cluster#infra_vlan}.
        :param kube_api_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kube_api_vlan Cluster#kube_api_vlan}.
        :param l3_out: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out Cluster#l3out}.
        :param l3_out_external_networks: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out_external_networks Cluster#l3out_external_networks}.
        :param mcast_range_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_end Cluster#mcast_range_end}.
        :param mcast_range_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_start Cluster#mcast_range_start}.
        :param node_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_subnet Cluster#node_subnet}.
        :param node_svc_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_svc_subnet Cluster#node_svc_subnet}.
        :param service_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#service_vlan Cluster#service_vlan}.
        :param system_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#system_id Cluster#system_id}.
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#token Cluster#token}.
        :param vrf_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_name Cluster#vrf_name}.
        :param vrf_tenant: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_tenant Cluster#vrf_tenant}.
        :param snat_port_range_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_end Cluster#snat_port_range_end}.
        :param snat_port_range_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_start Cluster#snat_port_range_start}.
        :param snat_ports_per_node: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_ports_per_node Cluster#snat_ports_per_node}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4945043862a27ce3e95cd35a414b4be837cd6ed9841d143ab117fc827c55dad9)
            check_type(argname="argument aep", value=aep, expected_type=type_hints["aep"])
            check_type(argname="argument apic_hosts", value=apic_hosts, expected_type=type_hints["apic_hosts"])
            check_type(argname="argument apic_user_crt", value=apic_user_crt, expected_type=type_hints["apic_user_crt"])
            check_type(argname="argument apic_user_key", value=apic_user_key, expected_type=type_hints["apic_user_key"])
            check_type(argname="argument apic_user_name", value=apic_user_name, expected_type=type_hints["apic_user_name"])
            check_type(argname="argument encap_type", value=encap_type, expected_type=type_hints["encap_type"])
            check_type(argname="argument extern_dynamic", value=extern_dynamic, expected_type=type_hints["extern_dynamic"])
            check_type(argname="argument extern_static", value=extern_static, expected_type=type_hints["extern_static"])
            check_type(argname="argument infra_vlan", value=infra_vlan, expected_type=type_hints["infra_vlan"])
            check_type(argname="argument kube_api_vlan", value=kube_api_vlan, expected_type=type_hints["kube_api_vlan"])
            check_type(argname="argument l3_out", value=l3_out, expected_type=type_hints["l3_out"])
            check_type(argname="argument l3_out_external_networks", value=l3_out_external_networks, expected_type=type_hints["l3_out_external_networks"])
            check_type(argname="argument mcast_range_end", value=mcast_range_end, expected_type=type_hints["mcast_range_end"])
            check_type(argname="argument mcast_range_start", value=mcast_range_start, expected_type=type_hints["mcast_range_start"])
            check_type(argname="argument node_subnet", value=node_subnet, expected_type=type_hints["node_subnet"])
            check_type(argname="argument node_svc_subnet", value=node_svc_subnet, expected_type=type_hints["node_svc_subnet"])
            check_type(argname="argument service_vlan", value=service_vlan, expected_type=type_hints["service_vlan"])
            check_type(argname="argument system_id", value=system_id, expected_type=type_hints["system_id"])
            check_type(argname="argument token", value=token, expected_type=type_hints["token"])
            check_type(argname="argument vrf_name", value=vrf_name, expected_type=type_hints["vrf_name"])
            check_type(argname="argument vrf_tenant", value=vrf_tenant, expected_type=type_hints["vrf_tenant"])
            check_type(argname="argument snat_port_range_end", value=snat_port_range_end, expected_type=type_hints["snat_port_range_end"])
            check_type(argname="argument snat_port_range_start", value=snat_port_range_start, expected_type=type_hints["snat_port_range_start"])
            check_type(argname="argument snat_ports_per_node", value=snat_ports_per_node, expected_type=type_hints["snat_ports_per_node"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "aep": aep,
            "apic_hosts": apic_hosts,
            "apic_user_crt": apic_user_crt,
            "apic_user_key": apic_user_key,
            "apic_user_name": apic_user_name,
            "encap_type": encap_type,
            "extern_dynamic": extern_dynamic,
            "extern_static": extern_static,
            "infra_vlan": infra_vlan,
            "kube_api_vlan": kube_api_vlan,
            "l3_out": l3_out,
            "l3_out_external_networks": l3_out_external_networks,
            "mcast_range_end": mcast_range_end,
            "mcast_range_start": mcast_range_start,
            "node_subnet": node_subnet,
            "node_svc_subnet": node_svc_subnet,
            "service_vlan": service_vlan,
            "system_id": system_id,
            "token": token,
            "vrf_name": vrf_name,
            "vrf_tenant": vrf_tenant,
        }
        if snat_port_range_end is not None:
            self._values["snat_port_range_end"] = snat_port_range_end
        if snat_port_range_start is not None:
            self._values["snat_port_range_start"] = snat_port_range_start
        if snat_ports_per_node is not None:
            self._values["snat_ports_per_node"] = snat_ports_per_node

    @builtins.property
    def aep(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aep Cluster#aep}.'''
        result = self._values.get("aep")
        assert result is not None, "Required property 'aep' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def apic_hosts(self) -> typing.List[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_hosts Cluster#apic_hosts}.'''
        result = self._values.get("apic_hosts")
        assert result is not None, "Required property 'apic_hosts' is missing"
        return typing.cast(typing.List[builtins.str], result)

    @builtins.property
    def apic_user_crt(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_crt Cluster#apic_user_crt}.'''
        result = self._values.get("apic_user_crt")
        assert result is not None, "Required property 'apic_user_crt' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def apic_user_key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_key Cluster#apic_user_key}.'''
        result = self._values.get("apic_user_key")
        assert result is not None, "Required property 'apic_user_key' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def apic_user_name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_name Cluster#apic_user_name}.'''
        result = self._values.get("apic_user_name")
        assert result is not None, "Required property 'apic_user_name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def encap_type(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#encap_type Cluster#encap_type}.'''
        result = self._values.get("encap_type")
        assert result is not None, "Required property 'encap_type' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def extern_dynamic(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_dynamic Cluster#extern_dynamic}.'''
        result = self._values.get("extern_dynamic")
        assert result is not None, "Required property 'extern_dynamic' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def extern_static(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_static Cluster#extern_static}.'''
        result = self._values.get("extern_static")
        assert result is not None, "Required property 'extern_static' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def infra_vlan(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#infra_vlan Cluster#infra_vlan}.'''
        result = self._values.get("infra_vlan")
        assert result is not None, "Required property 'infra_vlan' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def kube_api_vlan(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kube_api_vlan Cluster#kube_api_vlan}.'''
        result = self._values.get("kube_api_vlan")
        assert result is not None, "Required property 'kube_api_vlan' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def l3_out(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out Cluster#l3out}.'''
        result = self._values.get("l3_out")
        assert result is not None, "Required property 'l3_out' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def l3_out_external_networks(self) -> typing.List[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out_external_networks Cluster#l3out_external_networks}.'''
        result = self._values.get("l3_out_external_networks")
        assert result is not None, "Required property 'l3_out_external_networks' is missing"
        return typing.cast(typing.List[builtins.str], result)

    @builtins.property
    def mcast_range_end(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_end Cluster#mcast_range_end}.'''
        result = self._values.get("mcast_range_end")
        assert result is not None, "Required property 'mcast_range_end' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def mcast_range_start(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_start Cluster#mcast_range_start}.'''
        result = self._values.get("mcast_range_start")
        assert result is not None, "Required property 'mcast_range_start' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def node_subnet(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_subnet Cluster#node_subnet}.'''
        result = self._values.get("node_subnet")
        assert result is not None, "Required property 'node_subnet' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def node_svc_subnet(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_svc_subnet Cluster#node_svc_subnet}.'''
        result = self._values.get("node_svc_subnet")
        assert result is not None, "Required property 'node_svc_subnet' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def service_vlan(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#service_vlan Cluster#service_vlan}.'''
        result = self._values.get("service_vlan")
        assert result is not None, "Required property 'service_vlan' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def system_id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#system_id Cluster#system_id}.'''
        result = self._values.get("system_id")
        assert result is not None, "Required property 'system_id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def token(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#token Cluster#token}.'''
        result = self._values.get("token")
        assert result is not None, "Required property 'token' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def vrf_name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_name Cluster#vrf_name}.'''
        result = self._values.get("vrf_name")
        assert result is not None, "Required property 'vrf_name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def vrf_tenant(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_tenant Cluster#vrf_tenant}.'''
        result = self._values.get("vrf_tenant")
        assert result is not None, "Required property 'vrf_tenant' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def snat_port_range_end(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_end Cluster#snat_port_range_end}.'''
        result = self._values.get("snat_port_range_end")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def snat_port_range_start(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_start Cluster#snat_port_range_start}.'''
        result = self._values.get("snat_port_range_start")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def snat_ports_per_node(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_ports_per_node Cluster#snat_ports_per_node}.'''
        result = self._values.get("snat_ports_per_node")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetworkAciNetworkProvider(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNetworkAciNetworkProviderOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkAciNetworkProviderOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__b18c49259212526dca037e838255423f0fc193a95f86966e74c6f3c3a9a78404)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetSnatPortRangeEnd")
    def reset_snat_port_range_end(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSnatPortRangeEnd", []))

    @jsii.member(jsii_name="resetSnatPortRangeStart")
    def reset_snat_port_range_start(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSnatPortRangeStart", []))

    @jsii.member(jsii_name="resetSnatPortsPerNode")
    def reset_snat_ports_per_node(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSnatPortsPerNode", []))

    @builtins.property
    @jsii.member(jsii_name="aepInput")
    def aep_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "aepInput"))

    @builtins.property
    @jsii.member(jsii_name="apicHostsInput")
    def apic_hosts_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "apicHostsInput"))

    @builtins.property
    @jsii.member(jsii_name="apicUserCrtInput")
    def apic_user_crt_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "apicUserCrtInput"))

    @builtins.property
    @jsii.member(jsii_name="apicUserKeyInput")
    def apic_user_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "apicUserKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="apicUserNameInput")
    def apic_user_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "apicUserNameInput"))

    @builtins.property
    @jsii.member(jsii_name="encapTypeInput")
    def encap_type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "encapTypeInput"))

    @builtins.property
    @jsii.member(jsii_name="externDynamicInput")
    def extern_dynamic_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "externDynamicInput"))

    @builtins.property
    @jsii.member(jsii_name="externStaticInput")
    def extern_static_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "externStaticInput"))

    @builtins.property
    @jsii.member(jsii_name="infraVlanInput")
    def infra_vlan_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "infraVlanInput"))

    @builtins.property
    @jsii.member(jsii_name="kubeApiVlanInput")
    def kube_api_vlan_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kubeApiVlanInput"))

    @builtins.property
    @jsii.member(jsii_name="l3OutExternalNetworksInput")
    def l3_out_external_networks_input(
        self,
    ) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "l3OutExternalNetworksInput"))

    @builtins.property
    @jsii.member(jsii_name="l3OutInput")
    def l3_out_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "l3OutInput"))

    @builtins.property
    @jsii.member(jsii_name="mcastRangeEndInput")
    def mcast_range_end_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mcastRangeEndInput"))

    @builtins.property
    @jsii.member(jsii_name="mcastRangeStartInput")
    def mcast_range_start_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mcastRangeStartInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeSubnetInput")
    def node_subnet_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nodeSubnetInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeSvcSubnetInput")
    def node_svc_subnet_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nodeSvcSubnetInput"))

    @builtins.property
    @jsii.member(jsii_name="serviceVlanInput")
    def service_vlan_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "serviceVlanInput"))

    @builtins.property
    @jsii.member(jsii_name="snatPortRangeEndInput")
    def snat_port_range_end_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "snatPortRangeEndInput"))

    @builtins.property
    @jsii.member(jsii_name="snatPortRangeStartInput")
    def snat_port_range_start_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "snatPortRangeStartInput"))

    @builtins.property
    @jsii.member(jsii_name="snatPortsPerNodeInput")
    def snat_ports_per_node_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "snatPortsPerNodeInput"))

    @builtins.property
    @jsii.member(jsii_name="systemIdInput")
    def system_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "systemIdInput"))

    @builtins.property
    @jsii.member(jsii_name="tokenInput")
    def token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenInput"))

    @builtins.property
    @jsii.member(jsii_name="vrfNameInput")
    def vrf_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "vrfNameInput"))

    @builtins.property
    @jsii.member(jsii_name="vrfTenantInput")
    def vrf_tenant_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "vrfTenantInput"))

    @builtins.property
    @jsii.member(jsii_name="aep")
    def aep(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aep"))

    @aep.setter
    def aep(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2074c87ada6118f545d4bd26ee2e256d4beb1c3e3774c3dfe64a6b5e52f258c0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "aep", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="apicHosts")
    def apic_hosts(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "apicHosts"))

    @apic_hosts.setter
    def apic_hosts(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f5094f09648ebc6d95abd50aee6221483256c0f3a64577ed3d1e1f8f38911a5d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "apicHosts", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="apicUserCrt")
    def apic_user_crt(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "apicUserCrt"))

    @apic_user_crt.setter
    def apic_user_crt(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7010ea059a1ad538e29eb1db25d6cd5fa15d4e8b5349191799e005be48294b6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "apicUserCrt", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="apicUserKey")
    def apic_user_key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "apicUserKey"))

    @apic_user_key.setter
    def apic_user_key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a427ab0e7c2f92bcfb4f067debb7fe5e8c3a33074479545689db76b93298576c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "apicUserKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="apicUserName")
    def apic_user_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "apicUserName"))

    @apic_user_name.setter
    def apic_user_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3096971b37f490b79fd89192572a7084932c6e7098a62d0a966774508bda4f38)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "apicUserName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="encapType")
    def encap_type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "encapType"))

    @encap_type.setter
    def encap_type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d27fdf162088c5df3921dd2f39baca89c63fe5451118a9162204408d0e106cb0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "encapType", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="externDynamic")
    def extern_dynamic(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "externDynamic"))

    @extern_dynamic.setter
    def extern_dynamic(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f54633cc68c20d8c35f977e026a6c19f18675a758ed541edbcd80acd8a2f068a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "externDynamic", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="externStatic")
    def extern_static(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "externStatic"))

    @extern_static.setter
    def extern_static(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f46dd8e40301d9441269e303e8fb4999b7f4ceb9a7b064ce13c6886c4c63008b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "externStatic", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="infraVlan")
    def infra_vlan(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "infraVlan"))

    @infra_vlan.setter
    def infra_vlan(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__be1fcc752316eb9310dc9e346647207b20720d805389045c8d9e2f0ebd7cd57b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "infraVlan", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kubeApiVlan")
    def kube_api_vlan(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeApiVlan"))

    @kube_api_vlan.setter
    def kube_api_vlan(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1fefef8127e191dcb4eb4f7058432f50104e1bce3623636ca99ba1691ef56106)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kubeApiVlan", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="l3Out")
    def l3_out(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "l3Out"))

    @l3_out.setter
    def l3_out(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__41d9cb2ddbcc72a4a3885b4782f65f34548051874c272facb7eeb2e40e570814)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "l3Out", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="l3OutExternalNetworks")
    def l3_out_external_networks(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "l3OutExternalNetworks"))

    @l3_out_external_networks.setter
    def l3_out_external_networks(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__364fb9c4ea9001c08778c3b764e7d0bb247aa09656036ce1efb980052e0dfa5b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "l3OutExternalNetworks", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mcastRangeEnd")
    def mcast_range_end(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mcastRangeEnd"))

    @mcast_range_end.setter
    def mcast_range_end(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e3e16be2a3b9e4cab54c4d9c946f4ecc53dc8c30746e379d77deda12a7dce8b2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mcastRangeEnd", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mcastRangeStart")
    def mcast_range_start(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mcastRangeStart"))

    @mcast_range_start.setter
    def mcast_range_start(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__40accc000aaeeaed2318b8c3df732e2b71bf172c220a9ad507b8e162359bb4fd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mcastRangeStart", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeSubnet")
    def node_subnet(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeSubnet"))

    @node_subnet.setter
    def node_subnet(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af0edcb5f3c7010c0c5ef4d76ff230f24dbe8781f7060e1116db60bcacb46091)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeSubnet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeSvcSubnet")
    def node_svc_subnet(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeSvcSubnet"))

    @node_svc_subnet.setter
    def node_svc_subnet(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__59d122c79321228298acd696b0684aa17990a6498e751fef06307929c6bc61b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeSvcSubnet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="serviceVlan")
    def service_vlan(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "serviceVlan"))

    @service_vlan.setter
    def service_vlan(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4c752f2060a935f58f8af3d9ee901dc9fec74780295a7b3071167cc71f743edd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "serviceVlan", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="snatPortRangeEnd")
    def snat_port_range_end(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "snatPortRangeEnd"))

    @snat_port_range_end.setter
    def snat_port_range_end(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__13f3d9c40b7ac43be43c75d4f6ed56488f90d3a01e53754d916a64777c0cbb34)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "snatPortRangeEnd", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="snatPortRangeStart")
    def snat_port_range_start(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "snatPortRangeStart"))

    @snat_port_range_start.setter
    def snat_port_range_start(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fb72908b47a47622f93379714663af86f0a0f1e63c2018db648e137986d06dc6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "snatPortRangeStart", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="snatPortsPerNode")
    def snat_ports_per_node(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "snatPortsPerNode"))

    @snat_ports_per_node.setter
    def snat_ports_per_node(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e11028be4b2b8cbcf49a30c5fcc24b027bcde04f6e1a70c8af224e4adae3bc70)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "snatPortsPerNode", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="systemId")
    def system_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "systemId"))

    @system_id.setter
    def system_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__811c0b25002d49779038f7b042d67370dc1d24bf5e9328fb501859c4d9e1a58b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "systemId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="token")
    def token(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "token"))

    @token.setter
    def token(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b88326d186b31b7fe5514f4ece0c7febb83d9fc3381d2bb6eceb99d736d20ca6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "token", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vrfName")
    def vrf_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "vrfName"))

    @vrf_name.setter
    def vrf_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__29a93e5b1290066dccbe48422d7e781d908b1d981929c6ba50d3893346c07956)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vrfName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vrfTenant")
    def vrf_tenant(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "vrfTenant"))

    @vrf_tenant.setter
    def vrf_tenant(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4493d80d8ebd38fed4569a02087edad9fcef426ddc6d5b90f5845c090088c833)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vrfTenant", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetworkAciNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkAciNetworkProvider], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterNetworkAciNetworkProvider],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__24fd813b3eb8e4fa7ab238ee26c07d370342dab8d0ec9c23c4b33e3021cd209f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetworkCalicoNetworkProvider",
    jsii_struct_bases=[],
    name_mapping={"cloud_provider": "cloudProvider"},
)
class ClusterNetworkCalicoNetworkProvider:
    def __init__(self, *, cloud_provider: typing.Optional[builtins.str] = None) -> None:
        '''
        :param cloud_provider: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cloud_provider Cluster#cloud_provider}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f5afe2d72a6d5df2eead905fb41f94aca3659f6b92ffafb9428de382613c5c1a)
            check_type(argname="argument cloud_provider", value=cloud_provider, expected_type=type_hints["cloud_provider"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if cloud_provider is not None:
            self._values["cloud_provider"] = cloud_provider

    @builtins.property
    def cloud_provider(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cloud_provider Cluster#cloud_provider}.'''
        result = self._values.get("cloud_provider")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetworkCalicoNetworkProvider(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNetworkCalicoNetworkProviderOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkCalicoNetworkProviderOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__afffc0a41ad8cc3bc0dd1b61a354ead4a7875ead2adc96a106989178960692d0)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetCloudProvider")
    def reset_cloud_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCloudProvider", []))

    @builtins.property
    @jsii.member(jsii_name="cloudProviderInput")
    def cloud_provider_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cloudProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="cloudProvider")
    def cloud_provider(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cloudProvider"))

    @cloud_provider.setter
    def cloud_provider(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c6ca389930ca13e53510c03e8ce4b7224e55e74584776b64394134a3c94f6998)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cloudProvider", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetworkCalicoNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkCalicoNetworkProvider], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterNetworkCalicoNetworkProvider],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__68a2b8977342a415c0def7de5a09bacc718495755cec68170d740e46b623fa63)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetworkCanalNetworkProvider",
    jsii_struct_bases=[],
    name_mapping={"iface": "iface"},
)
class ClusterNetworkCanalNetworkProvider:
    def __init__(self, *, iface: typing.Optional[builtins.str] = None) -> None:
        '''
        :param iface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ee4481d3dfb2a0a1d10b350e520a205843410f3a4c022be3e95da0ceb0734d9e)
            check_type(argname="argument iface", value=iface, expected_type=type_hints["iface"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if iface is not None:
            self._values["iface"] = iface

    @builtins.property
    def iface(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.'''
        result = self._values.get("iface")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetworkCanalNetworkProvider(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNetworkCanalNetworkProviderOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkCanalNetworkProviderOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__67d7ca02ffe9ce2561a6ef6b3a6cff85d063ece0acab1ea03a2616187bc17a6a)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetIface")
    def reset_iface(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIface", []))

    @builtins.property
    @jsii.member(jsii_name="ifaceInput")
    def iface_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ifaceInput"))

    @builtins.property
    @jsii.member(jsii_name="iface")
    def iface(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "iface"))

    @iface.setter
    def iface(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9da81b7c62a98941be6fa78aee1accfa99becee74d4b6c74f1f1edfdc231aabd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iface", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetworkCanalNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkCanalNetworkProvider], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterNetworkCanalNetworkProvider],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__22b1deeb2201dba8ce765bdad09189e5974e1b4271514cc979409904eea09dac)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetworkFlannelNetworkProvider",
    jsii_struct_bases=[],
    name_mapping={"iface": "iface"},
)
class ClusterNetworkFlannelNetworkProvider:
    def __init__(self, *, iface: typing.Optional[builtins.str] = None) -> None:
        '''
        :param iface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4eecc1f811b81acaad931c4154775f6464de36f2911a658b7f01c7033e6e27ec)
            check_type(argname="argument iface", value=iface, expected_type=type_hints["iface"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if iface is not None:
            self._values["iface"] = iface

    @builtins.property
    def iface(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.'''
        result = self._values.get("iface")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetworkFlannelNetworkProvider(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNetworkFlannelNetworkProviderOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkFlannelNetworkProviderOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__9d8f8f8f5e30d21e88963377d4c4c0c62f7488eb8a223305a88467655c9bb94d)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetIface")
    def reset_iface(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIface", []))

    @builtins.property
    @jsii.member(jsii_name="ifaceInput")
    def iface_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "ifaceInput"))

    @builtins.property
    @jsii.member(jsii_name="iface")
    def iface(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "iface"))

    @iface.setter
    def iface(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f3495b4dbdb328f695327fcc6e3df5feba7c6f0766a03b7988571892220047ff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iface", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetworkFlannelNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkFlannelNetworkProvider], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterNetworkFlannelNetworkProvider],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d222c396ac8f22ffe9184347d1b1d20b29c4a2ea226ce51d1d7739bcf45492d3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class ClusterNetworkOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__80109a5840df3d4fb45724eba71c8541e28d0c25e97b496b0cec23c6155a5aa0)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putAciNetworkProvider")
    def put_aci_network_provider(
        self,
        *,
        aep: builtins.str,
        apic_hosts: typing.Sequence[builtins.str],
        apic_user_crt: builtins.str,
        apic_user_key: builtins.str,
        apic_user_name: builtins.str,
        encap_type: builtins.str,
        extern_dynamic: builtins.str,
        extern_static: builtins.str,
        infra_vlan: builtins.str,
        kube_api_vlan: builtins.str,
        l3_out: builtins.str,
        l3_out_external_networks: typing.Sequence[builtins.str],
        mcast_range_end: builtins.str,
        mcast_range_start: builtins.str,
        node_subnet: builtins.str,
        node_svc_subnet: builtins.str,
        service_vlan: builtins.str,
        system_id: builtins.str,
        token: builtins.str,
        vrf_name: builtins.str,
        vrf_tenant: builtins.str,
        snat_port_range_end: typing.Optional[builtins.str] = None,
        snat_port_range_start: typing.Optional[builtins.str] = None,
        snat_ports_per_node: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param aep: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#aep Cluster#aep}.
        :param apic_hosts: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_hosts Cluster#apic_hosts}.
        :param apic_user_crt: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_crt Cluster#apic_user_crt}.
        :param apic_user_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_key Cluster#apic_user_key}.
        :param apic_user_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#apic_user_name Cluster#apic_user_name}.
        :param encap_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#encap_type Cluster#encap_type}.
        :param extern_dynamic: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_dynamic Cluster#extern_dynamic}.
        :param extern_static: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#extern_static Cluster#extern_static}.
        :param infra_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#infra_vlan Cluster#infra_vlan}.
        :param kube_api_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#kube_api_vlan Cluster#kube_api_vlan}.
        :param l3_out: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out Cluster#l3out}.
        :param l3_out_external_networks: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#l3out_external_networks Cluster#l3out_external_networks}.
        :param mcast_range_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_end Cluster#mcast_range_end}.
        :param mcast_range_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#mcast_range_start Cluster#mcast_range_start}.
        :param node_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_subnet Cluster#node_subnet}.
        :param node_svc_subnet: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_svc_subnet Cluster#node_svc_subnet}.
        :param service_vlan: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#service_vlan Cluster#service_vlan}.
        :param system_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#system_id Cluster#system_id}.
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#token Cluster#token}.
        :param vrf_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_name Cluster#vrf_name}.
        :param vrf_tenant: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#vrf_tenant Cluster#vrf_tenant}.
        :param snat_port_range_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_end Cluster#snat_port_range_end}.
        :param snat_port_range_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_port_range_start Cluster#snat_port_range_start}.
        :param snat_ports_per_node: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#snat_ports_per_node Cluster#snat_ports_per_node}.
        '''
        value = ClusterNetworkAciNetworkProvider(
            aep=aep,
            apic_hosts=apic_hosts,
            apic_user_crt=apic_user_crt,
            apic_user_key=apic_user_key,
            apic_user_name=apic_user_name,
            encap_type=encap_type,
            extern_dynamic=extern_dynamic,
            extern_static=extern_static,
            infra_vlan=infra_vlan,
            kube_api_vlan=kube_api_vlan,
            l3_out=l3_out,
            l3_out_external_networks=l3_out_external_networks,
            mcast_range_end=mcast_range_end,
            mcast_range_start=mcast_range_start,
            node_subnet=node_subnet,
            node_svc_subnet=node_svc_subnet,
            service_vlan=service_vlan,
            system_id=system_id,
            token=token,
            vrf_name=vrf_name,
            vrf_tenant=vrf_tenant,
            snat_port_range_end=snat_port_range_end,
            snat_port_range_start=snat_port_range_start,
            snat_ports_per_node=snat_ports_per_node,
        )

        return typing.cast(None, jsii.invoke(self, "putAciNetworkProvider", [value]))

    @jsii.member(jsii_name="putCalicoNetworkProvider")
    def put_calico_network_provider(
        self,
        *,
        cloud_provider: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param cloud_provider: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#cloud_provider Cluster#cloud_provider}.
        '''
        value = ClusterNetworkCalicoNetworkProvider(cloud_provider=cloud_provider)

        return typing.cast(None, jsii.invoke(self, "putCalicoNetworkProvider", [value]))

    @jsii.member(jsii_name="putCanalNetworkProvider")
    def put_canal_network_provider(
        self,
        *,
        iface: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param iface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.
        '''
        value = ClusterNetworkCanalNetworkProvider(iface=iface)

        return typing.cast(None, jsii.invoke(self, "putCanalNetworkProvider", [value]))

    @jsii.member(jsii_name="putFlannelNetworkProvider")
    def put_flannel_network_provider(
        self,
        *,
        iface: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param iface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#iface Cluster#iface}.
        '''
        value = ClusterNetworkFlannelNetworkProvider(iface=iface)

        return typing.cast(None, jsii.invoke(self, "putFlannelNetworkProvider", [value]))

    @jsii.member(jsii_name="putWeaveNetworkProvider")
    def put_weave_network_provider(self, *, password: builtins.str) -> None:
        '''
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#password Cluster#password}.
        '''
        value = ClusterNetworkWeaveNetworkProvider(password=password)

        return typing.cast(None, jsii.invoke(self, "putWeaveNetworkProvider", [value]))

    @jsii.member(jsii_name="resetAciNetworkProvider")
    def reset_aci_network_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAciNetworkProvider", []))

    @jsii.member(jsii_name="resetCalicoNetworkProvider")
    def reset_calico_network_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCalicoNetworkProvider", []))

    @jsii.member(jsii_name="resetCanalNetworkProvider")
    def reset_canal_network_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCanalNetworkProvider", []))

    @jsii.member(jsii_name="resetEnableBrNetfilter")
    def reset_enable_br_netfilter(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnableBrNetfilter", []))

    @jsii.member(jsii_name="resetFlannelNetworkProvider")
    def reset_flannel_network_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFlannelNetworkProvider", []))

    @jsii.member(jsii_name="resetMtu")
    def reset_mtu(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMtu", []))

    @jsii.member(jsii_name="resetOptions")
    def reset_options(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOptions", []))

    @jsii.member(jsii_name="resetPlugin")
    def reset_plugin(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPlugin", []))

    @jsii.member(jsii_name="resetWeaveNetworkProvider")
    def reset_weave_network_provider(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWeaveNetworkProvider", []))

    @builtins.property
    @jsii.member(jsii_name="aciNetworkProvider")
    def aci_network_provider(self) -> ClusterNetworkAciNetworkProviderOutputReference:
        return typing.cast(ClusterNetworkAciNetworkProviderOutputReference, jsii.get(self, "aciNetworkProvider"))

    @builtins.property
    @jsii.member(jsii_name="calicoNetworkProvider")
    def calico_network_provider(
        self,
    ) -> ClusterNetworkCalicoNetworkProviderOutputReference:
        return typing.cast(ClusterNetworkCalicoNetworkProviderOutputReference, jsii.get(self, "calicoNetworkProvider"))

    @builtins.property
    @jsii.member(jsii_name="canalNetworkProvider")
    def canal_network_provider(
        self,
    ) -> ClusterNetworkCanalNetworkProviderOutputReference:
        return typing.cast(ClusterNetworkCanalNetworkProviderOutputReference, jsii.get(self, "canalNetworkProvider"))

    @builtins.property
    @jsii.member(jsii_name="flannelNetworkProvider")
    def flannel_network_provider(
        self,
    ) -> ClusterNetworkFlannelNetworkProviderOutputReference:
        return typing.cast(ClusterNetworkFlannelNetworkProviderOutputReference, jsii.get(self, "flannelNetworkProvider"))

    @builtins.property
    @jsii.member(jsii_name="weaveNetworkProvider")
    def weave_network_provider(
        self,
    ) -> "ClusterNetworkWeaveNetworkProviderOutputReference":
        return typing.cast("ClusterNetworkWeaveNetworkProviderOutputReference", jsii.get(self, "weaveNetworkProvider"))

    @builtins.property
    @jsii.member(jsii_name="aciNetworkProviderInput")
    def aci_network_provider_input(
        self,
    ) -> typing.Optional[ClusterNetworkAciNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkAciNetworkProvider], jsii.get(self, "aciNetworkProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="calicoNetworkProviderInput")
    def calico_network_provider_input(
        self,
    ) -> typing.Optional[ClusterNetworkCalicoNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkCalicoNetworkProvider], jsii.get(self, "calicoNetworkProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="canalNetworkProviderInput")
    def canal_network_provider_input(
        self,
    ) -> typing.Optional[ClusterNetworkCanalNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkCanalNetworkProvider], jsii.get(self, "canalNetworkProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="enableBrNetfilterInput")
    def enable_br_netfilter_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enableBrNetfilterInput"))

    @builtins.property
    @jsii.member(jsii_name="flannelNetworkProviderInput")
    def flannel_network_provider_input(
        self,
    ) -> typing.Optional[ClusterNetworkFlannelNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkFlannelNetworkProvider], jsii.get(self, "flannelNetworkProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="mtuInput")
    def mtu_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "mtuInput"))

    @builtins.property
    @jsii.member(jsii_name="optionsInput")
    def options_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "optionsInput"))

    @builtins.property
    @jsii.member(jsii_name="pluginInput")
    def plugin_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "pluginInput"))

    @builtins.property
    @jsii.member(jsii_name="weaveNetworkProviderInput")
    def weave_network_provider_input(
        self,
    ) -> typing.Optional["ClusterNetworkWeaveNetworkProvider"]:
        return typing.cast(typing.Optional["ClusterNetworkWeaveNetworkProvider"], jsii.get(self, "weaveNetworkProviderInput"))

    @builtins.property
    @jsii.member(jsii_name="enableBrNetfilter")
    def enable_br_netfilter(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enableBrNetfilter"))

    @enable_br_netfilter.setter
    def enable_br_netfilter(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9729181fb6fee7b05b16ea31c3f73abe28f741a836afd5f8fcc811ad45ff099e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enableBrNetfilter", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mtu")
    def mtu(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "mtu"))

    @mtu.setter
    def mtu(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ccf2aef11b7095b6a6e0e7cf10878359c5349958ce1e634e29bf4db97355838f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mtu", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="options")
    def options(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "options"))

    @options.setter
    def options(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4f4d9b5786a6917305eccabb4b23b47dd30e7767069a7652b735eb38b482ae96)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "options", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="plugin")
    def plugin(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "plugin"))

    @plugin.setter
    def plugin(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8b5b002f37263dc25bc641ed54527a4000eef824f9d47f62b8c06fcf94f768b8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "plugin", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetwork]:
        return typing.cast(typing.Optional[ClusterNetwork], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterNetwork]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__df56782f221d85433933cb7a3781ae5f6f44ec0176c7d8955c6370749a555482)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNetworkWeaveNetworkProvider",
    jsii_struct_bases=[],
    name_mapping={"password": "password"},
)
class ClusterNetworkWeaveNetworkProvider:
    def __init__(self, *, password: builtins.str) -> None:
        '''
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#password Cluster#password}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b329ed6b0c7aa8111dbba2e82da0bec4ed9bcde6b3f440e66ec518eb2fd94d06)
            check_type(argname="argument password", value=password, expected_type=type_hints["password"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "password": password,
        }

    @builtins.property
    def password(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#password Cluster#password}.'''
        result = self._values.get("password")
        assert result is not None, "Required property 'password' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNetworkWeaveNetworkProvider(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNetworkWeaveNetworkProviderOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNetworkWeaveNetworkProviderOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__65a4391dc3df0db1b474706d32d3764f3c22f42f6366671ca11b7144a7b197c3)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="passwordInput")
    def password_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "passwordInput"))

    @builtins.property
    @jsii.member(jsii_name="password")
    def password(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "password"))

    @password.setter
    def password(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__46dddb7ebaac44776fef6f606ed107aeeb5ba19a8086dc37c70e7f42e776689c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "password", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterNetworkWeaveNetworkProvider]:
        return typing.cast(typing.Optional[ClusterNetworkWeaveNetworkProvider], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterNetworkWeaveNetworkProvider],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2814351e4a3686896655fddddfc0a07478f64ab2faf44055cbb1fcfac35e26f0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNodes",
    jsii_struct_bases=[],
    name_mapping={
        "address": "address",
        "role": "role",
        "user": "user",
        "docker_socket": "dockerSocket",
        "hostname_override": "hostnameOverride",
        "internal_address": "internalAddress",
        "labels": "labels",
        "node_name": "nodeName",
        "port": "port",
        "roles": "roles",
        "ssh_agent_auth": "sshAgentAuth",
        "ssh_cert": "sshCert",
        "ssh_cert_path": "sshCertPath",
        "ssh_key": "sshKey",
        "ssh_key_path": "sshKeyPath",
        "taints": "taints",
    },
)
class ClusterNodes:
    def __init__(
        self,
        *,
        address: builtins.str,
        role: typing.Sequence[builtins.str],
        user: builtins.str,
        docker_socket: typing.Optional[builtins.str] = None,
        hostname_override: typing.Optional[builtins.str] = None,
        internal_address: typing.Optional[builtins.str] = None,
        labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
        node_name: typing.Optional[builtins.str] = None,
        port: typing.Optional[builtins.str] = None,
        roles: typing.Optional[builtins.str] = None,
        ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ssh_cert: typing.Optional[builtins.str] = None,
        ssh_cert_path: typing.Optional[builtins.str] = None,
        ssh_key: typing.Optional[builtins.str] = None,
        ssh_key_path: typing.Optional[builtins.str] = None,
        taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ClusterNodesTaints", typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#address Cluster#address}.
        :param role: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#role Cluster#role}.
        :param user: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#user Cluster#user}.
        :param docker_socket: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#docker_socket Cluster#docker_socket}.
        :param hostname_override: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#hostname_override Cluster#hostname_override}.
        :param internal_address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#internal_address Cluster#internal_address}.
        :param labels: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#labels Cluster#labels}.
        :param node_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_name Cluster#node_name}.
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#port Cluster#port}.
        :param roles: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#roles Cluster#roles}.
        :param ssh_agent_auth: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.
        :param ssh_cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert Cluster#ssh_cert}.
        :param ssh_cert_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.
        :param ssh_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key Cluster#ssh_key}.
        :param ssh_key_path: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.
        :param taints: taints block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#taints Cluster#taints}
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__39a5106f60bd6f380129467acb1dcb4d039e07388fc6a5729807e14c4a618e62)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
            check_type(argname="argument role", value=role, expected_type=type_hints["role"])
            check_type(argname="argument user", value=user, expected_type=type_hints["user"])
            check_type(argname="argument docker_socket", value=docker_socket, expected_type=type_hints["docker_socket"])
            check_type(argname="argument hostname_override", value=hostname_override, expected_type=type_hints["hostname_override"])
            check_type(argname="argument internal_address", value=internal_address, expected_type=type_hints["internal_address"])
            check_type(argname="argument labels", value=labels, expected_type=type_hints["labels"])
            check_type(argname="argument node_name", value=node_name, expected_type=type_hints["node_name"])
            check_type(argname="argument port", value=port, expected_type=type_hints["port"])
            check_type(argname="argument roles", value=roles, expected_type=type_hints["roles"])
            check_type(argname="argument ssh_agent_auth", value=ssh_agent_auth, expected_type=type_hints["ssh_agent_auth"])
            check_type(argname="argument ssh_cert", value=ssh_cert, expected_type=type_hints["ssh_cert"])
            check_type(argname="argument ssh_cert_path", value=ssh_cert_path, expected_type=type_hints["ssh_cert_path"])
            check_type(argname="argument ssh_key", value=ssh_key, expected_type=type_hints["ssh_key"])
            check_type(argname="argument ssh_key_path", value=ssh_key_path, expected_type=type_hints["ssh_key_path"])
            check_type(argname="argument taints", value=taints, expected_type=type_hints["taints"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "address": address,
            "role": role,
            "user": user,
        }
        if docker_socket is not None:
            self._values["docker_socket"] = docker_socket
        if hostname_override is not None:
            self._values["hostname_override"] = hostname_override
        if internal_address is not None:
            self._values["internal_address"] = internal_address
        if labels is not None:
            self._values["labels"] = labels
        if node_name is not None:
            self._values["node_name"] = node_name
        if port is not None:
            self._values["port"] = port
        if roles is not None:
            self._values["roles"] = roles
        if ssh_agent_auth is not None:
            self._values["ssh_agent_auth"] = ssh_agent_auth
        if ssh_cert is not None:
            self._values["ssh_cert"] = ssh_cert
        if ssh_cert_path is not None:
            self._values["ssh_cert_path"] = ssh_cert_path
        if ssh_key is not None:
            self._values["ssh_key"] = ssh_key
        if ssh_key_path is not None:
            self._values["ssh_key_path"] = ssh_key_path
        if taints is not None:
            self._values["taints"] = taints

    @builtins.property
    def address(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#address Cluster#address}.'''
        result = self._values.get("address")
        assert result is not None, "Required property 'address' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def role(self) -> typing.List[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#role Cluster#role}.'''
        result = self._values.get("role")
        assert result is not None, "Required property 'role' is missing"
        return typing.cast(typing.List[builtins.str], result)

    @builtins.property
    def user(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#user Cluster#user}.'''
        result = self._values.get("user")
        assert result is not None, "Required property 'user' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def docker_socket(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#docker_socket Cluster#docker_socket}.'''
        result = self._values.get("docker_socket")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def hostname_override(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#hostname_override Cluster#hostname_override}.'''
        result = self._values.get("hostname_override")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def internal_address(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#internal_address Cluster#internal_address}.'''
        result = self._values.get("internal_address")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def labels(self) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#labels Cluster#labels}.'''
        result = self._values.get("labels")
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], result)

    @builtins.property
    def node_name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#node_name Cluster#node_name}.'''
        result = self._values.get("node_name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def port(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#port Cluster#port}.'''
        result = self._values.get("port")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def roles(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#roles Cluster#roles}.'''
        result = self._values.get("roles")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_agent_auth(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_agent_auth Cluster#ssh_agent_auth}.'''
        result = self._values.get("ssh_agent_auth")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ssh_cert(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert Cluster#ssh_cert}.'''
        result = self._values.get("ssh_cert")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_cert_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_cert_path Cluster#ssh_cert_path}.'''
        result = self._values.get("ssh_cert_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key Cluster#ssh_key}.'''
        result = self._values.get("ssh_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ssh_key_path(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#ssh_key_path Cluster#ssh_key_path}.'''
        result = self._values.get("ssh_key_path")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def taints(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodesTaints"]]]:
        '''taints block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#taints Cluster#taints}
        '''
        result = self._values.get("taints")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodesTaints"]]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNodes(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNodesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNodesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__cde7f75ac4720803cd03073bf698c39f302da8293ad92dc2f52d4195ded7c5b7)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterNodesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__52b148eb2a21948e5b02c373612a42654ab6f7c8cae7300f3cc34044264e11b1)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterNodesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c6196d4604532f8b9a387d65d67fe31bca0f3eba778780e79044787b5bd13baf)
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
            type_hints = typing.get_type_hints(_typecheckingstub__7e19deffb098655a30419ff5c81a028c3ca342347d173932ba98e980a55ccaa4)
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
            type_hints = typing.get_type_hints(_typecheckingstub__23c08a66a4b27ceb72b0626b8221392b8984de3f191334f7da6c3edfd704fe72)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodes]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodes]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodes]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6aa2513a3874ae8ed29be5815c4d39117ebe81eb13c44cc0918aaece536212e8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class ClusterNodesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNodesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__b301dc997e0af8ab7d2f739982f211b97212c0964365ae7dfcddbb0acc0e6191)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putTaints")
    def put_taints(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ClusterNodesTaints", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3d0220c3bd945ddd4945a877fadf8face928a70bcb08cfb6a1e72d461e259efa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putTaints", [value]))

    @jsii.member(jsii_name="resetDockerSocket")
    def reset_docker_socket(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDockerSocket", []))

    @jsii.member(jsii_name="resetHostnameOverride")
    def reset_hostname_override(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHostnameOverride", []))

    @jsii.member(jsii_name="resetInternalAddress")
    def reset_internal_address(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInternalAddress", []))

    @jsii.member(jsii_name="resetLabels")
    def reset_labels(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLabels", []))

    @jsii.member(jsii_name="resetNodeName")
    def reset_node_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNodeName", []))

    @jsii.member(jsii_name="resetPort")
    def reset_port(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPort", []))

    @jsii.member(jsii_name="resetRoles")
    def reset_roles(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRoles", []))

    @jsii.member(jsii_name="resetSshAgentAuth")
    def reset_ssh_agent_auth(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshAgentAuth", []))

    @jsii.member(jsii_name="resetSshCert")
    def reset_ssh_cert(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshCert", []))

    @jsii.member(jsii_name="resetSshCertPath")
    def reset_ssh_cert_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshCertPath", []))

    @jsii.member(jsii_name="resetSshKey")
    def reset_ssh_key(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshKey", []))

    @jsii.member(jsii_name="resetSshKeyPath")
    def reset_ssh_key_path(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSshKeyPath", []))

    @jsii.member(jsii_name="resetTaints")
    def reset_taints(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTaints", []))

    @builtins.property
    @jsii.member(jsii_name="taints")
    def taints(self) -> "ClusterNodesTaintsList":
        return typing.cast("ClusterNodesTaintsList", jsii.get(self, "taints"))

    @builtins.property
    @jsii.member(jsii_name="addressInput")
    def address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addressInput"))

    @builtins.property
    @jsii.member(jsii_name="dockerSocketInput")
    def docker_socket_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "dockerSocketInput"))

    @builtins.property
    @jsii.member(jsii_name="hostnameOverrideInput")
    def hostname_override_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hostnameOverrideInput"))

    @builtins.property
    @jsii.member(jsii_name="internalAddressInput")
    def internal_address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "internalAddressInput"))

    @builtins.property
    @jsii.member(jsii_name="labelsInput")
    def labels_input(
        self,
    ) -> typing.Optional[typing.Mapping[builtins.str, builtins.str]]:
        return typing.cast(typing.Optional[typing.Mapping[builtins.str, builtins.str]], jsii.get(self, "labelsInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeNameInput")
    def node_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nodeNameInput"))

    @builtins.property
    @jsii.member(jsii_name="portInput")
    def port_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "portInput"))

    @builtins.property
    @jsii.member(jsii_name="roleInput")
    def role_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "roleInput"))

    @builtins.property
    @jsii.member(jsii_name="rolesInput")
    def roles_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "rolesInput"))

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuthInput")
    def ssh_agent_auth_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "sshAgentAuthInput"))

    @builtins.property
    @jsii.member(jsii_name="sshCertInput")
    def ssh_cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshCertInput"))

    @builtins.property
    @jsii.member(jsii_name="sshCertPathInput")
    def ssh_cert_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshCertPathInput"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyInput")
    def ssh_key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshKeyInput"))

    @builtins.property
    @jsii.member(jsii_name="sshKeyPathInput")
    def ssh_key_path_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sshKeyPathInput"))

    @builtins.property
    @jsii.member(jsii_name="taintsInput")
    def taints_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodesTaints"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ClusterNodesTaints"]]], jsii.get(self, "taintsInput"))

    @builtins.property
    @jsii.member(jsii_name="userInput")
    def user_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "userInput"))

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @address.setter
    def address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4bc878ff6c73216024394c21b2948a5c568fb0c45ffd78797b6dd3173fd72988)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "address", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dockerSocket")
    def docker_socket(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dockerSocket"))

    @docker_socket.setter
    def docker_socket(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e46f29e77b1079c58e500c77328f4a95bd925ecef716e7e91b986536662f4f1d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dockerSocket", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hostnameOverride")
    def hostname_override(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hostnameOverride"))

    @hostname_override.setter
    def hostname_override(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c060adc9bab067fc4221cb4b1fbfd154b8b6868261a99485a0114c8c5e8c028f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hostnameOverride", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalAddress")
    def internal_address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "internalAddress"))

    @internal_address.setter
    def internal_address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f07ca904871c26db8f37d6ab06b17e95c47c8e20337107047022964dbc6b766b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalAddress", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="labels")
    def labels(self) -> typing.Mapping[builtins.str, builtins.str]:
        return typing.cast(typing.Mapping[builtins.str, builtins.str], jsii.get(self, "labels"))

    @labels.setter
    def labels(self, value: typing.Mapping[builtins.str, builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__919c6337fff8c048fe94f9f7c4f566d84717e51ce35d9eaecc35c64b4ac9763b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "labels", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @node_name.setter
    def node_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0ba0b26e74767b5e70a4d59fd11603babfc5847d82661d6a057400272e01e758)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="port")
    def port(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "port"))

    @port.setter
    def port(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3b757e6fecafeaf1c57f0eaab7ac9ab63897e639099ba7c4f18feae46f71c201)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "port", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="role")
    def role(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "role"))

    @role.setter
    def role(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cd48104760ce74e1e820a44b12151dffc21b6e62e395bf9baaaf65d9cdcb7e37)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "role", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="roles")
    def roles(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "roles"))

    @roles.setter
    def roles(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__15d52474291c6144e388876dd43e1ae7d80f07feb8301c64b211489c830aa10d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "roles", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshAgentAuth")
    def ssh_agent_auth(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "sshAgentAuth"))

    @ssh_agent_auth.setter
    def ssh_agent_auth(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d6d7ec99416ebfb40293c7204ad678c3624b6231fd7d92582babfcf2e293c93f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshAgentAuth", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshCert")
    def ssh_cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshCert"))

    @ssh_cert.setter
    def ssh_cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0b8f64ed9291bca4d496c4e2fd0aee4d523bf4378ff6f6afe5d5f45ce1c99d6b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshCert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshCertPath")
    def ssh_cert_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshCertPath"))

    @ssh_cert_path.setter
    def ssh_cert_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7b03067ba4ca4700c56a86fcd11714965c98209862d4429d0eaa4bfdb3a48131)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshCertPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshKey")
    def ssh_key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshKey"))

    @ssh_key.setter
    def ssh_key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1366c0e82b3db8f612a4bd79db42fa3643df939c31f74b020d38da5fb7f59977)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshKey", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sshKeyPath")
    def ssh_key_path(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sshKeyPath"))

    @ssh_key_path.setter
    def ssh_key_path(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7e26c03f77574078e25f262d5284707e4b0d2a659e808e95002d224a46c2127)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sshKeyPath", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="user")
    def user(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "user"))

    @user.setter
    def user(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e62b3149221bc087c54227253934aa52d908c52a175ccc5cf5f7cb501d476c45)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "user", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodes]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodes]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodes]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a9e9bdf3a41310744040550059ab0d7c5962fc28e476d698dbd32faa4715c7d7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterNodesTaints",
    jsii_struct_bases=[],
    name_mapping={"key": "key", "value": "value", "effect": "effect"},
)
class ClusterNodesTaints:
    def __init__(
        self,
        *,
        key: builtins.str,
        value: builtins.str,
        effect: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#key Cluster#key}.
        :param value: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#value Cluster#value}.
        :param effect: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#effect Cluster#effect}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d220a3a41fc885bf10d65e4102f8c27a42eba99d3931ce0fcb21851918e8675a)
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
            check_type(argname="argument effect", value=effect, expected_type=type_hints["effect"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "key": key,
            "value": value,
        }
        if effect is not None:
            self._values["effect"] = effect

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#key Cluster#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def value(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#value Cluster#value}.'''
        result = self._values.get("value")
        assert result is not None, "Required property 'value' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def effect(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/rancher/rke/1.7.5/docs/resources/cluster#effect Cluster#effect}.'''
        result = self._values.get("effect")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterNodesTaints(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterNodesTaintsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNodesTaintsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__bcae618aeb5685ab7fdaf75b4cb970f101d322dfe8363a16b66f53bc0e3d26fa)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterNodesTaintsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__30b74123629d1c6b479462208b04dd4e82538126f005c061b55a934a54085f3b)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterNodesTaintsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6d17e6d65151f10ea8be849440b5eca378ef151c3be747527ad1ae3bfd45b4a1)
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
            type_hints = typing.get_type_hints(_typecheckingstub__66495d5c07f58f77d0ef568da816f2564a82c01a7d12563a4c13f2e09f49763c)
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
            type_hints = typing.get_type_hints(_typecheckingstub__4ea61f0bbeb557a7c009b8a3ef0b7f1c915b0aed2a1f832d1b17d1ae4e0c9f59)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodesTaints]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodesTaints]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodesTaints]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8d6b15e6cead6e0be5a70395ae7025d51944e32dd0dcf4568a23c0a3a0dad686)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class ClusterNodesTaintsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterNodesTaintsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__eafc52f5b62ada80fe9f55eade3eb37e4b8117ae3464fd4bc6628c49f0d920b6)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetEffect")
    def reset_effect(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEffect", []))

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
            type_hints = typing.get_type_hints(_typecheckingstub__7329cc4e09b7118a6beb4a302dffb82c86c8a706daff2bbf07f76296280272ff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "effect", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__03479f3dc6a2faf79f6b08ed35c6f87d99b812c70e58913cc8092eeb155d56f4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="value")
    def value(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "value"))

    @value.setter
    def value(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__926fe21d2cd45894fd6f496bc89300a9ff27275fb602abb3f4068fa0fe5f847c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "value", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodesTaints]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodesTaints]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodesTaints]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a7498f822865334b2040059caac94b05c1d35a81287f3fb1d878760d9bce5fc9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterRunningSystemImages",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterRunningSystemImages:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterRunningSystemImages(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterRunningSystemImagesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterRunningSystemImagesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__7f55612cbbfaf81ac03f8786e4f98b4a2723e742e9de5c7e0105cb27694e4558)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterRunningSystemImagesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b38ddfe42a465bcc0cd289d692dc1480aed856efe4589d907c63a6a574aa9bd5)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterRunningSystemImagesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c27d046bae7bece25b3a77ca0a333a70c2aa1deb127b7dd391639726ab6fbf94)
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
            type_hints = typing.get_type_hints(_typecheckingstub__a80078f50da71a2389a8f184331d8c62585f445725e349dd52802a8749d463d4)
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
            type_hints = typing.get_type_hints(_typecheckingstub__67388da8b51d9bb5839cb2117d9046466be16dc17919b0727840d9e70ff2e4a5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterRunningSystemImagesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterRunningSystemImagesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__59f04900fd6301b74d805cfdda12535411a23dd68a6c58e2dbaec1b8360da054)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="aciCniDeployContainer")
    def aci_cni_deploy_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciCniDeployContainer"))

    @builtins.property
    @jsii.member(jsii_name="aciControllerContainer")
    def aci_controller_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciControllerContainer"))

    @builtins.property
    @jsii.member(jsii_name="aciHostContainer")
    def aci_host_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciHostContainer"))

    @builtins.property
    @jsii.member(jsii_name="aciMcastContainer")
    def aci_mcast_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciMcastContainer"))

    @builtins.property
    @jsii.member(jsii_name="aciOpflexContainer")
    def aci_opflex_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciOpflexContainer"))

    @builtins.property
    @jsii.member(jsii_name="aciOvsContainer")
    def aci_ovs_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aciOvsContainer"))

    @builtins.property
    @jsii.member(jsii_name="alpine")
    def alpine(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "alpine"))

    @builtins.property
    @jsii.member(jsii_name="calicoCni")
    def calico_cni(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "calicoCni"))

    @builtins.property
    @jsii.member(jsii_name="calicoControllers")
    def calico_controllers(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "calicoControllers"))

    @builtins.property
    @jsii.member(jsii_name="calicoCtl")
    def calico_ctl(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "calicoCtl"))

    @builtins.property
    @jsii.member(jsii_name="calicoFlexVol")
    def calico_flex_vol(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "calicoFlexVol"))

    @builtins.property
    @jsii.member(jsii_name="calicoNode")
    def calico_node(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "calicoNode"))

    @builtins.property
    @jsii.member(jsii_name="canalCni")
    def canal_cni(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "canalCni"))

    @builtins.property
    @jsii.member(jsii_name="canalFlannel")
    def canal_flannel(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "canalFlannel"))

    @builtins.property
    @jsii.member(jsii_name="canalFlexVol")
    def canal_flex_vol(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "canalFlexVol"))

    @builtins.property
    @jsii.member(jsii_name="canalNode")
    def canal_node(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "canalNode"))

    @builtins.property
    @jsii.member(jsii_name="certDownloader")
    def cert_downloader(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "certDownloader"))

    @builtins.property
    @jsii.member(jsii_name="coredns")
    def coredns(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "coredns"))

    @builtins.property
    @jsii.member(jsii_name="corednsAutoscaler")
    def coredns_autoscaler(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "corednsAutoscaler"))

    @builtins.property
    @jsii.member(jsii_name="dnsmasq")
    def dnsmasq(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dnsmasq"))

    @builtins.property
    @jsii.member(jsii_name="etcd")
    def etcd(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "etcd"))

    @builtins.property
    @jsii.member(jsii_name="flannel")
    def flannel(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "flannel"))

    @builtins.property
    @jsii.member(jsii_name="flannelCni")
    def flannel_cni(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "flannelCni"))

    @builtins.property
    @jsii.member(jsii_name="ingress")
    def ingress(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ingress"))

    @builtins.property
    @jsii.member(jsii_name="ingressBackend")
    def ingress_backend(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "ingressBackend"))

    @builtins.property
    @jsii.member(jsii_name="kubeDns")
    def kube_dns(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeDns"))

    @builtins.property
    @jsii.member(jsii_name="kubeDnsAutoscaler")
    def kube_dns_autoscaler(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeDnsAutoscaler"))

    @builtins.property
    @jsii.member(jsii_name="kubeDnsSidecar")
    def kube_dns_sidecar(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubeDnsSidecar"))

    @builtins.property
    @jsii.member(jsii_name="kubernetes")
    def kubernetes(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubernetes"))

    @builtins.property
    @jsii.member(jsii_name="kubernetesServicesSidecar")
    def kubernetes_services_sidecar(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubernetesServicesSidecar"))

    @builtins.property
    @jsii.member(jsii_name="metricsServer")
    def metrics_server(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "metricsServer"))

    @builtins.property
    @jsii.member(jsii_name="nginxProxy")
    def nginx_proxy(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nginxProxy"))

    @builtins.property
    @jsii.member(jsii_name="nodelocal")
    def nodelocal(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodelocal"))

    @builtins.property
    @jsii.member(jsii_name="podInfraContainer")
    def pod_infra_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "podInfraContainer"))

    @builtins.property
    @jsii.member(jsii_name="weaveCni")
    def weave_cni(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "weaveCni"))

    @builtins.property
    @jsii.member(jsii_name="weaveNode")
    def weave_node(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "weaveNode"))

    @builtins.property
    @jsii.member(jsii_name="windowsPodInfraContainer")
    def windows_pod_infra_container(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "windowsPodInfraContainer"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterRunningSystemImages]:
        return typing.cast(typing.Optional[ClusterRunningSystemImages], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[ClusterRunningSystemImages],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__02b5d6eda3ab2d52c8e85d345691f76db029d442ee8de7f1705f4ab1c580b187)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="rke.cluster.ClusterWorkerHosts",
    jsii_struct_bases=[],
    name_mapping={},
)
class ClusterWorkerHosts:
    def __init__(self) -> None:
        self._values: typing.Dict[builtins.str, typing.Any] = {}

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ClusterWorkerHosts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class ClusterWorkerHostsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterWorkerHostsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__562d206559a5c75d12e7031c9bf2f481e9162bbaffb7ddbf8d95ce352ad85fc6)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "ClusterWorkerHostsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__17fa791a226550413cea443240795299f1c7e58c8270882e72c99793c81dee78)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("ClusterWorkerHostsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4cfecda4b7927958d96b3335d967b5135d9969f180f54f04e79d69f52f32dc2f)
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
            type_hints = typing.get_type_hints(_typecheckingstub__1142a619bbdf3f0cc9ce9c3d82dcc050599b8caef94ee341e894e24db4b1df31)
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
            type_hints = typing.get_type_hints(_typecheckingstub__d82f261013cd3afeee04293eec99e7b3d474e6728881c6f400b5f49475c1d37a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]


class ClusterWorkerHostsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="rke.cluster.ClusterWorkerHostsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e5e28fd6c1b2785430bdf15e4483168a2a1c0f4d23f5557fa82b499613fd66f1)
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
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[ClusterWorkerHosts]:
        return typing.cast(typing.Optional[ClusterWorkerHosts], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[ClusterWorkerHosts]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d9a9fed7ca88a84680212e28cb486f11c48d036ef544d173497e7a78e75fe056)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "Cluster",
    "ClusterAuthentication",
    "ClusterAuthenticationOutputReference",
    "ClusterAuthenticationWebhook",
    "ClusterAuthenticationWebhookOutputReference",
    "ClusterBastionHost",
    "ClusterBastionHostOutputReference",
    "ClusterCertificates",
    "ClusterCertificatesList",
    "ClusterCertificatesOutputReference",
    "ClusterConfig",
    "ClusterControlPlaneHosts",
    "ClusterControlPlaneHostsList",
    "ClusterControlPlaneHostsOutputReference",
    "ClusterEtcdHosts",
    "ClusterEtcdHostsList",
    "ClusterEtcdHostsOutputReference",
    "ClusterInactiveHosts",
    "ClusterInactiveHostsList",
    "ClusterInactiveHostsOutputReference",
    "ClusterIngress",
    "ClusterIngressOutputReference",
    "ClusterNetwork",
    "ClusterNetworkAciNetworkProvider",
    "ClusterNetworkAciNetworkProviderOutputReference",
    "ClusterNetworkCalicoNetworkProvider",
    "ClusterNetworkCalicoNetworkProviderOutputReference",
    "ClusterNetworkCanalNetworkProvider",
    "ClusterNetworkCanalNetworkProviderOutputReference",
    "ClusterNetworkFlannelNetworkProvider",
    "ClusterNetworkFlannelNetworkProviderOutputReference",
    "ClusterNetworkOutputReference",
    "ClusterNetworkWeaveNetworkProvider",
    "ClusterNetworkWeaveNetworkProviderOutputReference",
    "ClusterNodes",
    "ClusterNodesList",
    "ClusterNodesOutputReference",
    "ClusterNodesTaints",
    "ClusterNodesTaintsList",
    "ClusterNodesTaintsOutputReference",
    "ClusterRunningSystemImages",
    "ClusterRunningSystemImagesList",
    "ClusterRunningSystemImagesOutputReference",
    "ClusterWorkerHosts",
    "ClusterWorkerHostsList",
    "ClusterWorkerHostsOutputReference",
]

publication.publish()

def _typecheckingstub__db7023cdae17e069e1b6ca8eaea2f369666e8de66bce03c0d95c32a28e7c030d(
    scope: _constructs_77d1e7e8.Construct,
    id_: builtins.str,
    *,
    addon_job_timeout: typing.Optional[jsii.Number] = None,
    addons: typing.Optional[builtins.str] = None,
    addons_include: typing.Optional[typing.Sequence[builtins.str]] = None,
    authentication: typing.Optional[typing.Union[ClusterAuthentication, typing.Dict[builtins.str, typing.Any]]] = None,
    bastion_host: typing.Optional[typing.Union[ClusterBastionHost, typing.Dict[builtins.str, typing.Any]]] = None,
    cert_dir: typing.Optional[builtins.str] = None,
    cluster_name: typing.Optional[builtins.str] = None,
    cluster_yaml: typing.Optional[builtins.str] = None,
    custom_certs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    delay_on_creation: typing.Optional[jsii.Number] = None,
    dind: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    dind_dns_server: typing.Optional[builtins.str] = None,
    dind_storage_driver: typing.Optional[builtins.str] = None,
    disable_port_check: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enable_cri_dockerd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    id: typing.Optional[builtins.str] = None,
    ignore_docker_version: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ingress: typing.Optional[typing.Union[ClusterIngress, typing.Dict[builtins.str, typing.Any]]] = None,
    kubernetes_version: typing.Optional[builtins.str] = None,
    network: typing.Optional[typing.Union[ClusterNetwork, typing.Dict[builtins.str, typing.Any]]] = None,
    nodes: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ClusterNodes, typing.Dict[builtins.str, typing.Any]]]]] = None,
    nodes_conf: typing.Optional[typing.Sequence[builtins.str]] = None,
    prefix_path: typing.Optional[builtins.str] = None,
    ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ssh_cert_path: typing.Optional[builtins.str] = None,
    ssh_key_path: typing.Optional[builtins.str] = None,
    update_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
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

def _typecheckingstub__ce30079432faa6eda2c33471769d4c0d9bcd2c0c7164ff0e328e4982e03c634e(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__37c63a4d972706a83f31998a818ac2bba19b852cde4c9ed91c0518da71de015e(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ClusterNodes, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__58c4b23488bb1ea915825c6e924fb7795e4c6709dc614bbd945ef2e92964570d(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ac0c1e13bc47a3ef31a9e656b01f671c989c966398d97ad4000513e08f0d3e16(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__36f436a7e5739f7f1dee1e370726d0e79d2f9864c96f1ca2ef0cd78ac9bb0374(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a106209c32740b2f9bd57a04fa43d990aea6054c1a92983e215106a0fdf990ca(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a350005aa70758a338f740712211646bcef3f1f90e92257adad18a80d5feb4db(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__329ba13a90eea1d275fadd291bb743a5fddf0be37015cebc6215654fd792ea85(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e460bbc1542d69bfcb8f12f0fb7134405baf7abf2378516a30320aef401dca67(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__34575bcb4620afd1b556bc3ae8f6a90c595f1f5378b19a3c9167f4f3ba5d1e25(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__088d7436f8a3f34121149ac6b13061bda470aa22ca4449c846aff5fd77051e0f(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c0c24c420adfe7ba819ee3b61931e3066c2361cd05c62ef31933939aab1dd1ce(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__688c4473a4879988f1e6e770524c093f000590eea24db1a65156e73fdc763474(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__45c110b104e3797abe6f8f9333e6a80775729a5922776ea0ded957126bc8c937(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c8c71aa8403c4f1fab1c9f46e80533bdbb089da279ea5faef3b797b6bc3aa4a2(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__069ba8e57988e7b22f23119e467aca0d70d5d9f912d1320573ca101b9797a5cb(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__981a3b7b1d1da83d618d4ae843c23072e10d8b4f007987344bbcd3aabdba58b1(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__69070115d765662780dc6992af716f3ed603e4d1b7b0575e2ea39e78034ad895(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__053c6d7b3f3e4e3eb430dd73dc72799c7ea60194439174894e04eef41f51f4e7(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__09c12ee8aa4a1a5656d22ee5decbe422cb59126a4a90dff4d2879fb18cae6b41(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c23b56eb355c08f9c7a3181c8b55536c3dcfd0934c0e438520c6b5471280f769(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5970049d63b7819acd6adb1b95c475ffe66199ee76fabbb1f10ed4cf07babac0(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__49fa63bdd7b567f7663d300805d8534b4d768071d396fdf0d9beb3f9bf0c1652(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3681cbe07af3213d3b6ee1a902330f74febd7e04425b10712fd52d05ab32bd2b(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7e406fc063a46142f2f3c20605f7637f5883907623bb73266c4532e5acf297e(
    *,
    sans: typing.Optional[typing.Sequence[builtins.str]] = None,
    strategy: typing.Optional[builtins.str] = None,
    webhook: typing.Optional[typing.Union[ClusterAuthenticationWebhook, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6fe8fe5b03b0301fb045c1da1759568b8550ee87414101f56a17184e3b1761bf(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__870d535403c5542dfadb01c57998e8be391c109df13b0724b21a7fc6e442b21f(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__03b1c7cbeb4e12a1e78d83c1faf35de3db1ccbe589b2f3b097ddd04e910977fe(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6187b146e07f5d623ceeba9bf2ee423fbe57230ca9664dbc367ec5c095a48474(
    value: typing.Optional[ClusterAuthentication],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f20edb8b6e40c1de9c29ff478ec28930b24804171730c6cb141e8c1dd2a534fa(
    *,
    cache_timeout: typing.Optional[builtins.str] = None,
    config_file: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__837cf735c203cd79c933c115ecf69c6e7081919f7cf53cc4dce6e9378b048fc1(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__df6d7813ff71e9418de794fb140e090f460662cc582002b617b232168705573c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1dc22290e786833cbb217738391edf383e1193993da3134437b2e3dfafbbaa37(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__51297485f6dbc937871d6098c03e2c800925c0f805a7aee0ce9665cb842280d3(
    value: typing.Optional[ClusterAuthenticationWebhook],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2795ac45329641f2264bdd7f84fe17b02caef5e59520a67828a23089c3a4c992(
    *,
    address: builtins.str,
    user: builtins.str,
    ignore_proxy_env_vars: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    port: typing.Optional[builtins.str] = None,
    ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ssh_cert: typing.Optional[builtins.str] = None,
    ssh_cert_path: typing.Optional[builtins.str] = None,
    ssh_key: typing.Optional[builtins.str] = None,
    ssh_key_path: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5f4160b56199f26578d46c7e7febd0e020cc4e0c9cd80cb1dece172fabe1108f(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__090735ac793aae83c0cf8d315d41749d94c7db442f8c626651cde7ceb5eafc3f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3265979a9b91c11f87c0d7f410ccc74721699e2f223e6224acb71630e7f2e911(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b1b0fb363485077b10518bdabda167c95b63c990afb070d3d89bc789e85362e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__764adda3ba334553835c844f4d8703cf7f01ed969aeaefc80e680ea798b06117(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8eb3f0997f72c4f05da0290779246244e69633f2482541c24ca20be6c5d8d983(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a1daae742e043756dece5620cb0874b679a5a3ff5499e20d81595f7dcb835d9e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__82c66cae140c366340e215610417b7eb25097d044cc500df3f76786d525bf885(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4e8bc46811edc47fdb57f192f5ac5e1e89c5c6a3103068c1c847399fa55d80f1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e2e8b5db93d9cc92119ed223c15b80587a1705e455d2e60212a58cfcddf3d93a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eccda664c192d16257badf59b5b8b4e55c3bbfa8ab9548efc526af16867aedaf(
    value: typing.Optional[ClusterBastionHost],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__550d6b3eca296939020bb42f90d04438510d6b12b9f1a53c1191539f0c2b21e2(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b0e2de6a0f54011c19e23d67a4788b6919b1c960717360e61e961a2face98c97(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__aabf16b833d801fbd2d8702cc52a81c126382f9a1cda0eee3e0e59b10ce07728(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f6c2bb11459c79b0a2413e10f5ac83f0d72f26241535bdf8f95d4cf7403ab8d9(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5af65ea4986bc781273cc8a13bde37a76b43bcc4031e4b4d0a701f7a9f5a0ab9(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4b51785e5aa62a7852e82d595eef4734d83f390493d426fbdfe475d1fd549d20(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7cc0f67d3c8ac21a6a9c743ded51f8cf2d42526690e1ebf76dd13ba11ceff127(
    value: typing.Optional[ClusterCertificates],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2afc993fbf52cfb7b3c827ac2c1f63686f77d00b4a385b44d3e7946b659ac3f5(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    addon_job_timeout: typing.Optional[jsii.Number] = None,
    addons: typing.Optional[builtins.str] = None,
    addons_include: typing.Optional[typing.Sequence[builtins.str]] = None,
    authentication: typing.Optional[typing.Union[ClusterAuthentication, typing.Dict[builtins.str, typing.Any]]] = None,
    bastion_host: typing.Optional[typing.Union[ClusterBastionHost, typing.Dict[builtins.str, typing.Any]]] = None,
    cert_dir: typing.Optional[builtins.str] = None,
    cluster_name: typing.Optional[builtins.str] = None,
    cluster_yaml: typing.Optional[builtins.str] = None,
    custom_certs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    delay_on_creation: typing.Optional[jsii.Number] = None,
    dind: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    dind_dns_server: typing.Optional[builtins.str] = None,
    dind_storage_driver: typing.Optional[builtins.str] = None,
    disable_port_check: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enable_cri_dockerd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    id: typing.Optional[builtins.str] = None,
    ignore_docker_version: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ingress: typing.Optional[typing.Union[ClusterIngress, typing.Dict[builtins.str, typing.Any]]] = None,
    kubernetes_version: typing.Optional[builtins.str] = None,
    network: typing.Optional[typing.Union[ClusterNetwork, typing.Dict[builtins.str, typing.Any]]] = None,
    nodes: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ClusterNodes, typing.Dict[builtins.str, typing.Any]]]]] = None,
    nodes_conf: typing.Optional[typing.Sequence[builtins.str]] = None,
    prefix_path: typing.Optional[builtins.str] = None,
    ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ssh_cert_path: typing.Optional[builtins.str] = None,
    ssh_key_path: typing.Optional[builtins.str] = None,
    update_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ba45d9d4f019c61408611b44e2600e0c4365cf4514a753d1816b991b3fd8d581(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9aeed58f467458ba82fcd49a589d9e81c256acb26310f7c0d4c86ef4a3221d70(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7021c6f65ddca0293a47304e71dde9ce781772dd042f4df174449e129f6e7fef(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4f22958bc8c4c20889c4a02fd0acaed923fff110b82541a10883ed3c3d1a99f3(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dafbf466147a037dd6e16c29cc55087b5dda2dea431886f4eb69b2672e6b98d5(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6347481db81300fa2026e6d5a744064e5270db0c8d5a8e8d262775a11402d49f(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f58815d54fc6f2fb41904fb144bd6c3159f1bdd5ec7a327338397317dae0236b(
    value: typing.Optional[ClusterControlPlaneHosts],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__83c36b8f5d19ebf6319af6e456e857704258bbbc9443e256853598269fd3d769(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ff910d404d781e120dd4a0b7f1fdd70363712c1ab83b83c9609e6f338abc7793(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__21056e906faff93d5ecf79f40502091604813575c84e03a584762393fd8a07d1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0c9eebe2642d23697e22d315269cb8de36897662887deaddd713761d477da1d0(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5428dfe40f305265203877aae01a4159faa45c1b2ef4e93c80e426c23b115582(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7e32731ced1ecbc4f209d80425f6b7d71eb78e8b1aca77d045dee90d3f3bb0ee(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3b32fc14302915862536e0c763840ecbf8983c10f71467debbe5de9408bc9011(
    value: typing.Optional[ClusterEtcdHosts],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a327f17b1aff7a0ee77e7240e2eff61d22344d16744be3ea4a5dedd3a16e6ba0(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__729c38d34258b2a472ee04f64840589911111320df693532b80206713a15cc73(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c88349a3f9b5cde217f8430da2f0e1f04f9829564f797e9f5716763ba27b1b0d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a8dd5f4b39cbcb43f3486968ffe09f44e539871bc46d83ddc11f8fd07a63eac7(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3eecad6fefc00f51807ba79f82ddcf2e6976846b4b1cac647228521d29944125(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a916cf89ec9388d898113c997a3bc37e8ed5f16d6f1bdab932bdab2d8e925958(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f4620181caca64d86acbfaa17f2e3bf280530759e47e08da460270f04c9df296(
    value: typing.Optional[ClusterInactiveHosts],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3c18a8588d2bf24483eb308c4d660e27ad9355f0b80c3676416abf30a68ff3b1(
    *,
    default_backend: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    dns_policy: typing.Optional[builtins.str] = None,
    extra_args: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    http_port: typing.Optional[jsii.Number] = None,
    https_port: typing.Optional[jsii.Number] = None,
    network_mode: typing.Optional[builtins.str] = None,
    node_selector: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    provider: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5f62847d4d8bdfd052e13cd2d467f9ae5c007af0663ad9bbf6cfb3c487f7b7e8(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4b85b439a36cd75bed93be73bd535af9c5e39b1832d0dfdc151ece0d69038f85(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__44bf8cd8d5e0693d1ba630a29aaf4fa0b471d3976db2cc7ab1815b45736fdd25(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e75d817a3b4c13965c4ea4be20dc689ff2cc06f90649410f44f0e999e61a913d(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__892b23842e3eec233d9209bc7997f54dc512871221ebdd0e60c12471b11b5d68(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d755de665e1cb771e5e6d678301a41827e6b897486ee56d0733e395df733230d(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c4c5eb3806b51dd82db910dbbc432c36795d3d1f159c8cf39ee906e361a24cc7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e00a619f997fbbd58209b3c12812541c007dcf804c6bbae1e358d4ecc9dd1d9(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4ec417154c1d80513d8ed0aea126203660b1a2178889536c9077681f5c1e1e85(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ea2fa5c518edec5a6f5ade737820e60a16bad6e2bc5be55a1d6a009f620419c9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__56b5a101ec69f7fd73bc6a536fd69ab3a47f2a0748ac096f039f2526482704ff(
    value: typing.Optional[ClusterIngress],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d487ce62f66a9e05f33c9005949655b80a1464a303a7c5595ba2a40499d9535f(
    *,
    aci_network_provider: typing.Optional[typing.Union[ClusterNetworkAciNetworkProvider, typing.Dict[builtins.str, typing.Any]]] = None,
    calico_network_provider: typing.Optional[typing.Union[ClusterNetworkCalicoNetworkProvider, typing.Dict[builtins.str, typing.Any]]] = None,
    canal_network_provider: typing.Optional[typing.Union[ClusterNetworkCanalNetworkProvider, typing.Dict[builtins.str, typing.Any]]] = None,
    enable_br_netfilter: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    flannel_network_provider: typing.Optional[typing.Union[ClusterNetworkFlannelNetworkProvider, typing.Dict[builtins.str, typing.Any]]] = None,
    mtu: typing.Optional[jsii.Number] = None,
    options: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    plugin: typing.Optional[builtins.str] = None,
    weave_network_provider: typing.Optional[typing.Union[ClusterNetworkWeaveNetworkProvider, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4945043862a27ce3e95cd35a414b4be837cd6ed9841d143ab117fc827c55dad9(
    *,
    aep: builtins.str,
    apic_hosts: typing.Sequence[builtins.str],
    apic_user_crt: builtins.str,
    apic_user_key: builtins.str,
    apic_user_name: builtins.str,
    encap_type: builtins.str,
    extern_dynamic: builtins.str,
    extern_static: builtins.str,
    infra_vlan: builtins.str,
    kube_api_vlan: builtins.str,
    l3_out: builtins.str,
    l3_out_external_networks: typing.Sequence[builtins.str],
    mcast_range_end: builtins.str,
    mcast_range_start: builtins.str,
    node_subnet: builtins.str,
    node_svc_subnet: builtins.str,
    service_vlan: builtins.str,
    system_id: builtins.str,
    token: builtins.str,
    vrf_name: builtins.str,
    vrf_tenant: builtins.str,
    snat_port_range_end: typing.Optional[builtins.str] = None,
    snat_port_range_start: typing.Optional[builtins.str] = None,
    snat_ports_per_node: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b18c49259212526dca037e838255423f0fc193a95f86966e74c6f3c3a9a78404(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2074c87ada6118f545d4bd26ee2e256d4beb1c3e3774c3dfe64a6b5e52f258c0(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5094f09648ebc6d95abd50aee6221483256c0f3a64577ed3d1e1f8f38911a5d(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7010ea059a1ad538e29eb1db25d6cd5fa15d4e8b5349191799e005be48294b6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a427ab0e7c2f92bcfb4f067debb7fe5e8c3a33074479545689db76b93298576c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3096971b37f490b79fd89192572a7084932c6e7098a62d0a966774508bda4f38(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d27fdf162088c5df3921dd2f39baca89c63fe5451118a9162204408d0e106cb0(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f54633cc68c20d8c35f977e026a6c19f18675a758ed541edbcd80acd8a2f068a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f46dd8e40301d9441269e303e8fb4999b7f4ceb9a7b064ce13c6886c4c63008b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__be1fcc752316eb9310dc9e346647207b20720d805389045c8d9e2f0ebd7cd57b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1fefef8127e191dcb4eb4f7058432f50104e1bce3623636ca99ba1691ef56106(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__41d9cb2ddbcc72a4a3885b4782f65f34548051874c272facb7eeb2e40e570814(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__364fb9c4ea9001c08778c3b764e7d0bb247aa09656036ce1efb980052e0dfa5b(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e3e16be2a3b9e4cab54c4d9c946f4ecc53dc8c30746e379d77deda12a7dce8b2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__40accc000aaeeaed2318b8c3df732e2b71bf172c220a9ad507b8e162359bb4fd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af0edcb5f3c7010c0c5ef4d76ff230f24dbe8781f7060e1116db60bcacb46091(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__59d122c79321228298acd696b0684aa17990a6498e751fef06307929c6bc61b1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4c752f2060a935f58f8af3d9ee901dc9fec74780295a7b3071167cc71f743edd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__13f3d9c40b7ac43be43c75d4f6ed56488f90d3a01e53754d916a64777c0cbb34(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fb72908b47a47622f93379714663af86f0a0f1e63c2018db648e137986d06dc6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e11028be4b2b8cbcf49a30c5fcc24b027bcde04f6e1a70c8af224e4adae3bc70(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__811c0b25002d49779038f7b042d67370dc1d24bf5e9328fb501859c4d9e1a58b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b88326d186b31b7fe5514f4ece0c7febb83d9fc3381d2bb6eceb99d736d20ca6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__29a93e5b1290066dccbe48422d7e781d908b1d981929c6ba50d3893346c07956(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4493d80d8ebd38fed4569a02087edad9fcef426ddc6d5b90f5845c090088c833(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__24fd813b3eb8e4fa7ab238ee26c07d370342dab8d0ec9c23c4b33e3021cd209f(
    value: typing.Optional[ClusterNetworkAciNetworkProvider],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5afe2d72a6d5df2eead905fb41f94aca3659f6b92ffafb9428de382613c5c1a(
    *,
    cloud_provider: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__afffc0a41ad8cc3bc0dd1b61a354ead4a7875ead2adc96a106989178960692d0(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c6ca389930ca13e53510c03e8ce4b7224e55e74584776b64394134a3c94f6998(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__68a2b8977342a415c0def7de5a09bacc718495755cec68170d740e46b623fa63(
    value: typing.Optional[ClusterNetworkCalicoNetworkProvider],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ee4481d3dfb2a0a1d10b350e520a205843410f3a4c022be3e95da0ceb0734d9e(
    *,
    iface: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__67d7ca02ffe9ce2561a6ef6b3a6cff85d063ece0acab1ea03a2616187bc17a6a(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9da81b7c62a98941be6fa78aee1accfa99becee74d4b6c74f1f1edfdc231aabd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__22b1deeb2201dba8ce765bdad09189e5974e1b4271514cc979409904eea09dac(
    value: typing.Optional[ClusterNetworkCanalNetworkProvider],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4eecc1f811b81acaad931c4154775f6464de36f2911a658b7f01c7033e6e27ec(
    *,
    iface: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9d8f8f8f5e30d21e88963377d4c4c0c62f7488eb8a223305a88467655c9bb94d(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f3495b4dbdb328f695327fcc6e3df5feba7c6f0766a03b7988571892220047ff(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d222c396ac8f22ffe9184347d1b1d20b29c4a2ea226ce51d1d7739bcf45492d3(
    value: typing.Optional[ClusterNetworkFlannelNetworkProvider],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__80109a5840df3d4fb45724eba71c8541e28d0c25e97b496b0cec23c6155a5aa0(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9729181fb6fee7b05b16ea31c3f73abe28f741a836afd5f8fcc811ad45ff099e(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ccf2aef11b7095b6a6e0e7cf10878359c5349958ce1e634e29bf4db97355838f(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4f4d9b5786a6917305eccabb4b23b47dd30e7767069a7652b735eb38b482ae96(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8b5b002f37263dc25bc641ed54527a4000eef824f9d47f62b8c06fcf94f768b8(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__df56782f221d85433933cb7a3781ae5f6f44ec0176c7d8955c6370749a555482(
    value: typing.Optional[ClusterNetwork],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b329ed6b0c7aa8111dbba2e82da0bec4ed9bcde6b3f440e66ec518eb2fd94d06(
    *,
    password: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__65a4391dc3df0db1b474706d32d3764f3c22f42f6366671ca11b7144a7b197c3(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__46dddb7ebaac44776fef6f606ed107aeeb5ba19a8086dc37c70e7f42e776689c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2814351e4a3686896655fddddfc0a07478f64ab2faf44055cbb1fcfac35e26f0(
    value: typing.Optional[ClusterNetworkWeaveNetworkProvider],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__39a5106f60bd6f380129467acb1dcb4d039e07388fc6a5729807e14c4a618e62(
    *,
    address: builtins.str,
    role: typing.Sequence[builtins.str],
    user: builtins.str,
    docker_socket: typing.Optional[builtins.str] = None,
    hostname_override: typing.Optional[builtins.str] = None,
    internal_address: typing.Optional[builtins.str] = None,
    labels: typing.Optional[typing.Mapping[builtins.str, builtins.str]] = None,
    node_name: typing.Optional[builtins.str] = None,
    port: typing.Optional[builtins.str] = None,
    roles: typing.Optional[builtins.str] = None,
    ssh_agent_auth: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ssh_cert: typing.Optional[builtins.str] = None,
    ssh_cert_path: typing.Optional[builtins.str] = None,
    ssh_key: typing.Optional[builtins.str] = None,
    ssh_key_path: typing.Optional[builtins.str] = None,
    taints: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ClusterNodesTaints, typing.Dict[builtins.str, typing.Any]]]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cde7f75ac4720803cd03073bf698c39f302da8293ad92dc2f52d4195ded7c5b7(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__52b148eb2a21948e5b02c373612a42654ab6f7c8cae7300f3cc34044264e11b1(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c6196d4604532f8b9a387d65d67fe31bca0f3eba778780e79044787b5bd13baf(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7e19deffb098655a30419ff5c81a028c3ca342347d173932ba98e980a55ccaa4(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__23c08a66a4b27ceb72b0626b8221392b8984de3f191334f7da6c3edfd704fe72(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6aa2513a3874ae8ed29be5815c4d39117ebe81eb13c44cc0918aaece536212e8(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodes]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b301dc997e0af8ab7d2f739982f211b97212c0964365ae7dfcddbb0acc0e6191(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3d0220c3bd945ddd4945a877fadf8face928a70bcb08cfb6a1e72d461e259efa(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ClusterNodesTaints, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4bc878ff6c73216024394c21b2948a5c568fb0c45ffd78797b6dd3173fd72988(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e46f29e77b1079c58e500c77328f4a95bd925ecef716e7e91b986536662f4f1d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c060adc9bab067fc4221cb4b1fbfd154b8b6868261a99485a0114c8c5e8c028f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f07ca904871c26db8f37d6ab06b17e95c47c8e20337107047022964dbc6b766b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__919c6337fff8c048fe94f9f7c4f566d84717e51ce35d9eaecc35c64b4ac9763b(
    value: typing.Mapping[builtins.str, builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0ba0b26e74767b5e70a4d59fd11603babfc5847d82661d6a057400272e01e758(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3b757e6fecafeaf1c57f0eaab7ac9ab63897e639099ba7c4f18feae46f71c201(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cd48104760ce74e1e820a44b12151dffc21b6e62e395bf9baaaf65d9cdcb7e37(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__15d52474291c6144e388876dd43e1ae7d80f07feb8301c64b211489c830aa10d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d6d7ec99416ebfb40293c7204ad678c3624b6231fd7d92582babfcf2e293c93f(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0b8f64ed9291bca4d496c4e2fd0aee4d523bf4378ff6f6afe5d5f45ce1c99d6b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7b03067ba4ca4700c56a86fcd11714965c98209862d4429d0eaa4bfdb3a48131(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1366c0e82b3db8f612a4bd79db42fa3643df939c31f74b020d38da5fb7f59977(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7e26c03f77574078e25f262d5284707e4b0d2a659e808e95002d224a46c2127(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e62b3149221bc087c54227253934aa52d908c52a175ccc5cf5f7cb501d476c45(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a9e9bdf3a41310744040550059ab0d7c5962fc28e476d698dbd32faa4715c7d7(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodes]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d220a3a41fc885bf10d65e4102f8c27a42eba99d3931ce0fcb21851918e8675a(
    *,
    key: builtins.str,
    value: builtins.str,
    effect: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bcae618aeb5685ab7fdaf75b4cb970f101d322dfe8363a16b66f53bc0e3d26fa(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__30b74123629d1c6b479462208b04dd4e82538126f005c061b55a934a54085f3b(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6d17e6d65151f10ea8be849440b5eca378ef151c3be747527ad1ae3bfd45b4a1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__66495d5c07f58f77d0ef568da816f2564a82c01a7d12563a4c13f2e09f49763c(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4ea61f0bbeb557a7c009b8a3ef0b7f1c915b0aed2a1f832d1b17d1ae4e0c9f59(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8d6b15e6cead6e0be5a70395ae7025d51944e32dd0dcf4568a23c0a3a0dad686(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[ClusterNodesTaints]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eafc52f5b62ada80fe9f55eade3eb37e4b8117ae3464fd4bc6628c49f0d920b6(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7329cc4e09b7118a6beb4a302dffb82c86c8a706daff2bbf07f76296280272ff(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__03479f3dc6a2faf79f6b08ed35c6f87d99b812c70e58913cc8092eeb155d56f4(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__926fe21d2cd45894fd6f496bc89300a9ff27275fb602abb3f4068fa0fe5f847c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a7498f822865334b2040059caac94b05c1d35a81287f3fb1d878760d9bce5fc9(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, ClusterNodesTaints]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7f55612cbbfaf81ac03f8786e4f98b4a2723e742e9de5c7e0105cb27694e4558(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b38ddfe42a465bcc0cd289d692dc1480aed856efe4589d907c63a6a574aa9bd5(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c27d046bae7bece25b3a77ca0a333a70c2aa1deb127b7dd391639726ab6fbf94(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a80078f50da71a2389a8f184331d8c62585f445725e349dd52802a8749d463d4(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__67388da8b51d9bb5839cb2117d9046466be16dc17919b0727840d9e70ff2e4a5(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__59f04900fd6301b74d805cfdda12535411a23dd68a6c58e2dbaec1b8360da054(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__02b5d6eda3ab2d52c8e85d345691f76db029d442ee8de7f1705f4ab1c580b187(
    value: typing.Optional[ClusterRunningSystemImages],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__562d206559a5c75d12e7031c9bf2f481e9162bbaffb7ddbf8d95ce352ad85fc6(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__17fa791a226550413cea443240795299f1c7e58c8270882e72c99793c81dee78(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4cfecda4b7927958d96b3335d967b5135d9969f180f54f04e79d69f52f32dc2f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1142a619bbdf3f0cc9ce9c3d82dcc050599b8caef94ee341e894e24db4b1df31(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d82f261013cd3afeee04293eec99e7b3d474e6728881c6f400b5f49475c1d37a(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e5e28fd6c1b2785430bdf15e4483168a2a1c0f4d23f5557fa82b499613fd66f1(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d9a9fed7ca88a84680212e28cb486f11c48d036ef544d173497e7a78e75fe056(
    value: typing.Optional[ClusterWorkerHosts],
) -> None:
    """Type checking stubs"""
    pass
