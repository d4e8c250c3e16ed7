"""What can be worked out with every card known."""
