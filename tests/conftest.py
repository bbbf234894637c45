import gc
import os

import tests.templates  # noqa: F401

# Each process that imports NumPy would start a thread a core, which spin while they wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Games make many small objects and few cycles.
gc.set_threshold(50_000)
