#!/bin/sh
# The first process of the node. The kernel's command line gives it API_SERVER and KUBELET_PORT.
set -eu
export PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

mount -t cgroup2 none /sys/fs/cgroup
mkdir -p /dev/shm /etc/cni/net.d /volumes/0 /volumes/1 /volumes/2
mount -t tmpfs none /dev/shm
mount --make-rshared /
modprobe -a virtio_net overlay br_netfilter nf_conntrack
echo 1 >/proc/sys/net/ipv4/ip_forward
echo localhost >/proc/sys/kernel/hostname
echo 00000000000000000000000000000001 >/etc/machine-id
# These addresses exist only inside QEMU.
ip link set lo up
ip address add 10.0.2.15/24 dev eth0
ip link set eth0 up
ip route add default via 10.0.2.2

cat >/etc/cni/net.d/pods.conflist <<'JSON'
{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "bridge", "bridge": "pods", "isGateway": true, "ipMasq": true,
  "ipam": {"type": "host-local", "subnet": "10.88.0.0/24", "routes": [{"dst": "0.0.0.0/0"}]}}]}
JSON
cat >/etc/containerd/config.toml <<'TOML'
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "docker.io/library/busybox:1"
cni.bin_dir = "/usr/lib/cni"
TOML
cat >/etc/kubeconfig <<YAML
apiVersion: v1
kind: Config
current-context: test
users: [{name: admin, user: {token: admin-token}}]
clusters: [{name: test, cluster: {server: "https://$API_SERVER", insecure-skip-tls-verify: true}}]
contexts: [{name: test, context: {cluster: test, user: admin}}]
YAML
cat >/etc/kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
port: $KUBELET_PORT
syncFrequency: 15s
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
YAML

containerd --log-level warn &
until [ -S /run/containerd/containerd.sock ]; do sleep 1; done
for image in /images/*.tar; do ctr --namespace k8s.io images import "$image"; done
kube-proxy --kubeconfig /etc/kubeconfig --cluster-cidr 10.88.0.0/24 &
# If it ends, so does the machine.
kubelet --config /etc/kubelet.yaml --kubeconfig /etc/kubeconfig --node-ip 10.0.2.15
