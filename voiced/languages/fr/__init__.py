"""French. All of it is model-written."""
