"""The parts of a language, worked from the patterns in its `grammar.toml`. A module in its folder replaces one."""
