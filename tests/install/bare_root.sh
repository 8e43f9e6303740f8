#!/usr/bin/env bash
# bare_root.sh [12 | 13] [MIRROR]: tries the last commit on bare Debian roots. It must run as root.
#   1. A user with sudo clones into a path with spaces, and runs the README's commands and the tests.
#   2. The .deb that they build serves a daily and the page in another root.
#   3. The Dockerfile's steps make an image that serves too. That is on Debian 12.
set -euo pipefail
if [[ ${1-} != --inside ]]; then
  # The mounts end with this namespace.
  [[ ${1-} != 1[23] ]] || exec unshare --mount "$0" --inside "$@"
  for release in 12 13; do unshare --mount "$0" --inside "$release" "$@"; done
  exit
fi
repository=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
server=
clean_up() {
  [[ -z $server ]] || kill "$server" || true
  umount -q "$work"/*/proc "$work"/*/dev/pts "$work"/*/dev || true
  rm -rf --one-file-system "$work"
}
trap clean_up EXIT

release=$2
suites=([12]=bookworm [13]=trixie)
echo "= Debian $release"
debootstrap --variant=minbase "${suites[release]}" "$work/bare" "${@:3}" >/dev/null
cp /etc/hosts "$work/bare/etc/"
new_root() {
  cp -a "$work/bare" "$work/$1"
  mount -t proc proc "$work/$1/proc"
  mount --bind /dev "$work/$1/dev"
  mount --bind /dev/pts "$work/$1/dev/pts"
}
within() { chroot "$work/$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root DEBIAN_FRONTEND=noninteractive "${@:2}"; }
# A test makes a user namespace, which Linux refuses inside a mere chroot.
# shellcheck disable=SC2016
as_player=(unshare --mount sh -ec 'mount --rbind "$0" "$0"; cd "$0"; pivot_root . mnt; umount -l /mnt; exec /usr/sbin/chroot --userspec=1000:1000 / "$@"'
  "$work/user" env -i -C "/home/player/my games/noguess" PATH=/usr/bin:/bin HOME=/home/player)

# expect_service COMMAND...: it must serve the page and a daily. It is left running until stop_service.
expect_service() {
  "$@" &
  server=$!
  until curl -sf -o /dev/null http://127.0.0.1:8080/readyz; do
    kill -0 "$server"
    sleep 1
  done
  curl -sf http://127.0.0.1:8080/ | grep '<title>noguess'
  curl -sf 'http://127.0.0.1:8080/v1/daily/today/easy?timeZone=Asia/Tokyo' | grep -o KIND_GUESS_FREE
}
stop_service() {
  kill "$server"
  wait "$server"
  server=
}

echo "== A user with sudo"
new_root user
git clone -q --bare "$repository" "$work/user/srv/noguess.git"
within user sh -ec 'apt-get update -qq; apt-get install -y -qq --no-install-recommends git sudo >/dev/null
  useradd -m player; echo "player ALL=NOPASSWD: ALL" >/etc/sudoers.d/player; chown -R player /srv/noguess.git
  su player -c "git clone -q file:///srv/noguess.git ~/my\ games/noguess"'
expect_service "${as_player[@]}" ./run serve
"${as_player[@]}" ./run daily --server 127.0.0.1:50051
stop_service
"${as_player[@]}" ./run test
"${as_player[@]}" ./run package

echo "== The package"
new_root package
cp "$work/user/home/player/my games/noguess"/build/release/noguess_*.deb "$work/package/tmp/noguess.deb"
within package sh -ec 'apt-get update -qq; apt-get install -y -qq --no-install-recommends /tmp/noguess.deb >/dev/null
  ls /usr/share/man/man1/noguess.1* /usr/lib/systemd/system/noguess.service /usr/share/noguess/proto/noguess/v1/board.proto'
expect_service chroot "$work/package" env -i HOME=/root /usr/bin/noguess serve
stop_service

((release == 12)) || exit 0
echo "== The Dockerfile"
new_root docker
git clone -q "$repository" "$work/docker/src"
instruction() { sed -n "s/^$1 //p" "$repository/deploy/Dockerfile"; }
while read -r step; do within docker env -C /src sh -c "$step" </dev/null; done < <(instruction RUN)
read -ra variables < <(instruction ENV | sed 's/\[::\]/127.0.0.1/g')
du -sh "$work/docker/image"
expect_service env -i "${variables[@]}" "$(command -v chroot)" --userspec="$(instruction USER)" "$work/docker/image" /usr/bin/noguess serve
stop_service
echo "All three work."
