"""What a routine is, in Python or TOML. `voiced.runs` carries it out."""
