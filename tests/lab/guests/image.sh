#!/bin/sh
# image.sh TREE: mmdebstrap's last hook, which makes a cloud image of the tree.
set -eu
cd "${1:?}"

chroot . mktirfs -o /boot/lab-initrd -m no -M no --include-modules=virtio_pci,virtio_blk "$(ls lib/modules)"
chmod 755 usr/local/bin/*

# The guests' only package source. User data installs HAProxy, and is to do so in earnest.
mkdir srv/packages
rm -f var/cache/apt/archives/*.deb
APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get --yes --download-only install haproxy
mv var/cache/apt/archives/*.deb srv/packages
(
  cd srv/packages
  for package in *.deb; do
    dpkg-deb --field "$package"
    printf 'Filename: ./%s\nSize: %s\n' "$package" "$(stat -c %s "$package")"
    printf 'SHA256: %s\n\n' "$(sha256sum <"$package" | cut -d' ' -f1)"
  done >Packages
)
rm -rf etc/apt/sources.list.d/* var/lib/apt/lists/*_*
echo 'deb [trusted=yes] file:/srv/packages ./' >etc/apt/sources.list

# No resolver, so nothing calls out; and no identity, so each guest makes its own.
rm -f etc/resolv.conf etc/hostname etc/ssh/ssh_host_*
touch etc/resolv.conf
echo '127.0.0.1 localhost' >etc/hosts
echo LANG=C.UTF-8 >etc/default/locale
echo '/dev/vda / ext4 defaults 0 0' >etc/fstab

# Under emulation, whatever starts unasked costs seconds.
units=etc/systemd/system
rm -f $units/timers.target.wants/* $units/*.wants/e2scrub* $units/*.wants/containerd.service
ln -sf /dev/null $units/serial-getty@.service
ln -sf /dev/null $units/getty@.service
ln -sf /lib/systemd/system/systemd-networkd.service $units/multi-user.target.wants/

cat >etc/cloud/cloud.cfg.d/90-lab.cfg <<'YAML'
datasource_list: [ConfigDrive]
system_info: {network: {renderers: [networkd], activators: [networkd]}}
manage_etc_hosts: localhost
apt: {preserve_sources_list: true}
growpart: {mode: "off"}
resize_rootfs: false
grub_dpkg: {enabled: false}
final_message: guest-has-booted
ssh: {emit_keys_to_console: false}
ssh_genkeytypes: [ed25519]
YAML
