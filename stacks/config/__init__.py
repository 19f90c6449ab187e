"""From a file's bytes to typed settings, with the line of every value. Nothing here imports a kind."""
