"""SQLite: conversations, traces, and what plugins keep."""
