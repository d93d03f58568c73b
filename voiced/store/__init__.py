"""SQLite: traces, and what plugins keep."""
