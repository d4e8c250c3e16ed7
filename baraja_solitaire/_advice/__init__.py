"""What can be worked out from a view. Nothing here can peek."""
