"""Recipes from demonstrations: MultiScript's script generation, and the order that meals imply."""
