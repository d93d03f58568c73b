"""Finds plugins, and the backends that they offer."""
