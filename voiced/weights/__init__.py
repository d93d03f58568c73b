"""Model files: downloaded once, converted without PyTorch, then read from the cache."""

from voiced.errors import VoicedError


class DownloadError(VoicedError):
    """A download failed, and another try may finish it."""
