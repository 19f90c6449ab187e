"""What all kinds share: reading files, reporting problems, and the base of every stack."""
