# Stands in for Kubespray's. It leaves the files that the real one would, under each host's $ROOT.
- name: Install etcd
  hosts: etcd
  become: false
  any_errors_fatal: true
  tasks:
    - name: Refuse to make a second CA
      when: inventory_hostname == groups.etcd[0]
      ansible.builtin.raw: '[ -e "$ROOT/etc/etcd.env" ] || ! ls "$ROOT"/../*/etc/etcd.env'
    - name: Start a member
      ansible.builtin.raw: touch "$ROOT/etc/etcd.env"

- name: Install the control plane
  hosts: kube_control_plane
  become: false
  any_errors_fatal: true
  tasks:
    - name: Try something that may fail
      block:
        - ansible.builtin.fail: {msg: This was rescued}
      rescue:
        - ansible.builtin.debug:
            msg: "{{ told }} {{ ('secret=' ~ secret) | b64encode }} {{ secret }}"
          vars:
            secret: "{{ cinder_application_credential_secret | default('none') }}"
            told: "pods={{ kube_pods_subnet }} helm={{ helm_enabled | type_debug }} of={{ own }} {{ grouped }}"
    - name: Run kubeadm
      ansible.builtin.raw: cp "$ROOT/../admin.conf" "$ROOT/etc/kubernetes"

- ansible.builtin.import_playbook: scale.yml
