"""List, import, export and forget cooks."""
