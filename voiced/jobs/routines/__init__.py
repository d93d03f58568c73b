"""Runs routines as jobs: their steps, guardrails, repairs and schedules."""
