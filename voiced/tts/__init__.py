"""Text to speech: the synthesisers, and the cutting of a written reply into phrases to say. Knows no devices."""
