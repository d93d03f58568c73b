"""Model files: downloaded once, converted without PyTorch, then read from the cache."""
