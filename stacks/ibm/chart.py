"""The chart of managed clusters on IBM Cloud."""

from stacks.base.chart import ANYONE, Arrow, Chart, Frame, Front, Machines
from stacks.config.problems import counted
from stacks.ibm.settings import IbmClusterSettings, IbmSettings, PoolSettings


def ibm_chart(settings: IbmSettings) -> Chart:
    chart = Chart(f"{settings.name} (IBM Cloud, {settings.region})")
    for key, cluster in settings.clusters.items():
        product = "OpenShift" if cluster.type == "openshift" else "IKS"
        api = Front([f"{settings.name}-{key}", f"{product} control plane", f"VPC {cluster.vpc}"])
        chart.arrows.append(Arrow("IBM's private network", api, "API", dotted=True))
        if cluster.public_endpoint:
            chart.arrows.append(Arrow(ANYONE, api, "API"))
        for path, pool in cluster.all_pools.items():
            frame = Frame(f"pool {path[-1] if path else 'default'}", _workers(settings, cluster, pool))
            chart.frames.append(frame)
            chart.arrows.append(Arrow(api, frame, ""))
    return chart


def _workers(settings: IbmSettings, cluster: IbmClusterSettings, pool: PoolSettings) -> list[Machines]:
    subnets = settings.vpcs[cluster.vpc].subnets
    return [
        Machines(
            name=f"{counted(pool.first_size, 'node')} in {name}",
            flavor=pool.flavor,
            zone=f"{settings.region}-{subnets[name].zone}" if subnets[name].zone else None,
            count=pool.first_size,
        )
        for name in pool.subnets or cluster.subnets
    ]
