"""Taking nodes out of a serving cluster, and bringing them back: what `roll` and `deploy` share."""
