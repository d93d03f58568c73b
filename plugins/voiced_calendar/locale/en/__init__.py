"""The calendar in English."""
