#cloud-config
write_files:
  - {path: /etc/motd, content: 'Costs go to ${TEAM}.'}
