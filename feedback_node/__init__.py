"""The plan and the clock to spoken cues, and what the cook says to answers."""
