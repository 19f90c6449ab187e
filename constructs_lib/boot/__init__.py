"""What a new server does for its volumes and further networks, under cloud-init or Ignition."""
