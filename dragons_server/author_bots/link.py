"""One blocking connection to a server. A link that is lost raises OSError."""

import socket
from collections import deque

from dragons_server.author_bots.trust import Trust
from shared.mistake import Mistake
from shared.protocol.codec import decode_message, encode
from shared.protocol.codes import Parting
from shared.protocol.errors import Refusal
from shared.protocol.messages import Error, Farewell, Message, Ok, Welcome
from shared.protocol.packing import Inbox
from shared.protocol.pinning import pinning_context
from shared.protocol.requests import Ping, Request

PATIENCE_SECONDS = 30


class Refused(Mistake):
    def __init__(self, error: Error) -> None:
        super().__init__(f"the server refused: {error.message}")
        self.code = error.code


class Link:
    def __init__(self, host: str, port: int, trust: Trust) -> None:
        self._socket = pinning_context().wrap_socket(socket.create_connection((host, port), PATIENCE_SECONDS))
        try:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            trust.check(self._socket.getpeercert(binary_form=True) or b"")
        except (OSError, Mistake):
            self.close()
            raise
        self._inbox = Inbox()
        self._answers: deque[Ok | Welcome | Error] = deque()
        self._news: list[Message] = []

    def close(self) -> None:
        self._socket.close()

    def ask(self, request: Request) -> Ok | Welcome:
        """Raises Refused."""
        self._socket.sendall(encode(request))
        while not self._answers:
            self._read()
        if isinstance(answer := self._answers.popleft(), Error):
            raise Refused(answer)
        return answer

    def news(self) -> list[Message]:
        """Waits for some, and returns all that the server has sent up to now."""
        while not self._news:
            try:
                self._read()
            except TimeoutError:
                self.ask(Ping())
        self.ask(Ping())
        news, self._news = self._news, []
        return news

    def _read(self) -> None:
        if not (data := self._socket.recv(1 << 16)):
            raise ConnectionError("the server closed the connection")
        try:
            messages = [decode_message(payload) for payload in self._inbox.feed(data)]
        except Refusal as nonsense:
            raise Mistake(f"the server cannot be understood: {nonsense}") from None
        for message in messages:
            if isinstance(message, Ok | Welcome | Error):
                self._answers.append(message)
            elif isinstance(message, Farewell) and message.code != Parting.STOPPING:
                raise Mistake(f"the server closed the connection: {message.message}")
            elif message is not None:
                self._news.append(message)
