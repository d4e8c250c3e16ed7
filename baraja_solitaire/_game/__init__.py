"""`Game`, the snapshots that it hands out, and the ways to start one."""
