"""The outline of a position, on which every search works, and the search that proves a loss."""
