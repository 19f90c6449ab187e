"""File formats. Each reader gives a `Document`, in which every scalar is text."""
