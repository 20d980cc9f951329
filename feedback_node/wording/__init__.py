"""What is said: every sentence, and how a recipe's own words are fitted into one."""
