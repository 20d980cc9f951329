"""The live page: a view for the cook and one for the engineer."""
