"""Layer 4: what can be worked out from a view. Nothing here can peek."""
