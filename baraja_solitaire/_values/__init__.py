"""Cards, deals, options, moves, errors and wording. Nothing here knows a position."""
