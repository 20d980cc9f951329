"""Holds a trace against its labels. `docs/evaluation.md` defines each metric."""
