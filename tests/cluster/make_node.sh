#!/usr/bin/env bash
# make_node.sh DIR [MIRROR]: builds the real image, and the disk of a Kubernetes node that holds it.
# It must run as root. What does not depend on the source is kept in DIR for the next run.
set -euo pipefail
if [[ $1 != --inside ]]; then
  # The mounts end with this namespace.
  exec unshare --mount "$0" --inside "$@"
fi
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
work=$2
mirror=("${@:3}")
mkdir -p "$work"
cd "$work"

# With chroot and vfs, it needs no control group, network or overlay of its own.
builder() { BUILDAH_ISOLATION=chroot buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }

# image_of FOLDER NAME [OPTIONS OF buildah config...]
image_of() {
  local container
  container=$(builder from scratch)
  builder copy --quiet "$container" "$1" /
  builder config "${@:3}" "$container"
  builder commit --quiet --rm "$container" "$2" >/dev/null
}

if [[ ! -d base ]]; then
  rm -rf partial
  debootstrap --variant=minbase bookworm partial "${mirror[@]}" >/dev/null
  mv partial base
fi

if [[ ! -d node ]]; then
  echo "== The node's system"
  rm -rf --one-file-system partial
  cp -a base partial
  cp /etc/hosts partial/etc/
  mount -t proc proc partial/proc
  # shellcheck disable=SC2016  # The shell inside expands it.
  chroot partial env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive sh -ec '
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends busybox-static conntrack containerd \
      containernetworking-plugins iproute2 iptables kmod "linux-image-cloud-$(dpkg --print-architecture)"
    apt-get clean' >/dev/null
  umount partial/proc
  echo '127.0.0.1 localhost' >partial/etc/hosts
  : >partial/etc/resolv.conf
  mv partial node
fi

echo "== The Dockerfile"
rm -rf storage run tools node/images
mkdir -p tools/bin node/images
image_of base docker.io/library/debian:12-slim --env PATH=/usr/sbin:/usr/bin:/sbin:/bin
builder build --pull-never --file "$here/../../deploy/Dockerfile" --tag "$NOGUESS_IMAGE" "$here/../.."
# It also stands in for the image that holds each pod's namespaces.
cp node/bin/busybox tools/bin/
for tool in cat ls sleep tar; do ln -s busybox "tools/bin/$tool"; done
image_of tools docker.io/library/busybox:1 --env PATH=/bin --cmd 'sleep infinity'
for image in "$NOGUESS_IMAGE" docker.io/library/busybox:1; do
  builder push --quiet "$image" "docker-archive:node/images/$(basename "${image%:*}").tar:$image"
done
rm -rf storage run tools

install "$(command -v kubelet)" "$(command -v kube-proxy)" "$here/node_init.sh" node/usr/local/bin/
rm -f disk
mkfs.ext4 -q -d node disk 8G
