"""The input of Kubespray's OpenStack module."""
