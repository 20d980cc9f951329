"""Camera frames to actions."""
