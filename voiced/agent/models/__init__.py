"""The models that come with voiced."""
