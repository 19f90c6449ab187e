#!/bin/sh
# prepare.sh NODE_IP POD_RANGE PEER_IP PEER_POD_RANGE: make a guest ready for kubeadm, with no registry.
set -eu
[ -e /etc/cloud/cloud.cfg.d/90-lab.cfg ] || { echo "This runs only in a guest of the lab" >&2; exit 1; }
version=$(kubeadm version --output short)

modprobe --all overlay br_netfilter
echo 1 >/proc/sys/net/ipv4/ip_forward

# Plain routes between the nodes, so pods' packets pass only by the ports' address pairs.
ip route add "$4" via "$3"
mkdir -p /etc/cni/net.d
cat >/etc/cni/net.d/pods.conflist <<JSON
{"cniVersion": "1.0.0", "name": "pods", "plugins": [
  {"type": "bridge", "isDefaultGateway": true, "mtu": 1400, "ipam": {"type": "host-local", "subnet": "$2"}}
]}
JSON

# Every container sees the guest's /usr, so one image of a few links does for all. Unpacking real ones
# would take minutes under emulation.
ctr oci spec | sed 's|"mounts": \[|&{"destination": "/usr", "source": "/usr", "options": ["rbind", "ro"]},|' \
  >/etc/containerd/base-spec.json
cat >/etc/containerd/config.toml <<TOML
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "lab.invalid/pause:3.10.1"
cni.bin_dir = "/usr/lib/cni"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
base_runtime_spec = "/etc/containerd/base-spec.json"
options.SystemdCgroup = true
TOML
systemctl start containerd

cd "$(mktemp -d)"
cp /usr/bin/busybox .
tar -cf layer.tar busybox -C / bin sbin lib lib64 etc/alternatives
cat >config.json <<JSON
{"os": "linux", "architecture": "amd64",
 "config": {"Entrypoint": ["/busybox", "sleep", "inf"], "Env": ["PATH=/usr/local/bin:/usr/sbin:/usr/bin"]},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum layer.tar | cut -d' ' -f1)"]}}
JSON
names='"lab.invalid/pause:3.10.1"'
for component in apiserver controller-manager scheduler proxy; do
  names="$names, \"lab.invalid/kube-$component:$version\""
done
echo "[{\"Config\": \"config.json\", \"Layers\": [\"layer.tar\"], \"RepoTags\": [$names]}]" >manifest.json
tar -c manifest.json config.json layer.tar | ctr --namespace k8s.io images import -

cat >/etc/systemd/system/kubelet.service <<UNIT
[Unit]
StartLimitIntervalSec=0
[Service]
Restart=always
RestartSec=5
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=/usr/local/bin/kubelet --node-ip=$1 --config=/var/lib/kubelet/config.yaml \\
  --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf \\
  \$KUBELET_KUBEADM_ARGS
UNIT
