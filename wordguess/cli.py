"""The `wordguess` command. What needs no site starts without Django."""

import os
import sys

from wordguess import __version__
from wordguess.hosting import variables


def main() -> None:
    if fault := variables.fault():
        sys.exit(f"wordguess: {fault}")
    # The solvers' arrays are small, and a thread pool in each worker would only crowd out guesses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    match sys.argv[1:]:
        case ["--version" | "version"]:
            print(__version__)
        case ["solve", *arguments] | ["help", "solve", *arguments]:
            from wordguess.terminal import solve

            sys.exit(solve.main([*arguments, "--help"] if sys.argv[1] == "help" else arguments))
        case arguments:
            from wordguess import commands

            commands.run(arguments)
