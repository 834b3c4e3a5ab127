"""One module to a command, each with `configure(parser)` and `run(args)`."""
