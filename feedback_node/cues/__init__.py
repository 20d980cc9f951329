"""The reasons to speak unasked. Each module has a `prompts` that says what is due, and when."""
