- name: Join the nodes
  hosts: k8s_cluster
  become: false
  any_errors_fatal: true
  tasks:
    - name: Start the kubelet
      ansible.builtin.raw: >-
        if [ -e "$ROOT/broken" ]; then echo The disk is full >&2; exit 1; fi;
        echo {{ kube_version | default('1.34.0') }} >"$ROOT/etc/kubernetes/kubelet.conf"
