"""From a file's bytes to typed settings, with the line of every value. Nothing here knows of clusters."""
