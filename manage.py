#!/usr/bin/env python
from wordguess.cli import main

if __name__ == "__main__":
    main()
