import game as game  # It installs the old import paths, this package's among them.
