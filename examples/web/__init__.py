"""The game in a browser, alone or as a team of two: `python -m examples.web`."""
