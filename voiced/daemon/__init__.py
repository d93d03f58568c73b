"""The long-running process: one at a time, quick to listen, and able to reload its settings."""
