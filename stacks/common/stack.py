"""What every stack has: a place for its state, and outputs with plain names."""

from typing import Generic

from cdktf import LocalBackend, TerraformOutput, TerraformStack
from constructs import Construct

from constructs_lib.addresses import addressed
from stacks.common.cluster import Cluster, S


class ClusterStack(TerraformStack, Generic[S]):
    def __init__(self, scope: Construct, cluster: Cluster[S]) -> None:
        super().__init__(scope, cluster.stack_name)
        self.cluster = cluster
        self.settings = cluster.settings
        self.add_override("terraform.required_version", ">= 1.7")
        LocalBackend(self, path=str(cluster.local_state))
        self.build()

    def build(self) -> None:
        """Wire the kind's constructs together."""
        raise NotImplementedError

    def output(self, name: str, value: object, description: str, *, sensitive: bool = False) -> None:
        output = TerraformOutput(
            self, name, value=value, description=description, sensitive=sensitive or None
        )
        addressed(name, output)
