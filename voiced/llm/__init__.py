"""Language models: litellm's, the embedded one, and the fallback from one to another."""
