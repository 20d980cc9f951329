"""MultiScript's script generation: the steps that a demonstration shows, in words."""
