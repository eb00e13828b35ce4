"""The parts that are also programs with arguments of their own."""

import runpy
import sys
from contextlib import suppress


def newworld_bots(_run):
    with suppress(SystemExit):  # Its status only repeats the verdicts.
        _run_as_main("newworld", "bots")


def newworld_map(_run):
    _run_as_main("client.newworld_map")


def skysiege_frames(_run):
    _run_as_main("client.skysiege_frames")


def _run_as_main(module, *arguments):
    sys.argv[1:] = arguments
    runpy.run_module(f"tests.benchmarks.{module}", run_name="__main__")
