import pytest

from dragons_server.store.claim import claimed
from shared.mistake import Mistake


def test_a_data_folder_takes_one_server_at_a_time(tmp_path):
    with claimed(tmp_path), pytest.raises(Mistake, match="another server"), claimed(tmp_path, patience=0):
        pass
    with claimed(tmp_path, patience=0):
        pass


def test_a_folder_that_cannot_be_claimed_is_named(tmp_path):
    with pytest.raises(Mistake, match="gone: No such file"), claimed(tmp_path / "gone"):
        pass
