"""No authority vouches for a home server: a client compares the certificate's fingerprint instead."""

import ssl

_VERSION_TAG = b"\xa0"
_COMMON_NAME = b"\x55\x04\x03"


def pinning_context() -> ssl.SSLContext:
    """It accepts any certificate, so its user must check the fingerprint before sending anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    # A second handshake could bring a certificate that nobody checks.
    context.options |= ssl.OP_NO_RENEGOTIATION
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def common_name(certificate: bytes) -> str | None:
    """Of the subject, from the DER form. It says which fingerprint to expect, and proves nothing.

    The libraries that could read it take longer to load than the whole way to a login.
    """
    try:
        signed = _contents(_contents(certificate)[0])[0]
        subject = _contents(signed)[5 if signed.startswith(_VERSION_TAG) else 4]
        attributes = [_contents(each) for group in _contents(subject) for each in _contents(group)]
        return next((value.decode() for kind, value in attributes if kind == _COMMON_NAME), None)
    except (IndexError, ValueError):
        return None


def _contents(der: bytes) -> list[bytes]:
    """Of each element in turn, without its tag and length."""
    contents, at = [], 0
    while at < len(der):
        length, at = der[at + 1], at + 2
        if length > 0x7F:
            digits = length - 0x80
            length, at = int.from_bytes(der[at : at + digits]), at + digits
        contents.append(der[at : at + length])
        at += length
    return contents
