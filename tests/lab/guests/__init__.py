"""The lab's data plane: a QEMU guest for each server of a project, on the network that the API describes."""
