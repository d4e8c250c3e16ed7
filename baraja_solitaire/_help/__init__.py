"""Layer 4: the solver and the hints. Both plan in steps, and write them out as moves."""
