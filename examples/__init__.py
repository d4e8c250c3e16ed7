"""Front ends built on the public names alone."""
