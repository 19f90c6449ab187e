"""The first server may start a cluster in the generation that it had at the first deploy, and in no later."""

from constructs import Construct

from constructs_lib.machine import Host
from constructs_lib.rke.rke2 import ROUNDS_BEFORE_FOUNDING
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, expression
from constructs_lib.terraform.first_value import first_value


def first_server_rounds(scope: Construct, cluster: str, first: Host) -> str:
    key, generation = f"founded_{address(cluster)}", first.machine.generation
    Blocks(scope, f"{key}.record", {"resource": {"terraform_data": {key: first_value(generation)}}})
    if generation == 1:
        return ROUNDS_BEFORE_FOUNDING
    rounds = f'terraform_data.{key}.input == {generation} ? "{ROUNDS_BEFORE_FOUNDING}" : "forever"'
    return expression(scope, key, rounds)
