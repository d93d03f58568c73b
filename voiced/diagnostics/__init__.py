"""Tries out and times the configured parts, for `voiced doctor`, `voiced setup` and `voiced bench`."""
