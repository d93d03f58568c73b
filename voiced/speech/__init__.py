"""Transcribers, synthesisers, and text made speakable. Knows no devices."""
