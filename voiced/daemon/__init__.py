"""Wires the parts together, runs the floor's commands, and serves the control API."""
