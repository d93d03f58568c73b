"""Notes, lists and facts in English."""
