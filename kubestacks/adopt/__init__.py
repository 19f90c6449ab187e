"""From the state of Kubespray's module to ours, without asking the cloud."""
