#!/usr/bin/env bash
# make_root.sh PROGRAM DIR: the files of the image, which are the program and only what it loads.
set -euo pipefail
program=$1
image=$2

install -D -s "$program" "$image/usr/bin/noguess"
ldd "$program" | grep -o '/[^ ]*' | xargs cp --parents --dereference -t "$image"
cp --parents --recursive -t "$image" /usr/share/zoneinfo /etc/ssl/certs/ca-certificates.crt
rm -rf "$image"/usr/share/zoneinfo/{posix,right}
echo 'noguess:x:65532:65532::/data:' >"$image/etc/passwd"
# Open to all, so that the image also runs under a user id of the platform's choosing.
mkdir -p "$image/data/noguess"
chmod -R a+rX "$image"
chmod a+rwx "$image/data/noguess"
