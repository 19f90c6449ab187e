"""What every stack has: a place for its state, and outputs with plain names."""

from collections.abc import Sequence
from typing import Generic

from cdktf import (
    HttpBackend,
    LocalBackend,
    PgBackend,
    S3Backend,
    TerraformBackend,
    TerraformOutput,
    TerraformResource,
    TerraformStack,
)
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.consent import Consent
from constructs_lib.dns import Record
from constructs_lib.machine import ref
from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.bindings import skip_type_checks, skip_unset_arguments
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from stacks.base.cluster import Cluster, S
from stacks.base.dns import ZoneSettings
from stacks.base.state.backend import Backend, backend_of
from stacks.base.state.checks import identity
from stacks.base.state.peek import IDENTITY_OUTPUT


class ClusterStack(TerraformStack, Generic[S]):
    def __init__(self, scope: Construct, cluster: Cluster[S], consent: Consent) -> None:
        super().__init__(scope, cluster.stack_name)
        self.cluster = cluster
        self.settings = cluster.settings
        self._keep_state_in(backend_of(cluster))
        whose = {key: literal(value) for key, value in identity(cluster).items()}
        self.output(IDENTITY_OUTPUT, whose, "The cluster that this state belongs to")
        Protection(self, consent=consent)
        with skip_type_checks("cdktf"), skip_unset_arguments():
            self.build()

    def build(self) -> None:
        """Wire the kind's constructs together."""
        raise NotImplementedError

    def prepare_stack(self) -> None:
        """CDKTF renders a stack twice, first to find references to other stacks and what tokens add."""
        if self.settings.extend or len(self.node.root.node.children) > 1:
            super().prepare_stack()

    def output(
        self, name: str, value: object, description: str | None = None, *, sensitive: bool = False
    ) -> None:
        id = f"output:{address(name)}"  # The plain name stays free for a resource.
        if self.node.try_find_child(id):
            raise BadValueError(f'the stack has an output "{name}" already', "give yours another name")
        output = TerraformOutput(self, id, value=value, description=description, sensitive=sensitive or None)
        addressed(self, name, output)
        # The CDKTF CLI prints and saves outputs by these keys.
        keys = f"//.outputs.{self.cluster.stack_name}"
        self.add_override(f"{keys}.{id}", None)
        self.add_override(f"{keys}.{address(name)}", address(name))

    def _publish(self, dns: ZoneSettings, records: Sequence[Record]) -> Sequence[TerraformResource]:
        if not records:
            return []
        from constructs_lib.cloudflare import CloudflareDns

        return CloudflareDns(self, "dns", zone=ref(dns.zone, dns.zone_id) or "", ttl=dns.ttl).add(records)

    def _keep_state_in(self, backend: Backend) -> None:
        self.add_override("terraform.required_version", backend.required_version)
        arguments = backend.arguments
        block: TerraformBackend
        if backend.type == "s3":
            block = S3Backend(self, bucket=arguments["bucket"], key=arguments["key"])
        elif backend.type == "http":
            block = HttpBackend(self, address=arguments["address"])
        elif backend.type == "pg":
            # CDKTF insists on the connection string, which Terraform takes from PG_CONN_STR.
            block = PgBackend(self, conn_str="")
            block.add_override("conn_str", None)
        else:
            LocalBackend(self, **arguments)
            return
        # CDKTF's classes lack newer arguments, such as `use_lockfile`.
        for name, value in arguments.items():
            block.add_override(name, value)
