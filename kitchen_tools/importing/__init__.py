"""Recipes from the files that people already have."""
