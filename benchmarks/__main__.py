"""Prints every ratio: `python -m benchmarks`, or `python -m benchmarks NAME…` for some."""

import os
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PACTUI_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
            for ratio in getattr(import_module(f"benchmarks.{name}"), "measure", tuple)():
                print(ratio, flush=True)
