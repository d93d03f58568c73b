"""What a routine is, in Python or TOML. `voiced.jobs.routines` runs it."""
