"""One module a command: a docstring for its help, `add_arguments(parser)` and `run(options)`.

All are imported for `--help`, so each imports its heavy libraries inside `run`.
"""
