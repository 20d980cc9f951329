"""Teaches a kitchen from labelled pictures and recordings."""
