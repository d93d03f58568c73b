"""Small helpers that any folder may use: threads, time limits, scheduling, sample formats and size limits."""
