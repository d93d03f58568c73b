"""The calendar's words, in a folder for each language."""
