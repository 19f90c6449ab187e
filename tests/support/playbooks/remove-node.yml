- name: Remove the nodes
  hosts: "{{ node }}"
  become: false
  tasks:
    - name: Delete the Node
      delegate_to: "{{ groups.kube_control_plane[0] }}"
      ansible.builtin.raw: kubectl --kubeconfig "$ROOT/etc/kubernetes/admin.conf" delete node {{ inventory_hostname }}
