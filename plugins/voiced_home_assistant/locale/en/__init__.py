"""The home in English."""
