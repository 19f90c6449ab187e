# One IKS and one OpenShift cluster in a new VPC on IBM Cloud. Export IC_API_KEY to deploy it.
version: 1
kind: ibm
name: demo
region: us-south

resource_groups:
  main: {}

vpcs:
  main:
    resource_group: main
    gateways: [1, 2]
    subnets:
      workers-1: {zone: 1, cidr: 10.10.10.0/24, public_gateway: true}
      workers-2: {zone: 2, cidr: 10.10.20.0/24, public_gateway: true}

kms:
  name: demo-keys
  resource_group: main
  keys:
    demo-clusters: {rotation_months: 3}

object_storage:
  registry: {resource_group: main}

clusters:
  iks:
    type: iks
    vpc: main
    resource_group: main
    subnets: [workers-1, workers-2]
    flavor: bx2.4x16
    secrets_key: demo-clusters
    addons: {vpc-file-csi-driver: "2.0"}
    pools:
      batch:
        flavor: cx2.8x16
        labels: {workload: batch}
        taints: ["workload=batch:NoSchedule"]
  roks:
    type: openshift
    version: 4.21
    vpc: main
    resource_group: main
    subnets: [workers-1, workers-2]
    flavor: bx2.8x32
    object_storage: registry
    secrets_key: demo-clusters
    boot_volume_key: demo-clusters
