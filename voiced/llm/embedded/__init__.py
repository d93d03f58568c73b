"""The language models that run in this process: the starter, and the larger one."""
