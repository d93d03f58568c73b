"""Spanish. All of it is model-written."""
