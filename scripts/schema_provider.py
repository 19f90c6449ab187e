"""A Terraform provider that serves a schema and nothing else: python schema_provider.py SCHEMA.json

Terraform starts it from the mirror, so unlike the rest of set-up it may use installed libraries.
"""

import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import grpc
from tf.gen import grpc_controller_pb2, grpc_controller_pb2_grpc
from tf.gen import tfplugin_pb2 as pb
from tf.gen import tfplugin_pb2_grpc as rpc

Spec = dict[str, Any]
FLAGS = ("required", "optional", "computed", "sensitive", "deprecated")


def _attribute(name: str, spec: Spec) -> pb.Schema.Attribute:
    attribute = pb.Schema.Attribute(name=name, **{flag: spec.get(flag, False) for flag in FLAGS})
    if nested := spec.get("nested_type"):
        inner = [_attribute(*item) for item in nested["attributes"].items()]
        attribute.nested_type.CopyFrom(
            pb.Schema.Object(attributes=inner, nesting=nested["nesting_mode"].upper())
        )
    else:
        attribute.type = json.dumps(spec["type"]).encode()
    return attribute


def _block(spec: Spec) -> pb.Schema.Block:
    return pb.Schema.Block(
        attributes=[_attribute(*item) for item in spec.get("attributes", {}).items()],
        block_types=[
            pb.Schema.NestedBlock(
                type_name=name,
                block=_block(nested["block"]),
                nesting=nested["nesting_mode"].upper(),
                min_items=nested.get("min_items", 0),
                max_items=nested.get("max_items", 0),
            )
            for name, nested in spec.get("block_types", {}).items()
        ],
    )


def _schema(spec: Spec) -> pb.Schema:
    return pb.Schema(version=spec.get("version", 0), block=_block(spec["block"]))


class SchemaOnly(rpc.ProviderServicer):
    """Accepts whatever fits the schema. Planning and applying stay unimplemented, so they fail."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    def _schemas(self, kind: str) -> dict[str, pb.Schema]:
        return {name: _schema(spec) for name, spec in self._spec.get(kind, {}).items()}

    def GetProviderSchema(self, request: object, context: object) -> pb.GetProviderSchema.Response:
        return pb.GetProviderSchema.Response(
            provider=_schema(self._spec["provider"]),
            resource_schemas=self._schemas("resource_schemas"),
            data_source_schemas=self._schemas("data_source_schemas"),
        )

    def ValidateProviderConfig(self, request: object, context: object) -> pb.ValidateProviderConfig.Response:
        return pb.ValidateProviderConfig.Response()

    def ValidateResourceConfig(self, request: object, context: object) -> pb.ValidateResourceConfig.Response:
        return pb.ValidateResourceConfig.Response()

    def ValidateDataResourceConfig(
        self, request: object, context: object
    ) -> pb.ValidateDataResourceConfig.Response:
        return pb.ValidateDataResourceConfig.Response()

    def UpgradeResourceState(
        self, request: pb.UpgradeResourceState.Request, context: object
    ) -> pb.UpgradeResourceState.Response:
        return pb.UpgradeResourceState.Response(upgraded_state=pb.DynamicValue(json=request.raw_state.json))


class Controller(grpc_controller_pb2_grpc.GRPCControllerServicer):
    def __init__(self, server: grpc.Server) -> None:
        self._server = server

    def Shutdown(self, request: object, context: object) -> grpc_controller_pb2.Empty:
        self._server.stop(grace=0.2)
        return grpc_controller_pb2.Empty()


def serve(schema: Path) -> None:
    (spec,) = json.loads(schema.read_text())["provider_schemas"].values()
    server = grpc.server(ThreadPoolExecutor(4))
    rpc.add_ProviderServicer_to_server(SchemaOnly(spec), server)
    grpc_controller_pb2_grpc.add_GRPCControllerServicer_to_server(Controller(server), server)
    with tempfile.TemporaryDirectory() as folder:
        server.add_insecure_port(f"unix://{folder}/socket")
        server.start()
        print(f"1|6|unix|{folder}/socket|grpc", flush=True)  # The plugin handshake, for protocol 6.
        server.wait_for_termination()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if os.environ.get("PLUGIN_CLIENT_CERT"):
        sys.exit("This stand-in for a provider speaks no TLS: set TF_DISABLE_PLUGIN_TLS=1")
    serve(Path(sys.argv[1]))
