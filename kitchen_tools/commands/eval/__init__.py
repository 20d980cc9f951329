"""Run the papers' protocols."""
