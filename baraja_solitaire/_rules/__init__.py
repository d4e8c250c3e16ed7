"""Layer 2: the rules. Start at `rules.py`; the other files make them fast."""
