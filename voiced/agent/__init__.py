"""Models and history. Knows no audio."""
