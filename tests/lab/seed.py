"""What a fresh cloud holds."""

from tests.lab.layout import PASSWORD, REGION, URL, VOLUME_TYPES, ZONES

IMAGES = ("ubuntu-24.04", "debian-12", "flatcar-stable")
FLAVORS = (  # name, vCPUs, RAM in MiB, disk in GiB; the ids count from 1
    ("m1.tiny", 1, 512, 1),
    ("m1.small", 1, 2048, 20),
    ("m1.medium", 2, 4096, 40),
    ("m1.large", 4, 8192, 80),
    ("m1.xlarge", 8, 16384, 160),
)
CATALOG = (  # service, type, path; `up` bootstraps Keystone's own entry
    ("glance", "image", ""),
    ("placement", "placement", ""),
    ("nova", "compute", "/v2.1"),
    ("neutron", "network", ""),
    ("cinder", "block-storage", "/v3/$(project_id)s"),
    ("cinder", "volumev3", "/v3/$(project_id)s"),
    ("octavia", "load-balancer", ""),
    ("swift", "object-store", "/v1/AUTH_$(project_id)s"),
)


def seed_identity(admin):
    """Create the users and the catalog, and return the demo project's id."""
    projects = {}
    roles = {r["name"]: r["id"] for r in admin.call("GET", "keystone", "/v3/roles")["roles"]}
    for name, grants in (("service", ("admin", "service")), ("demo", ("member",))):
        project = projects[name] = admin.post("keystone", "/v3/projects", project={"name": name})
        user = admin.post("keystone", "/v3/users", user={"name": name, "password": PASSWORD})
        for role in map(roles.get, grants):
            admin.call("PUT", "keystone", f"/v3/projects/{project}/users/{user}/roles/{role}")
    for name, kind, path in CATALOG:
        service = admin.post("keystone", "/v3/services", service={"name": name, "type": kind})
        for interface in ("public", "internal"):
            admin.post(
                "keystone",
                "/v3/endpoints",
                endpoint={
                    "service_id": service,
                    "interface": interface,
                    "region_id": REGION,
                    "url": URL[name] + path,
                },
            )
    return projects["demo"]


def seed_resources(admin):
    """Create what a cloud's operator provides, and return the external network's id."""
    for number, (name, vcpus, ram, disk) in enumerate(FLAVORS, 1):
        admin.post(
            "nova",
            "/v2.1/flavors",
            flavor={"id": str(number), "name": name, "vcpus": vcpus, "ram": ram, "disk": disk},
        )
    for zone, hosts in ZONES.items():
        aggregate = admin.post(
            "nova", "/v2.1/os-aggregates", aggregate={"name": zone, "availability_zone": zone}
        )
        for host in hosts:
            admin.post("nova", f"/v2.1/os-aggregates/{aggregate}/action", add_host={"host": host})
    for name in IMAGES:
        image = admin.call(
            "POST",
            "glance",
            "/v2/images",
            {"name": name, "visibility": "public", "disk_format": "raw", "container_format": "bare"},
        )
        admin.call("PUT", "glance", f"/v2/images/{image['id']}/file", bytes(1 << 20))
    for name in VOLUME_TYPES:
        admin.post("cinder", "/v3/types", volume_type={"name": name})
    profile = admin.post(
        "octavia",
        "/v2/lbaas/flavorprofiles",
        flavorprofile={"name": "pair", "provider_name": "lab", "flavor_data": "{}"},
    )
    admin.post("octavia", "/v2/lbaas/flavors", flavor={"name": "redundant", "flavor_profile_id": profile})
    network = admin.post(
        "neutron",
        "/v2.0/networks",
        network={
            "name": "public",
            "router:external": True,
            "provider:network_type": "flat",
            "provider:physical_network": "public",
        },
    )
    admin.post(
        "neutron",
        "/v2.0/subnets",
        subnet={
            "name": "public",
            "network_id": network,
            "ip_version": 4,
            "cidr": "198.18.0.0/16",
            "enable_dhcp": False,
        },
    )
    return network
