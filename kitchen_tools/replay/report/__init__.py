"""The report: one HTML file with no script, which needs no network."""
