"""Fuzzes one reader of untrusted input: ``python -m tests.fuzz TARGET FOLDER [libFuzzer's flags]``.

FOLDER keeps the inputs that reached new code, and any that failed. A file in its place is tried once.
"""

import sys
from importlib import import_module
from pathlib import Path
from random import Random

TARGETS = ("frames", "orders", "rules", "imports")


def main():
    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: python -m tests.fuzz {{{','.join(TARGETS)}}} FOLDER [-max_total_time=SECONDS]")
    try:
        import atheris
    except ImportError:
        sys.exit("atheris is missing: pip install -c constraints.txt -e '.[dev,fuzz]'")
    program, name, place, *flags = sys.argv
    with atheris.instrument_imports(include=["shared", "dragons_server"]):
        target = import_module(f"tests.fuzz.{name}")
    folder = Path(place)
    if not folder.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        seeds = getattr(target, "SEEDS", None) or [Random(n).randbytes(4 + 4 * n) for n in range(40)]
        for number, seed in enumerate(seeds):
            (folder / f"seed-{number}").write_bytes(seed)
        flags.insert(0, f"-artifact_prefix={folder}/")
    atheris.Setup([program, "-timeout=30", *flags, place], target.try_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
