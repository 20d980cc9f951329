"""MultiScript (Qi et al.): the knowledge prompter, and subsequent step prediction with no action bank."""
