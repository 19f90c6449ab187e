#!/bin/sh
# mount.sh VOLUME_ID PATH...
# Mounts each volume, and formats it only if it is blank. Later boots go by fstab.
set -eu
root=${MOUNT_ROOT:-} patience=${MOUNT_PATIENCE:-600}

device_of() {
  short=$(printf %.20s "$1")
  for name in "virtio-$short" "virtio-$1" "scsi-0QEMU_QEMU_HARDDISK_$short" "scsi-0QEMU_QEMU_HARDDISK_$1" \
    "wwn-0x$(printf %s "$1" | tr -d -)"; do
    [ -e "$root/dev/disk/by-id/$name" ] && printf %s "$root/dev/disk/by-id/$name" && return
  done
}

fail() {
  printf 'kubestacks: %s\n' "$1" >&2
  exit 1
}

while [ "$#" -gt 0 ]; do
  id=$1 path=$2
  shift 2
  # Not fstab's line, which goes when the volume is taken away.
  mark=$root/etc/kubestacks/mounted-$id
  [ ! -e "$mark" ] || continue
  # Nova attaches a volume only once its server runs.
  waited=0
  until device=$(device_of "$id"); do
    [ "$((waited += 1))" -le "$patience" ] || fail "volume $id was not attached, so $path is not mounted"
    sleep 1
  done
  mkdir -p "$root$path"
  # blkid says "nothing found" of a disk that it cannot read, too.
  head -c 1048576 "$device" >/dev/null
  probed=0
  blkid -p "$device" >/dev/null || probed=$?
  [ "$probed" != 2 ] || mkfs.ext4 -q -d "$root$path" "$device"
  [ "$(blkid -p -o value -s USAGE "$device")" = filesystem ] ||
    fail "volume $id holds data but no file system, so $path is not mounted"
  owner=$(stat -Lc %u:%g "$root$path") mode=$(stat -Lc %a "$root$path")
  mount "$device" "$root$path"
  if [ "$probed" = 2 ]; then
    chown "$owner" "$root$path"
    chmod "$mode" "$root$path"
    rmdir "$root$path/lost+found" || true # kubeadm wants etcd's folder empty.
    ! command -v restorecon >/dev/null || restorecon -R "$root$path"
  fi
  # None of these may start without the volume, and write to the root disk.
  for service in containerd crio docker etcd kubelet rke2-agent rke2-server; do
    folder=$root/etc/systemd/system/$service.service.d
    mkdir -p "$folder"
    printf '[Unit]\nRequiresMountsFor="%s"\n' "$(printf %s "$path" | sed 's/[\\"]/\\&/g; s/%/%%/g')" \
      >"$folder/volume-$id.conf"
  done
  printf 'UUID=%s %s auto nofail,x-systemd.before=local-fs.target 0 2\n' \
    "$(blkid -p -o value -s UUID "$device")" "$(printf %s "$path" | sed 's/\\/\\134/g; s/ /\\040/g')" \
    >>"$root/etc/fstab"
  mkdir -p "${mark%/*}"
  touch "$mark"
done
