"""Carries routines out: steps, guardrails, repair, schedules, and runs in the background."""
