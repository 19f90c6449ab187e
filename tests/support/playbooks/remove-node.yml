- name: Remove the nodes
  hosts: "{{ node }}"
  become: false
  tasks:
    - name: Refuse what the real one cannot do
      ansible.builtin.assert:
        that: inventory_hostname not in [groups.kube_control_plane[0], groups.etcd[0]]
    - name: Remove the etcd member
      when: "'etcd' in group_names"
      delegate_to: "{{ groups.etcd[0] }}"
      ansible.builtin.raw: >-
        for id in $(etcdctl.sh member list | grep //{{ access_ip }}: | cut -d, -f1); do
        until etcdctl.sh member remove $id; do sleep 1; done; done
    - name: Reset the host
      when: reset_nodes | default(true) | bool
      ansible.builtin.raw: rm -f "$ROOT/etc/etcd.env" "$ROOT"/etc/kubernetes/*.conf
    - name: Delete the Node
      delegate_to: "{{ groups.kube_control_plane[0] }}"
      ansible.builtin.raw: >-
        kubectl --kubeconfig "$ROOT/etc/kubernetes/admin.conf" delete node --ignore-not-found {{ inventory_hostname }}
