"""The real transport: TLS over a Qt socket with Nagle's algorithm off. Its receiver decides whom to trust.

The TLS is Python's. Qt's would first stall the window to read all the system's authorities, for nothing.
"""

import ssl
from contextlib import suppress
from hashlib import sha256

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpSocket

from dragons_client.net.address import Address
from dragons_client.net.transport import Caller, Cause, Failure, Identity
from shared.protocol.pinning import common_name, pinning_context

_READ_AHEAD = 1024 * 1024
_SLICE = 32 * 1024
"""So much is read between two turns of the event loop, so that a flood leaves the window in use."""

_Error = QAbstractSocket.SocketError
_CAUSES = {
    _Error.HostNotFoundError: Cause.UNKNOWN_HOST,
    _Error.ConnectionRefusedError: Cause.REFUSED,
    _Error.RemoteHostClosedError: Cause.CLOSED,
    _Error.SocketTimeoutError: Cause.SILENT,
}


class TlsTransport(QObject):
    def __init__(self, parent: QObject, address: Address, receiver: Caller) -> None:
        super().__init__(parent)
        self._address = address
        self._receiver: Caller | None = receiver
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = pinning_context().wrap_bio(self._incoming, self._outgoing)
        self._is_secured = False
        self._last_words = b""
        self._socket = socket = QTcpSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.setReadBufferSize(_READ_AHEAD)
        self._reading = QTimer(self, singleShot=True, interval=0)
        self._reading.timeout.connect(self._read)
        socket.connected.connect(self._begin)
        socket.readyRead.connect(self._reading.start)
        socket.errorOccurred.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, self, self._connect)

    def write(self, data: bytes) -> None:
        if self._is_secured and self._receiver:
            self._tls.write(data)
            self._send()

    def close(self) -> None:
        self._receiver = None
        # Aborting inside one of the socket's own signals would pull its state from under it.
        QTimer.singleShot(0, self, self._dispose)

    def _dispose(self) -> None:
        self._socket.abort()
        self.deleteLater()

    def _connect(self) -> None:
        if self._receiver:
            self._socket.connectToHost(*self._address)

    def _begin(self) -> None:
        self._socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        self._socket.setSocketOption(QAbstractSocket.SocketOption.KeepAliveOption, 1)
        self._take(b"")

    def _send(self) -> None:
        records = self._outgoing.read()
        if records and self._is_connected():
            # A write that fails makes Qt discard what is unread, which may hold a farewell.
            unread = self._socket.peek(self._socket.bytesAvailable())
            self._socket.write(records)
            self._socket.flush()
            if not self._is_connected() and not self._socket.bytesAvailable():
                self._last_words = bytes(unread.data())

    def _is_connected(self) -> bool:
        return self._socket.state() == QAbstractSocket.SocketState.ConnectedState

    def _read(self) -> None:
        if self._receiver and self._socket.bytesAvailable():
            records = bytes(self._socket.read(_SLICE).data())
            # The receiver comes last: it may turn the event loop, and wait there for more or delete all this.
            if self._socket.bytesAvailable():
                self._reading.start()
            self._take(records)

    def _take(self, records: bytes) -> None:
        """All that came before a fault or a farewell is delivered first."""
        self._incoming.write(records)
        plain, failure = bytearray(), None
        try:
            with suppress(ssl.SSLWantReadError):
                if not self._is_secured:
                    self._tls.do_handshake()
                    self._is_secured = True
                    self._send()
                    self._identify()
                while piece := self._tls.read(_SLICE):
                    plain += piece
                failure = Failure(Cause.CLOSED)
        except ssl.SSLError as error:
            failure = Failure(Cause.NO_TLS, (error.reason or str(error)).replace("_", " ").lower())
        self._send()
        if failure:
            self._is_secured = False
        if plain and self._receiver:
            self._receiver.received(bytes(plain))
        if failure:
            self._break(failure)

    def _identify(self) -> None:
        certificate = self._tls.getpeercert(binary_form=True) or b""
        if not (name := common_name(certificate)):
            self._break(Failure(Cause.NO_TLS, self.tr("Its certificate names no server.")))
        elif self._receiver:
            self._receiver.secured(Identity(name, sha256(certificate).hexdigest()))

    def _fail(self, error: QAbstractSocket.SocketError) -> None:
        failure = Failure(_CAUSES.get(error, Cause.UNREACHABLE), self._socket.errorString())
        unread = bytes(self._socket.readAll().data()) if self._socket.bytesAvailable() else self._last_words
        if self._receiver and unread:
            self._take(unread)
        self._break(failure)

    def _break(self, failure: Failure) -> None:
        receiver, self._receiver, self._is_secured = self._receiver, None, False
        if receiver:
            receiver.broken(failure)
