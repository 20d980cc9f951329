"""Trains the default planner's weights, on generated meals alone."""
