"""A small blocking client in plain JSON. It shares no code with the product, like an outside script."""

import json
import socket
import ssl

PASSWORD = "correct horse"
PATIENCE = 60


class Talker:
    """Requests and news, over whatever ``write`` and ``read`` a subclass supplies."""

    def __init__(self):
        self.news = []
        """What has arrived and has not been asked for, oldest first."""
        self._last_id = 0

    def send_frame(self, payload):
        self.write(len(payload).to_bytes(4, "big") + payload)

    def send(self, kind, /, **fields):
        """Returns the request's id, without waiting."""
        self._last_id += 1
        self.send_frame(json.dumps({"type": kind, "id": self._last_id, **fields}).encode())
        return self._last_id

    def receive(self):
        return json.loads(self.read(int.from_bytes(self.read(4), "big")))

    def wait_for(self, kind=None, /, **fields):
        """Takes the oldest message of that type that has those values."""
        wanted = fields if kind is None else {"type": kind, **fields}
        looked_at = 0
        while True:
            if looked_at == len(self.news):
                self.news.append(self.receive())
            if all(self.news[looked_at].get(key) == value for key, value in wanted.items()):
                return self.news.pop(looked_at)
            looked_at += 1

    def ask(self, kind, /, **fields):
        return self.wait_for(id=self.send(kind, **fields))

    def ok(self, kind, /, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", answer
        return answer

    def refusal(self, kind, /, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "error", answer
        return answer

    def hello(self):
        self.send_frame(b'{"type": "hello", "protocol": 1}')
        return self.wait_for("welcome")


class WireClient(Talker):
    def __init__(self, address, port, highest_tls=ssl.TLSVersion.MAXIMUM_SUPPORTED):
        super().__init__()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        context.maximum_version = highest_tls
        self.socket = context.wrap_socket(socket.create_connection((address, port), PATIENCE))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def write(self, data):
        self.socket.sendall(data)

    def read(self, size):
        data = bytearray()
        while len(data) < size:
            if not (more := self.socket.recv(size - len(data))):
                raise EOFError("the server closed the connection")
            data += more
        return bytes(data)

    def close(self):
        self.socket.close()
