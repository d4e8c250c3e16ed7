"""Layer 6: a game with its history, and the ways to store it."""
