"""Devices, echo cancellation, voice activity and playback. Knows no words."""
