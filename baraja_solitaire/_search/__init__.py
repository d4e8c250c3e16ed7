"""The search that the solver and the hints share. `docs/search.md` explains it."""
