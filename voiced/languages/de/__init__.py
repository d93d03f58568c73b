"""German. All of it is model-written."""
