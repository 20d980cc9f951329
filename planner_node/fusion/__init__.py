"""The default method: one learned fusion of the language model, other cooks, this cook and the recipe."""
