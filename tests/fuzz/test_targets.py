"""Keeps the fuzzer's targets working, on a few fixed inputs and without atheris."""

from importlib import import_module
from random import Random

import pytest

from tests.fuzz.__main__ import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_holds_for_its_first_inputs(name):
    target = import_module(f"tests.fuzz.{name}")
    for data in getattr(target, "SEEDS", None) or [Random(n).randbytes(4 + 3 * n) for n in range(20)]:
        target.try_input(data)
