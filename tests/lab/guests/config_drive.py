"""Nova's config drive, from which cloud-init learns who the guest is."""

import base64
import json
import tempfile
from pathlib import Path

from tests.lab.guests.namespace import run


def write_config_drive(path, server, public_key):
    record = server.record
    metadata = {
        "uuid": server.id,
        "name": server.name,
        "hostname": record["OS-EXT-SRV-ATTR:hostname"],
        "availability_zone": record["OS-EXT-AZ:availability_zone"],
        "meta": record["metadata"],
        "public_keys": {record["key_name"]: public_key} if public_key else {},
    }
    with tempfile.TemporaryDirectory(dir=path.parent) as root:
        latest = Path(root, "openstack/latest")
        latest.mkdir(parents=True)
        (latest / "meta_data.json").write_text(json.dumps(metadata))
        (latest / "network_data.json").write_text(json.dumps(_network_data(server.ports)))
        if user_data := record["OS-EXT-SRV-ATTR:user_data"]:
            (latest / "user_data").write_bytes(base64.b64decode(user_data))
        run("genisoimage", "-quiet", "-rock", "-volid", "config-2", "-output", path, root)


def _network_data(ports):
    """As for a subnet without DHCP, and with no resolver, whatever the subnet names."""
    links = [
        {"id": port.device, "type": "ovs", "ethernet_mac_address": port.mac, "mtu": port.mtu}
        for port in ports
    ]
    networks = [
        {
            "id": str(address.ip),
            "link": port.device,
            "type": "ipv4",
            "ip_address": str(address.ip),
            "netmask": str(address.netmask),
            "routes": [{"network": "0.0.0.0", "netmask": "0.0.0.0", "gateway": str(port.gateway)}]
            if port.gateway
            else [],
        }
        for port in ports
        for address in port.addresses[:1]
    ]
    return {"links": links, "networks": networks, "services": []}
