"""A simulated kitchen: drawn pictures of someone who makes a garden salad. No picture holds any writing."""
