"""The act loop: a request becomes an intent, or a model's steps and tool calls. Knows no audio."""
