"""Turns a request into tool calls with no language model."""
