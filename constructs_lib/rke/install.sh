#!/bin/sh
# install.sh server|agent VERSION INSTALLER_URL
set -eu
PATH=$PATH:/usr/local/bin:/opt/rke2/bin
if rke2 --version 2>/dev/null | grep -qF " $2 " && systemctl cat "rke2-$1" >/dev/null; then
  exit 0
fi
echo "Installing RKE2 $2, which this server lacks"
installer=$(mktemp)
trap 'rm -f "$installer"' EXIT
# Into a file: a failed download that is piped to a shell looks like success.
curl --silent --show-error --fail --location --max-time 120 --output "$installer" "$3"
INSTALL_RKE2_TYPE=$1 INSTALL_RKE2_VERSION=$2 INSTALL_RKE2_CHANNEL=${2%.*} sh "$installer"
