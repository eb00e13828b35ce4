"""The real transport: a QSslSocket with Nagle's algorithm off. Its receiver decides whom to trust."""

from PySide6.QtCore import QCryptographicHash, QObject, Qt, QTimer
from PySide6.QtNetwork import (
    QAbstractSocket,
    QNetworkProxy,
    QSsl,
    QSslCertificate,
    QSslConfiguration,
    QSslSocket,
)

from dragons_client.net.address import Address
from dragons_client.net.transport import Caller, Cause, Failure, Identity

_READ_AHEAD = 1024 * 1024
_SLICE = 32 * 1024
"""So much is read between two turns of the event loop, so that a flood leaves the window in use."""

_Error = QAbstractSocket.SocketError
_CAUSES = {
    _Error.HostNotFoundError: Cause.UNKNOWN_HOST,
    _Error.ConnectionRefusedError: Cause.REFUSED,
    _Error.RemoteHostClosedError: Cause.CLOSED,
    _Error.SocketTimeoutError: Cause.SILENT,
    _Error.SslHandshakeFailedError: Cause.NO_TLS,
    _Error.SslInternalError: Cause.NO_TLS,
}


def load_tls() -> None:
    """Qt reads all the system's authorities before its first socket, which is better done in idle time."""
    QSslConfiguration.defaultConfiguration()


class TlsTransport(QObject):
    def __init__(self, parent: QObject, address: Address, receiver: Caller) -> None:
        super().__init__(parent)
        self._address = address
        self._receiver: Caller | None = receiver
        self._socket = socket = QSslSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.setProtocol(QSsl.SslProtocol.TlsV1_2OrLater)
        # No authority vouches for a home server: the pinned fingerprint stands in for the chain.
        socket.setPeerVerifyMode(QSslSocket.PeerVerifyMode.QueryPeer)
        socket.setReadBufferSize(_READ_AHEAD)
        self._reading = QTimer(self, singleShot=True, interval=0)
        self._reading.timeout.connect(self._read)
        socket.connected.connect(self._tune)
        socket.encrypted.connect(self._identify)
        socket.readyRead.connect(self._reading.start)
        socket.errorOccurred.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, self, self._connect)

    def write(self, data: bytes) -> None:
        if self._socket.isEncrypted() and self._socket.state() == QAbstractSocket.SocketState.ConnectedState:
            self._socket.write(data)
            self._socket.flush()

    def close(self) -> None:
        self._receiver = None
        # Aborting inside one of the socket's own signals would pull its TLS state from under it.
        QTimer.singleShot(0, self, self._dispose)

    def _dispose(self) -> None:
        self._socket.abort()
        self.deleteLater()

    def _connect(self) -> None:
        if self._receiver:
            self._socket.connectToHostEncrypted(*self._address)

    def _tune(self) -> None:
        self._socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        self._socket.setSocketOption(QAbstractSocket.SocketOption.KeepAliveOption, 1)

    def _identify(self) -> None:
        if self._receiver is None:
            return
        certificate = self._socket.peerCertificate()
        names = certificate.subjectInfo(QSslCertificate.SubjectInfo.CommonName)
        if names:
            digest = certificate.digest(QCryptographicHash.Algorithm.Sha256)
            self._receiver.secured(Identity(names[0], bytes(digest.data()).hex()))
        else:
            self._receiver.broken(Failure(Cause.NO_TLS, self.tr("Its certificate names no server.")))

    def _read(self) -> None:
        if self._receiver and self._socket.bytesAvailable():
            self._reading.start()
            self._receiver.received(bytes(self._socket.read(_SLICE).data()))

    def _fail(self, error: QAbstractSocket.SocketError) -> None:
        if self._receiver and self._socket.bytesAvailable():
            self._receiver.received(bytes(self._socket.readAll().data()))
        if self._receiver:
            cause = _CAUSES.get(error, Cause.UNREACHABLE)
            self._receiver.broken(Failure(cause, self._socket.errorString()))
