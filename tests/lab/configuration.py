"""The services' configuration files."""

import configparser

from tests.lab.layout import ETC, HOST, PASSWORD, REGION, RUN, SOCKET, URL, VENV, VOLUME_TYPES, ZONES


def database(name):
    return {"connection": f"mysql+pymysql://root@localhost/{name}?unix_socket={SOCKET}", "max_pool_size": 20}


def configuration():
    """Return {service: {section: {option: value}}}."""
    account = {
        "auth_type": "password",
        "auth_url": URL["keystone"] + "/v3",
        "region_name": REGION,
        "username": "service",
        "password": PASSWORD,
        "project_name": "service",
        "user_domain_id": "default",
        "project_domain_id": "default",
    }
    specific = {
        "keystone": {
            "cache": {"enabled": True, "backend": "oslo_cache.dict"},
            "identity": {"password_hash_rounds": 4},
            "token": {"expiration": 86400},
            "fernet_tokens": {"key_repository": RUN / "keys"},
            "fernet_receipts": {"key_repository": RUN / "keys"},
            "credential": {"key_repository": RUN / "keys"},
        },
        "glance": {
            "DEFAULT": {"enabled_backends": "file:file", "enabled_import_methods": "[]"},
            "glance_store": {"default_backend": "file"},
            "file": {"filesystem_store_datadir": RUN / "images"},
            "os_glance_staging_store": {"filesystem_store_datadir": RUN / "staging"},
            "os_glance_tasks_store": {"filesystem_store_datadir": RUN / "tasks"},
            "paste_deploy": {"flavor": "keystone", "config_file": VENV / "etc/glance/glance-api-paste.ini"},
        },
        "placement": {"placement_database": database("placement")},
        "nova": {
            "DEFAULT": {
                "compute_driver": "fake.FakeDriver",
                "osapi_compute_listen": HOST,
                "metadata_listen": HOST,
                # Twelve fake hosts would report and audit themselves all the time.
                "report_interval": 3600,
                "service_down_time": 10**8,
                "update_resources_interval": 3600,
                # Two members of an anti-affinity group that claim a host together would both be sent away.
                "max_concurrent_builds": 1,
            },
            "api_database": database("nova_api"),
            "wsgi": {"api_paste_config": VENV / "etc/nova/api-paste.ini"},
            "vnc": {"enabled": False},
            "scheduler": {"max_attempts": 10},
            "filter_scheduler": {"host_subset_size": 12, "build_failure_weight_multiplier": 0},
            "quota": {
                "instances": 1000,
                "cores": 10000,
                "ram": 20480000,
                "key_pairs": 1000,
                "server_groups": 1000,
                "server_group_members": 1000,
            },
            "neutron": account,
            "placement": account,
            "service_user": {**account, "send_service_user_token": True},
        },
        "neutron": {
            "DEFAULT": {
                "core_plugin": "ml2",
                "service_plugins": "router",
                "dns_domain": "lab.test.",
                "dhcp_agent_notification": False,
                "router_auto_schedule": False,
                "rpc_workers": 0,
                "api_paste_config": VENV / "etc/neutron/api-paste.ini",
            },
            "ml2": {
                "type_drivers": "flat,vxlan",
                "tenant_network_types": "vxlan",
                "mechanism_drivers": "lab",
                "extension_drivers": "port_security,dns_domain_ports",
            },
            "ml2_type_vxlan": {"vni_ranges": "1:1000"},
            "quotas": {
                f"quota_{kind}": 10000
                for kind in (
                    "network",
                    "subnet",
                    "port",
                    "router",
                    "floatingip",
                    "security_group",
                    "security_group_rule",
                )
            },
            "nova": account,
            "placement": account,
        },
        "cinder": {
            "DEFAULT": {
                "enabled_backends": ",".join(f"zone-{zone}" for zone in ZONES),
                "osapi_volume_listen": HOST,
                "report_interval": 3600,
                "service_down_time": 10**8,  # One service per process sends heartbeats.
                "default_volume_type": VOLUME_TYPES[0],
                "quota_volumes": 1000,
                "quota_snapshots": 1000,
                "quota_gigabytes": 1000000,
                "api_paste_config": VENV / "etc/cinder/api-paste.ini",
                "resource_query_filters_file": VENV / "etc/cinder/resource_filters.json",
            },
            "backend_defaults": {"volume_driver": "labcloud.cinder.Driver"},
            # Cinder keeps the section name [nova] for its Nova client.
            **{f"zone-{zone}": {"backend_availability_zone": zone} for zone in ZONES},
            "nova": account,
            "service_user": {**account, "send_service_user_token": True},
        },
        "octavia": {
            "api_settings": {
                "bind_host": HOST,
                "default_provider_driver": "lab",
                "enabled_provider_drivers": "lab:Carries no traffic,ovn:Refuses what OVN does",
            },
            "certificates": {"cert_manager": "noop_cert_manager"},
            "oslo_messaging": {"topic": "octavia"},
            "service_auth": account,
            "neutron": account,
        },
        "swift": {
            "DEFAULT": {"swift_dir": ETC, "devices": RUN, "mount_check": False},
            "swift-hash": {"swift_hash_path_suffix": "lab"},
            "pipeline:main": {"pipeline": "authtoken keystoneauth proxy"},
            "filter:authtoken": {"use": "egg:keystonemiddleware#auth_token"},
            "filter:keystoneauth": {"use": "egg:swift#keystoneauth", "operator_roles": "admin, member"},
            "app:proxy": {"use": "egg:swift#proxy", "account_autocreate": True, "node_timeout": 60},
            "app:account": {"use": "egg:swift#account", "fallocate_reserve": 0},
            "app:container": {"use": "egg:swift#container", "fallocate_reserve": 0},
            "app:object": {"use": "egg:swift#mem_object"},
        },
    }
    for name, sections in specific.items():
        sections.setdefault("DEFAULT", {}).update(
            host="lab", my_ip=HOST, bind_host=HOST, transport_url="fake:/", state_path=RUN / name
        )
        sections.update(
            database=database(name),
            oslo_concurrency={"lock_path": RUN / name},
            oslo_messaging_notifications={"driver": "noop"},
            keystone_authtoken={
                **account,
                "www_authenticate_uri": URL["keystone"],
                "interface": "public",
                "service_token_roles_required": True,
            },
        )
    return specific


def config_file(service):
    return ETC / ("glance-api.conf" if service == "glance" else f"{service}.conf")


def write_configuration():
    for service, sections in configuration().items():
        (RUN / service).mkdir()
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_dict(sections)
        with config_file(service).open("w") as file:
            parser.write(file)
