"""Actions to what this cook does next, and a plan to the goal."""
