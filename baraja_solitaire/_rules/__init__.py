"""The rules. Start at `rules.py`; the other files make them fast."""
