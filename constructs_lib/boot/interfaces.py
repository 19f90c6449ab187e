"""Further interfaces, for either network manager.

Each is matched by its MAC, as it is plugged in after boot. With a static address it brings no default route.
"""

from typing import NamedTuple

from constructs_lib.machine import Host, Interface


class ConfigFile(NamedTuple):
    path: str
    content: str
    mode: str


def networkd_files(host: Host) -> list[ConfigFile]:
    # The first match wins, and netplan's files start with 10.
    return [
        ConfigFile(
            f"/etc/systemd/network/05-{name}.network",
            f"[Match]\nMACAddress={nic.mac}\n"
            f"[Link]\nMTUBytes={nic.mtu}\nRequiredForOnline=no\n"
            f"[Network]\nAddress={nic.ip}/{nic.prefix_length}\nIPv6AcceptRA=no\n",
            "0644",
        )
        for name, nic in _named(host).items()
    ]


def network_manager_files(host: Host) -> list[ConfigFile]:
    return [
        ConfigFile(
            f"/etc/NetworkManager/system-connections/{name}.nmconnection",
            f"[connection]\nid={name}\ntype=ethernet\nautoconnect-priority=200\n"
            f"[ethernet]\nmac-address={nic.mac}\nmtu={nic.mtu}\n"
            f"[ipv4]\nmethod=manual\naddress1={nic.ip}/{nic.prefix_length}\nnever-default=true\n"
            "[ipv6]\nmethod=link-local\n",
            "0600",
        )
        for name, nic in _named(host).items()
    ]


def reload_command(host: Host) -> str:
    """`nmcli` fails on an interface that is still to come, and NetworkManager takes it up when it does."""
    return (
        "if systemctl is-active --quiet systemd-networkd; then networkctl reload; fi; "
        "if systemctl is-active --quiet NetworkManager; then nmcli connection reload; "
        f'for name in {" ".join(_named(host))}; do nmcli connection up "$name" || true; done; fi'
    )


def _named(host: Host) -> dict[str, Interface]:
    return {f"kubestacks-{number}": nic for number, nic in enumerate(host.interfaces, 1)}
