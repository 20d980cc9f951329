"""Starts the real nodes as processes, and talks to them over DDS."""
