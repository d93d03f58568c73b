"""Written replies as a person would read them aloud."""
