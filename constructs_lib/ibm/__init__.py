"""IKS and OpenShift clusters on IBM Cloud VPC, and what they need around them."""

from constructs_lib.ibm.account import Account
from constructs_lib.ibm.cluster import IbmCluster, Timeouts
from constructs_lib.ibm.keys import Key, KeyProtect
from constructs_lib.ibm.rules import AclRule
from constructs_lib.ibm.vpc import Subnet, Vpc
from constructs_lib.ibm.worker_pool import IbmWorkerPool, Workers

__all__ = [
    "Account",
    "AclRule",
    "IbmCluster",
    "IbmWorkerPool",
    "Key",
    "KeyProtect",
    "Subnet",
    "Timeouts",
    "Vpc",
    "Workers",
]
