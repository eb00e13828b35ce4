"""No authority vouches for a home server: a client compares the certificate's fingerprint instead."""

import ssl


def pinning_context() -> ssl.SSLContext:
    """It accepts any certificate, so its user must check the fingerprint before sending anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
