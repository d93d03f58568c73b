"""Stand-ins for the world that voiced runs in."""
