"""What a Git server in the cluster needs, and no cluster file can say."""

from cdktf_cdktf_provider_openstack.objectstorage_container_v1 import ObjectstorageContainerV1

from constructs_lib.protection import Protection
from constructs_lib.traffic import Cidr

NODE_PORT = 30022  # Of the server's Service for SSH.


def extend(stack):
    name = f"{stack.settings.name}-git-backups"
    backups = ObjectstorageContainerV1(stack, "git-backups", name=name)
    Protection.of(stack).protect(name, backups)
    stack.output("git_backups", backups.name, "The container for the Git server's backups")

    # Git over SSH, at the same address as its web pages, for those who may use the API.
    stack.ingress_balancer.forward(
        "git",
        port=22,
        member_port=NODE_PORT,
        to=[stack.pools["ingress"]],
        allow_from=[Cidr(office) for office in stack.settings.api.allow_from],
        own_connections=True,  # The rule goes on this pool, not on every worker.
    )
