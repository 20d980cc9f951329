"""Public data sets and the protocols that are run on them."""
