"""From a cluster file to a changed cloud: what `plan`, `deploy` and `destroy` share."""
