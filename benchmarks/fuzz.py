"""Damages stored files and workbooks inside their checksums, and looks for a crash. Needs Linux.

python -m benchmarks.fuzz
"""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter

from tests.fuzzing import try_envelope, try_workbook

TRIALS = {"envelope": try_envelope, "workbook": try_workbook}
MEMORY, SECONDS = 2**30, 20  # These stand in for the confined process.


class Stopped(BaseException):
    pass


def stop(*_):
    raise Stopped


def main(count, seed, only):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, stop)
    faults = 0
    for name in [only] if only else TRIALS:
        fates, began = Counter(), time.process_time()
        for each in range(seed, seed + count):
            signal.setitimer(signal.ITIMER_PROF, SECONDS)
            try:
                fates[TRIALS[name](each)] += 1
            except (Stopped, MemoryError):
                fates["stopped"] += 1
                print(f"{name} {each} was stopped in\n{traceback.format_exc(-2)}", flush=True)
            except Exception:
                fates["faults"] += 1
                print(f"{name} {each}\n{traceback.format_exc(-4)}", flush=True)
            signal.setitimer(signal.ITIMER_PROF, 0)
        print(f"{name}, {time.process_time() - began:.0f} s: {dict(fates.most_common())}")
        faults += fates["faults"]
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000, help="files of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--only", choices=TRIALS)
    sys.exit(main(**vars(parser.parse_args())))
