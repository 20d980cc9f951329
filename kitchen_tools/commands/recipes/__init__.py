"""List, check and import recipes."""
