- name: Gather facts
  hosts: k8s_cluster
  tasks: []
