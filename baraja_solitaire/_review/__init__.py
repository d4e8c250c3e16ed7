"""Layer 7: what a game's moves cost, and why it was lost."""
