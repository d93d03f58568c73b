"""Local speech recognition. One model serves both the transcriber and the wake detector."""
