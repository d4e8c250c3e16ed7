"""What a game's moves cost, and why it was lost."""
