"""Layer 4: the table that people play at, and its saves."""
