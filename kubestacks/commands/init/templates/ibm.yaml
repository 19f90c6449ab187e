# An IKS cluster in a new VPC on IBM Cloud. Export IC_API_KEY to deploy it.
version: 1
kind: ibm
name: demo # Starts the name of everything in the cloud.
region: us-south

resource_groups:
  main: {} # Or {existing: true, name: Default}.

vpcs:
  main:
    resource_group: main
    gateways: [1, 2] # Zone 1 is us-south-1.
    subnets:
      workers-1: {zone: 1, cidr: 10.10.10.0/24, public_gateway: true}
      workers-2: {zone: 2, cidr: 10.10.20.0/24, public_gateway: true}

clusters:
  iks:
    type: iks # Or openshift, which needs `object_storage` too.
    vpc: main
    resource_group: main
    subnets: [workers-1, workers-2]
    flavor: bx2.4x16 # See `ibmcloud ks flavors --zone us-south-1`.
    workers_per_zone: 1
