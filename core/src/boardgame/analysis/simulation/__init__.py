"""Many games between bots, on one core, on all of them, or on a cluster."""
