from pathlib import Path

import pytest

from scripts.frozen.entry import chosen
from shared.protocol.launch import host_arguments, solo_arguments


@pytest.mark.parametrize(
    "arguments", [solo_arguments(Path("games")), host_arguments(Path("games"), 0, discovery=False)]
)
def test_the_bundled_window_runs_each_server_that_it_launches(arguments):
    module, rest = chosen("folder/dragons", arguments)
    assert ["-m", module, *rest] == arguments


@pytest.mark.parametrize(
    ("program", "module"),
    [
        ("dragons", "dragons_client"),
        ("dragons-server", "dragons_server"),
        ("dragons-server.exe", "dragons_server"),
    ],
)
def test_a_program_is_known_by_its_name_and_runs_no_other_module(program, module):
    assert chosen(f"folder/{program}", ["-m", "this"]) == (module, ["-m", "this"])
