"""The SSH key that servers are created with."""

from cdktf import Fn, TerraformLocal
from cdktf_cdktf_provider_openstack.compute_keypair_v2 import ComputeKeypairV2
from constructs import Construct

from constructs_lib.arguments import refuse_together
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed


class KeyPair(Construct):
    """Creates the key pair from a public key or its file. With neither, `name` is an existing one."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        name: str,
        public_key: str | None = None,
        public_key_file: str | None = None,
    ) -> None:
        super().__init__(scope, id)
        refuse_together(public_key=public_key, public_key_file=public_key_file)
        self.name = literal(name)
        self.resource: ComputeKeypairV2 | None = None
        key = literal(public_key)
        if public_key_file:
            # Terraform reads the file, so synth needs none. A local holds the path, because
            # CDKTF mangles quotes and backslashes in a function's arguments.
            path = addressed(self, f"{name}-file", TerraformLocal(self, "file", literal(public_key_file)))
            key = Fn.chomp(Fn.file(Fn.pathexpand(path.as_string)))
        if key:
            self.resource = addressed(
                self, name, ComputeKeypairV2(self, "key", name=self.name, public_key=key)
            )
            self.name = self.resource.get_string_attribute("name")
