"""The health of the cluster's balancers, and the parts that they have lost or gained."""

from collections.abc import Iterator
from dataclasses import dataclass

from kubestacks.commands.status.finding import Finding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.recorded import Recorded
from kubestacks.commands.status.server_drift import address_drift
from kubestacks.openstack.cloud import Thing
from stacks.config.problems import listed
from stacks.openstack.topology import Topology

_SERVING = ("ONLINE", "NO_MONITOR")


@dataclass(frozen=True)
class Member:
    name: str
    status: str

    @property
    def is_up(self) -> bool:
        return self.status.upper() in _SERVING


@dataclass(frozen=True)
class Listener:
    name: str
    port: int | None
    members: list[Member]


@dataclass(frozen=True)
class Balancer:
    name: str
    status: str
    private_ip: str | None
    public_ip: str | None
    listeners: list[Listener]


def balancers_of(recorded: Recorded, live: Live) -> Iterator[Balancer]:
    ports = {listener["id"]: listener["protocol_port"] for listener in recorded.all("lb_listener_v2")}
    for ours in recorded.balancers:
        if not (found := live.balancers.get(ours["id"])):
            yield Balancer(ours["name"], "gone", None, None, [])
            continue
        listeners = [
            Listener(
                (listener["name"] or listener["id"]).removesuffix("-listener"),
                ports.get(listener["id"]),
                [Member(_name(member), member["operating_status"].lower()) for member in _members(listener)],
            )
            for listener in sorted(found["listeners"], key=lambda listener: listener["name"] or "")
        ]
        # An update may be pending on a balancer that serves, but a failed one needs Octavia's operator.
        status = "failed" if found["provisioning_status"] == "ERROR" else found["operating_status"].lower()
        public = next(iter(live.floating_ips_on(found["vip_port_id"])), None)
        yield Balancer(ours["name"], status, found["vip_address"], public, listeners)


def health_of(balancer: Balancer, topology: Topology) -> Iterator[Finding]:
    show = ("openstack", "loadbalancer", "status", "show", balancer.name)
    if balancer.status in ("failed", "offline"):
        fix = "Enable it if it is disabled, or ask the cloud's operator for a failover"
        yield Finding(
            "balancer-down", balancer.name, f"the balancer's status is {balancer.status}", fix, show
        )
        return
    # Every master serves the API, while an ingress controller may run on only some of its members.
    api_ports = {listener.port for listener in topology.listeners if listener.name == "api"}
    for listener in balancer.listeners:
        down = [member.name for member in listener.members if not member.is_up]
        if down and (listener.port in api_ports or len(down) == len(listener.members)):
            cause = f"{listener.name} gets no answer from {listed(down)}"
            fix = "Install Kubernetes if that is still to do, or check the service on those nodes"
            yield Finding("members-down", balancer.name, cause, fix, show)


def balancer_drift(recorded: Recorded, live: Live, file: str) -> Iterator[Finding]:
    plan, deploy = ("kubestacks", "plan", file), ("kubestacks", "deploy", file)
    for ours in recorded.balancers:
        name = ours["name"]
        if not (found := live.balancers.get(ours["id"])):
            fix = "A new one has another private address. Read the steps, then deploy"
            yield Finding("balancer-gone", name, "the balancer was deleted", fix, plan)
            continue
        yield from address_drift(name, found["vip_port_id"], recorded, live, file)
        parts = dict(_live_parts(found))
        for id, part in _recorded_parts(ours["id"], recorded, parts):
            if id not in parts:
                yield Finding("balancer-part-gone", name, f"{part} was deleted", "Restore it", deploy)
        for id, part in parts.items():
            if id not in recorded.ids:
                show = ("openstack", "loadbalancer", "status", "show", name)
                fix = "Delete it, or add it with an extension instead"
                yield Finding("foreign-balancer-part", name, f"{part} was added by hand", fix, show)


def _live_parts(balancer: Thing) -> Iterator[tuple[str, str]]:
    for listener in balancer["listeners"]:
        yield listener["id"], f"listener {_name(listener)}"
        for pool in listener.get("pools") or ():
            yield pool["id"], f"pool {_name(pool)}"
            if (monitor := pool.get("health_monitor") or {}).get("id"):
                yield monitor["id"], f"monitor {_name(monitor)}"
            for member in pool.get("members") or ():
                yield member["id"], f"member {_name(member)} of {_name(pool)}"


def _recorded_parts(id: str, recorded: Recorded, present: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Nothing below a part that is gone itself."""
    for listener in recorded.all("lb_listener_v2"):
        if listener["loadbalancer_id"] == id:
            yield listener["id"], f"listener {_name(listener)}"
            for pool in recorded.all("lb_pool_v2") if listener["id"] in present else ():
                if pool["listener_id"] == listener["id"]:
                    yield pool["id"], f"pool {_name(pool)}"
                    if pool["id"] in present:
                        yield from _in_pool(pool, recorded)


def _in_pool(pool: Thing, recorded: Recorded) -> Iterator[tuple[str, str]]:
    for noun in ("monitor", "member"):
        for part in recorded.all(f"lb_{noun}_v2"):
            if part["pool_id"] == pool["id"]:
                yield part["id"], f"{noun} {_name(part)} of {_name(pool)}"


def _members(listener: Thing) -> list[Thing]:
    members = (member for pool in listener.get("pools") or () for member in pool.get("members") or ())
    return sorted(members, key=_name)


def _name(part: Thing) -> str:
    return str(part.get("name") or part.get("address") or part["id"])
