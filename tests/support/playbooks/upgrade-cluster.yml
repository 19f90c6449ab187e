- name: Upgrade the control plane
  hosts: kube_control_plane
  tasks: []
