"""Layer 3: the search that the solver and the hints share. `docs/search.md` explains it."""
