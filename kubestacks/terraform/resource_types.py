"""The providers' types that several readers of plans and state go by."""

SERVER = "openstack_compute_instance_v2"
PORT = "openstack_networking_port_v2"
KEY_PAIR = "openstack_compute_keypair_v2"
DEVICE = "equinix_metal_device"

# IBM Cloud's.
CLUSTER = "ibm_container_vpc_cluster"
POOL = "ibm_container_vpc_worker_pool"
ADDONS = "ibm_container_addons"
ACCESS_TAGS = "ibm_resource_tag"
VPC = "ibm_is_vpc"
SUBNET = "ibm_is_subnet"
ACL = "ibm_is_network_acl"
GATEWAY_ATTACHMENT = "ibm_is_subnet_public_gateway_attachment"
KMS_KEY = "ibm_kms_key"
KEY_POLICIES = "ibm_kms_key_policies"
