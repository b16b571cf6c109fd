import os

# As `wordguess` does. Otherwise idle threads spin on the cores that other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
