"""What a game is made of: its moves and positions, its record, and its tags."""
