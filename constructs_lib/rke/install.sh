#!/bin/sh
# install.sh server|agent VERSION
set -eu
installer=$(mktemp)
# Into a file: a failed download that is piped to a shell looks like success.
curl --silent --show-error --fail --location --retry 60 --retry-delay 5 --retry-all-errors \
  --output "$installer" https://get.rke2.io
INSTALL_RKE2_TYPE=$1 INSTALL_RKE2_VERSION=$2 INSTALL_RKE2_CHANNEL=${2%.*} sh "$installer"
