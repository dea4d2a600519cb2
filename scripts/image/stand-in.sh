#!/usr/bin/env bash
# Makes a local image that stands in for node:24-slim where no image can be pulled: minimal Debian,
# conda-forge's Node 24 under /usr/local, and the user "node". Mirrors and trusted certificates are
# this machine's own. Needs root, buildah, debootstrap and micromamba.
set -euo pipefail
name=${1:?Usage: stand-in.sh IMAGE_NAME}
buildah() { command buildah --storage-driver vfs "$@"; }

suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $suite" | sed -n 1p)
: "${mirror:?apt knows no mirror. Run apt-get update first.}"

container=$(buildah from scratch)
trap 'buildah rm "$container" >/dev/null' EXIT
root=$(buildah mount "$container")

debootstrap --variant=minbase "$suite" "$root" "$mirror"
rm -rf "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/* "$root"/usr/share/{doc,locale}/*
chroot "$root" useradd --uid 1000 --create-home node

micromamba create --yes --quiet --always-copy --channel conda-forge \
  --prefix "$root/opt/node" --relocate-prefix /opt/node nodejs=24
ln -s /opt/node/bin/{node,npm,npx} "$root/usr/local/bin/"
ln -s /opt/node/include/node "$root/usr/local/include/node"

buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
  --env "npm_config_registry=$(npm config get registry)" "$container"
certificates=${NODE_EXTRA_CA_CERTS:-$(npm config get cafile)}
if [[ -f $certificates ]]; then
  cp "$certificates" "$root/etc/host-certificates.crt"
  buildah config --env NODE_EXTRA_CA_CERTS=/etc/host-certificates.crt "$container"
fi
buildah commit --quiet "$container" "$name"
