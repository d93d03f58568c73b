"""Jobs of several steps: a happy path, with goals and guardrails that correct it."""
