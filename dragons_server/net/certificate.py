"""The certificate that a server makes for itself. Its subject's common name is the server's id."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from OpenSSL import SSL
from twisted.internet.interfaces import IOpenSSLContextFactory
from zope.interface import implementer

from dragons_server.store.folder import write_privately
from shared.mistake import Mistake


@implementer(IOpenSSLContextFactory)
@dataclass(frozen=True)
class Identity:
    server_id: str
    fingerprint: str
    context: SSL.Context

    def getContext(self) -> SSL.Context:
        return self.context


def identity_in(path: Path, id_if_new: str) -> Identity:
    """Reads the key and certificate in ``path``, having made them if there are none. Raises Mistake."""
    try:
        if not path.exists():
            write_privately(path, _new_pem(id_if_new))
        return _identity(path.read_bytes())
    except OSError as error:
        raise Mistake(f"cannot use the certificate {path}: {error.strerror}") from None
    except (ValueError, TypeError, SSL.Error):
        raise Mistake(
            f"the certificate {path} is damaged; restore it, or delete it to have a new one made"
        ) from None


def _identity(pem: bytes) -> Identity:
    certificate = x509.load_pem_x509_certificate(pem)
    key = serialization.load_pem_private_key(pem, None)
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise TypeError("not a key that the server made")
    context = SSL.Context(SSL.TLS_SERVER_METHOD)
    context.set_min_proto_version(SSL.TLS1_2_VERSION)
    context.set_cipher_list(b"ECDHE+AESGCM:ECDHE+CHACHA20")
    context.set_options(SSL.OP_NO_COMPRESSION | SSL.OP_NO_RENEGOTIATION)
    context.use_certificate(certificate)
    context.use_privatekey(key)
    context.check_privatekey()
    (common_name,) = certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
    return Identity(str(common_name.value), certificate.fingerprint(hashes.SHA256()).hex(), context)


def _new_pem(server_id: str) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, server_id)])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        # Clients trust the fingerprint and ignore the dates, so no machine's clock can matter.
        .not_valid_before(datetime(2000, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(2999, 1, 1, tzinfo=UTC))
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    key_pem = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + key_pem
