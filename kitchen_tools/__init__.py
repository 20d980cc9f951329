"""The command line, replay and evaluation, the simulated kitchen, and the dashboard."""
