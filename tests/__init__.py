import atexit
import os
import shutil
import tempfile

# As `wordguess` does. Otherwise idle threads spin on the cores that other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if "TESTS_SHARED_FOLDER" not in os.environ:
    os.environ["TESTS_SHARED_FOLDER"] = tempfile.mkdtemp(prefix="wordguess-shared-")
    atexit.register(shutil.rmtree, os.environ["TESTS_SHARED_FOLDER"], ignore_errors=True)
