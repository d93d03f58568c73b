"""Continuous speech to the text that is typed: cut into pieces, transcribed, joined and tidied."""
