"""The state, the view of it that a player has, and the events between two of them."""
