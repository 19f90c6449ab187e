# What a host has of Kubernetes, as lines of KEY=VALUE.
[ -e /run/cloud-init/status.json ] && [ ! -e /run/cloud-init/result.json ] && echo booting=1
[ -e /run/cloud-init/result.json ] && echo "boot=$(tr -d '\n' < /run/cloud-init/result.json)"
[ -e /etc/kubernetes/kubelet.conf ] && echo kubelet=1
[ -e /etc/kubernetes/admin.conf ] && echo control_plane=1
[ -e /etc/kubestacks/install ] && echo "mark=$(cat /etc/kubestacks/install)"
echo "version=$(sed -n 's/.*image:.*kube-apiserver:\(v[0-9.]*\).*/\1/p' /etc/kubernetes/manifests/kube-apiserver.yaml 2>/dev/null)"
if [ -e /etc/etcd.env ] || [ -e /etc/kubernetes/manifests/etcd.yaml ]; then
  echo "etcd=$(etcdctl.sh member list 2>/dev/null </dev/null | tr '\n' ' ')"
fi
true
