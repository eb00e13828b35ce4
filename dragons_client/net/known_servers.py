"""The fingerprint of every server met, by the server's id. An address proves nothing: it may move."""

from pathlib import Path

import msgspec
from PySide6.QtCore import QIODevice, QSaveFile

from dragons_client.net.transport import Identity
from shared.mistake import Mistake


class KnownServers:
    """Reads its file at each call, because another window may share it. Both calls raise Mistake."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def fingerprint_of(self, server_id: str) -> str | None:
        return self._read().get(server_id)

    def pin(self, identity: Identity) -> None:
        pins = self._read() | {identity.server_id: identity.fingerprint}
        file = QSaveFile(str(self._path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            file.write(msgspec.json.format(msgspec.json.encode(pins)))
            if file.commit():
                return
        raise Mistake(f"cannot write {self._path}: {file.errorString()}")

    def _read(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=dict[str, str])
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise Mistake(f"cannot read {self._path}: {error.strerror}") from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Mistake(
                f"the list of known servers, {self._path}, is damaged; delete it to meet every server anew"
            ) from None
