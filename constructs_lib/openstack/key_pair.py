"""The SSH key that servers are created with."""

from cdktf import TerraformLocal, Token
from cdktf_cdktf_provider_openstack.compute_keypair_v2 import ComputeKeypairV2
from constructs import Construct

from constructs_lib.arguments import refuse_together
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks
from constructs_lib.terraform.logical_ids import addressed

_PRIVATE = "{file} is a private key. Give the public one, whose name usually ends in .pub."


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
        self.digest: str | None = None
        """The `key_digest` of the key that is created, as a Terraform template."""
        if not (public_key or public_key_file):
            return
        # Terraform reads the file, so synth needs none. Locals hold the text, because
        # CDKTF mangles quotes and backslashes in a function's arguments.
        local = address(f"{name}-file" if public_key_file else f"{name}-key")
        addressed(self, local, TerraformLocal(self, "source", literal(public_key_file or public_key)))
        key = f"chomp(file(pathexpand(local.{local})))" if public_key_file else f"local.{local}"
        given = f"${{{key}}}" if public_key_file else literal(public_key or "")
        self.resource = addressed(self, name, ComputeKeypairV2(self, "key", name=self.name, public_key=given))
        self.name = self.resource.get_string_attribute("name")
        if public_key_file:
            is_public = Condition(
                f'!strcontains({key}, "PRIVATE KEY")', literal(_PRIVATE.format(file=public_key_file))
            )
            self.resource.add_override("lifecycle.precondition", condition_blocks([is_public]))
        if not Token.is_unresolved(public_key or public_key_file):  # It must be known at plan time.
            digest = f'sha256(try(regexall("\\\\S+", {key})[1], ""))'
            self.digest = f"${{local.{local}_digest}}"
            Blocks(self, "digest", {"locals": {f"{local}_digest": f"${{{digest}}}"}})
