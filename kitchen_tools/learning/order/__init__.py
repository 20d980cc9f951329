"""Which steps must come before which: the likeliest graph, given the meals and the steps' words."""
