"""Devices on Equinix Metal, which closed on 2026-06-30."""

from cdktf import TerraformResourceLifecycle, TerraformStack
from constructs import Construct

from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from imports.equinix.metal_device import MetalDevice
from imports.equinix.provider import EquinixProvider


class MetalProject(Construct):
    """The token comes from `METAL_AUTH_TOKEN` alone."""

    def __init__(self, scope: Construct, id: str, *, project_id: str, metro: str) -> None:
        super().__init__(scope, id)
        self._project_id, self._metro = project_id, metro
        EquinixProvider(self, "provider")
        # 5.0 removed Metal.
        TerraformStack.of(self).add_override("terraform.required_providers.equinix.version", "~> 4.16")

    def add_bastion(self, name: str, *, plan: str, system: str, user_data: str) -> MetalDevice:
        return self._device(name, plan, system, user_data=literal(user_data))

    def add_node(
        self, name: str, *, plan: str, boot_from: MetalDevice, script: str, protected: bool
    ) -> MetalDevice:
        device = self._device(
            name, plan, "custom_ipxe", ipxe_url=f"http://{boot_from.access_public_ipv4}:8080/{script}.ipxe"
        )
        if protected:
            Protection.of(self).protect(
                name, device, pinned={"plan": plan, "metro": self._metro, "project": self._project_id}
            )
        return device

    def _device(
        self, name: str, plan: str, system: str, *, user_data: str | None = None, ipxe_url: str | None = None
    ) -> MetalDevice:
        device = MetalDevice(
            self,
            address(name),
            hostname=literal(name),
            project_id=literal(self._project_id),
            metro=literal(self._metro),
            plan=literal(plan),
            operating_system=literal(system),
            billing_cycle="hourly",
            user_data=user_data,
            ipxe_script_url=ipxe_url,
            lifecycle=TerraformResourceLifecycle(ignore_changes=["user_data", "operating_system"]),
        )
        return addressed(self, name, device)
