"""DNS records at Cloudflare. Import this only when they are wanted: the bindings are slow to load."""

from collections.abc import Iterable

from cdktf import TerraformStack
from constructs import Construct

from constructs_lib.dns import Record, full_name
from constructs_lib.machine import Id, Ref
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.bindings import load_on_demand
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed

load_on_demand("cdktf_cdktf_provider_cloudflare")

from cdktf_cdktf_provider_cloudflare.data_cloudflare_zone import DataCloudflareZone, DataCloudflareZoneFilter  # noqa: E402
from cdktf_cdktf_provider_cloudflare.dns_record import DnsRecord, DnsRecordData  # noqa: E402
from cdktf_cdktf_provider_cloudflare.provider import CloudflareProvider  # noqa: E402

_AUTOMATIC_TTL = 1


class CloudflareDns(Construct):
    """Records in one zone. The token comes from `CLOUDFLARE_API_TOKEN` alone."""

    def __init__(self, scope: Construct, id: str, *, zone: Ref, ttl: int = 300) -> None:
        super().__init__(scope, id)
        self._ttl = ttl
        stack = TerraformStack.of(self)
        if not stack.node.try_find_child("cloudflare"):
            CloudflareProvider(stack, "cloudflare")
            # The binding pins 5.5.0, which plans a change to every record, every time.
            stack.add_override("terraform.required_providers.cloudflare.version", ">= 5.20.0, < 6.0.0")
        self._zone_name = None if isinstance(zone, Id) else full_name(zone, None)
        if isinstance(zone, Id):
            self.zone_id = literal(zone.value)
        else:
            found = DataCloudflareZone(
                self, "zone", filter=DataCloudflareZoneFilter(name=literal(self._zone_name))
            )
            self.zone_id = addressed(self, zone, found).zone_id

    def add(self, records: Iterable[Record]) -> list[DnsRecord]:
        return [self._add(record) for record in records]

    def _add(self, record: Record) -> DnsRecord:
        name = full_name(record.name, self._zone_name)
        key = address(f"{name}_{record.owner}")
        is_service = record.type == "SRV"
        resource = DnsRecord(
            self,
            key,
            zone_id=self.zone_id,
            name=literal(name),
            type=record.type,
            ttl=_AUTOMATIC_TTL if record.proxied else self._ttl,
            proxied=record.proxied,
            content=None if is_service else literal(record.content),
            priority=0 if is_service else None,
            data=DnsRecordData(priority=0, weight=10, port=record.port, target=literal(record.content))
            if is_service
            else None,
        )
        return addressed(self, key, resource)
