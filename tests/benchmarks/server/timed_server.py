"""Given ``FILE -m MODULE ...``, it runs a server and notes each beat in FILE."""

import json
import runpy
import sys
import time
from pathlib import Path

from dragons_server.scheduling.pulse import Pulse


def main():
    file, _, module, *arguments = sys.argv[1:]
    beats, beat = [], Pulse._beat

    def noted(pulse):
        began, spent, own = time.monotonic(), time.process_time(), time.thread_time()
        beat(pulse)
        beats.append((began, spent, time.thread_time() - own))

    Pulse._beat = noted
    sys.argv = [module, *arguments]
    try:
        runpy.run_module(module, run_name="__main__")
    finally:
        Path(file).write_text(json.dumps(beats))


if __name__ == "__main__":
    main()
