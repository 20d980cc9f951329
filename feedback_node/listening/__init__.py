"""What the cook's words mean."""
