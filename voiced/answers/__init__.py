"""Questions that no tool takes: what kind each is, and finding its answer in a text."""
