import pytest

from dragons_server.net.certificate import identity_in
from shared.mistake import Mistake


def test_a_certificate_is_made_once(tmp_path):
    first, again = (identity_in(tmp_path / "certificate.pem", server_id) for server_id in ("one", "two"))
    assert (again.server_id, again.fingerprint) == ("one", first.fingerprint)


def test_a_damaged_certificate_is_named_and_never_replaced(tmp_path):
    path = tmp_path / "certificate.pem"
    path.write_text("junk")
    with pytest.raises(Mistake, match=r"certificate\.pem is damaged"):
        identity_in(path, "one")
    assert path.read_text() == "junk"
