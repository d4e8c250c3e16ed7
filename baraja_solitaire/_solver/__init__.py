"""Layer 4: what can be worked out with every card known."""
