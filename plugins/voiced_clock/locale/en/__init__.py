"""The clock skill in English."""
