"""The stored forms of a game: saves, share codes, and their files."""
