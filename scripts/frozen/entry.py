"""What both programs of the bundled folder run. Each is known by the name of its file.

The window starts its servers as ``sys.executable -m MODULE``, so they answer to that as Python would.
"""

import runpy
import sys
from pathlib import Path

SERVERS = ("dragons_server", "dragons_server.solo")


def chosen(program: str, arguments: list[str]) -> tuple[str, list[str]]:
    """The module to run, and its arguments."""
    match arguments:
        case ["-m", module, *rest] if module in SERVERS:
            return module, rest
    return "dragons_server" if Path(program).stem == "dragons-server" else "dragons_client", arguments


if __name__ == "__main__":
    import multiprocessing

    # The workers of ``simulate --jobs`` are started as this program too.
    multiprocessing.freeze_support()
    name, sys.argv[1:] = chosen(sys.executable, sys.argv[1:])
    runpy.run_module(name, run_name="__main__")
