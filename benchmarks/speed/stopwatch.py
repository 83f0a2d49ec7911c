"""Runs a command, and writes its wall seconds and peak MiB to a file.

A child's peak memory starts at its parent's, so the parent has to be as small as this one.
"""

import os
import sys
import time

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    with open(report, "w") as file:  # noqa: PTH123
        print(time.perf_counter() - start, mebibytes, file=file)
    sys.exit(os.waitstatus_to_exitcode(status))
