from datetime import UTC, datetime
from random import Random

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from shared.protocol.pinning import common_name


def certificate(subject):
    key, day = ec.generate_private_key(ec.SECP256R1()), datetime(2000, 1, 1, tzinfo=UTC)
    issuer, name = x509.Name.from_rfc4514_string("CN=issuer"), x509.Name.from_rfc4514_string(subject)
    builder = x509.CertificateBuilder(issuer, name, key.public_key(), 7, day, day)
    return builder.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.DER)


@pytest.mark.parametrize(
    ("subject", "name"),
    [
        ("CN=roost", "roost"),
        ("CN=Zoë", "Zoë"),
        (f"L=here,CN=roost+OU=wing,O={'long' * 80}", "roost"),
        ("O=nameless", None),
        ("", None),
    ],
)
def test_the_name_is_the_subjects_and_never_the_issuers(subject, name):
    assert common_name(certificate(subject)) == name


def test_a_damaged_certificate_has_some_name_or_none():
    whole, chance = certificate("CN=roost"), Random(1)
    assert {common_name(whole[:end]) for end in range(whole.index(b"roost") - 2)} == {None}
    for _ in range(2000):
        damaged = bytearray(whole)
        damaged[chance.randrange(120)] = chance.randrange(256)
        assert isinstance(common_name(bytes(damaged)), str | None)
