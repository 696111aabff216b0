"""What runs inside a worker: its loop, and the making of one call."""
