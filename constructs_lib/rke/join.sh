#!/bin/sh
# join.sh CONFIG ROUNDS PEER...
# Writes the first peer that answers into CONFIG. After ROUNDS silent rounds it writes nothing,
# and RKE2 then starts a new cluster. With ROUNDS "forever" that never happens.
set -eu
config=$1 rounds=$2
shift 2
round=0 pause=${JOIN_PAUSE:-5}
while [ "$#" -gt 0 ] && [ "$round" != "$rounds" ]; do
  for peer in "$@"; do
    # No secret is sent, and RKE2 checks the peer itself when it joins.
    if curl --silent --fail --insecure --noproxy '*' --max-time 5 --output /dev/null "https://$peer/cacerts"; then
      mkdir -p "$(dirname "$config")"
      echo "server: https://$peer" >"$config"
      exit 0
    fi
  done
  round=$((round + 1))
  sleep "$pause"
done
