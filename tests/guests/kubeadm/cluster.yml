# Stands in for Kubespray's, for one master and one worker, with the inventory's variables.
- name: Run kubeadm
  hosts: k8s_cluster
  gather_facts: false
  any_errors_fatal: true
  vars:
    is_master: "{{ 'kube_control_plane' in group_names }}"
    peer: "{{ groups.k8s_cluster | difference([inventory_hostname]) | first }}"
    shares: ["{{ kube_pods_subnet | replace('0.0/16', '1.0/24') }}", "{{ kube_pods_subnet | replace('/16', '/24') }}"]
    endpoint: "{{ loadbalancer_apiserver.address }}:{{ loadbalancer_apiserver.port }}"
    token: abcdef.0123456789abcdef
    # Both would ask a registry; this etcd is the newest that conda-forge has.
    node: {imagePullPolicy: Never, ignorePreflightErrors: [ExternalEtcdVersion]}
    patience: {controlPlaneComponentHealthCheck: 8m, kubeletHealthCheck: 8m, kubernetesAPICall: 8m}
    alone: {extraArgs: [{name: leader-elect, value: "false"}]}
    init:
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      bootstrapTokens: [{token: "{{ token }}"}]
      localAPIEndpoint: {advertiseAddress: "{{ ip }}"}
      nodeRegistration: "{{ node }}"
      skipPhases: [addon/coredns]
      timeouts: "{{ patience }}"
    cluster:
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: ClusterConfiguration
      kubernetesVersion: "{{ version.stdout }}"
      imageRepository: lab.invalid
      encryptionAlgorithm: ECDSA-P256 # RSA keys are slow to find under emulation.
      controlPlaneEndpoint: "{{ endpoint }}"
      apiServer: {certSANs: "{{ supplementary_addresses_in_ssl_keys }}"}
      controllerManager: "{{ alone }}"
      scheduler: "{{ alone }}"
      etcd: {external: {endpoints: ["http://127.0.0.1:2379"]}}
      networking: {podSubnet: "{{ kube_pods_subnet }}"}
    join:
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      discovery:
        bootstrapToken: {token: "{{ token }}", apiServerEndpoint: "{{ endpoint }}", unsafeSkipCAVerification: true}
      nodeRegistration: "{{ node }}"
      timeouts: "{{ patience }}"
  tasks:
    - name: Prepare the host
      ansible.builtin.script: >-
        prepare.sh {{ ip }} {{ shares[is_master | int] }} {{ hostvars[peer].ip }} {{ shares[1 - is_master | int] }}
    - name: Ask for the version
      ansible.builtin.command: kubeadm version --output short
      register: version
    - name: Start etcd beside Kubernetes, and found the cluster
      when: is_master
      ansible.builtin.shell:
        cmd: >-
          cat >kubeadm.yaml && touch /etc/etcd.env && mkdir -p /etc/kubernetes && ln -s pki /etc/kubernetes/ssl &&
          systemd-run --unit=etcd etcd --data-dir=/var/lib/etcd --unsafe-no-fsync &&
          kubeadm init --config kubeadm.yaml
        stdin: "---\n{{ init | to_json }}\n---\n{{ cluster | to_json }}"
    - name: Join it
      when: not is_master
      ansible.builtin.shell:
        cmd: cat >kubeadm.yaml && kubeadm join --config kubeadm.yaml
        stdin: "---\n{{ join | to_json }}"
