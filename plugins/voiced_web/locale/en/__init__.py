"""The web skill in English."""
