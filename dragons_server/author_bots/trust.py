"""Whether a server is the one that was meant: by the fingerprint given, or that of the first visit."""

import sys
from hashlib import sha256
from pathlib import Path

from dragons_server.store.folder import make_folder, write_privately
from shared.mistake import Mistake
from shared.protocol.pinning import common_name


class Trust:
    def __init__(self, folder: Path, fingerprint: str | None) -> None:
        self._folder = folder
        self._expected = None if fingerprint is None else fingerprint.strip().lower().replace(":", "")

    def check(self, certificate: bytes) -> None:
        """Raises Mistake. Once one certificate has passed, no other does."""
        shown = sha256(certificate).hexdigest()
        if (server_id := common_name(certificate)) is None:
            raise Mistake("the server's certificate cannot be read")
        # Hashed, as the server chooses its id.
        pin = self._folder / sha256(server_id.encode()).hexdigest()
        try:
            known = pin.read_text("ascii", "replace") if pin.exists() else None
            expected = known if self._expected is None else self._expected
            if expected not in (None, shown):
                raise Mistake(
                    f"the server's fingerprint is {shown}, not {expected}, so nothing was sent; "
                    "if its operator confirms the new one, give it with --fingerprint"
                )
            if known != shown:
                make_folder(self._folder)
                write_privately(pin, shown.encode())
                print(f"Trusting the fingerprint {shown} from now on", file=sys.stderr)
        except OSError as error:
            raise Mistake(f"cannot use {pin}: {error.strerror}") from None
        self._expected = shown
