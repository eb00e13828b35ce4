import shutil
import subprocess
import sys

import pytest

from tests.end_to_end.server_process import CHECKOUT

# The process namespace takes the servers along, should the run be cut short.
UNSHARE = ["unshare", "--map-root-user", "--mount", "--pid", "--kill-child"]


def test_games_outlast_a_full_disk_a_read_only_one_and_a_broken_log(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if not shutil.which("unshare"):
        pytest.skip("it needs Linux's unshare, to make a disk of its own")
    trial = subprocess.run(
        [*UNSHARE, "mount", "-t", "tmpfs", "tmpfs", disk], capture_output=True, check=False
    )
    if trial.returncode:
        pytest.skip(f"no disk can be mounted here: {trial.stderr.decode().strip()}")
    run = [*UNSHARE, sys.executable, "-m", "tests.crashes.disks", disk, tmp_path / "backup"]
    subprocess.run(run, cwd=CHECKOUT, check=True, timeout=240)
