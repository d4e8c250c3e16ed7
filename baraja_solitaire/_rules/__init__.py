"""Layer 2: the rules, written on what a player can see, so that a state and a view share them."""
