"""Layer 5: what can be worked out with every card known."""
