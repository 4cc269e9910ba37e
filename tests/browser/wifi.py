"""The network between one phone and the game, as a proxy that any browser can be pointed at."""

import re
import select
import socket
import socketserver
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

# A browser trusts 127.0.0.1 as it trusts HTTPS, and so would allow what a phone does not.
HOST = socket.gethostname().split(".")[0].lower() + ".local"

# The seconds from asking the game something to its answer.
LATENCY = 0.1

PROBE = (Path(__file__).parent / "probe.js").read_bytes()
PROBE_TAG = b'<script src="/probe.js"></script>'


class WiFi(socketserver.ThreadingTCPServer):
    """It leads to 127.0.0.1 and nowhere else, and puts probe.js into the page."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Request)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.connections = set()
        self.script_errors = []
        self.blocked = None
        self.latency = LATENCY
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def block(self, start):
        """Fails the requests whose paths begin so, even those under way. None blocks nothing."""
        self.blocked = start
        for path, connection in list(self.connections):
            if self.is_blocked(path):
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def is_blocked(self, path):
        return self.blocked is not None and path.startswith(self.blocked)


class Request(socketserver.StreamRequestHandler):
    """One request. Its connection ends with the reply, or with no reply if anything fails."""

    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            head = b"".join(iter(lambda: self.rfile.readline().removeprefix(b"\r\n"), b""))
            if not head:
                return
            target = head.split()[1]
            url = urlsplit(target.decode())
            length = re.search(rb"(?im)^content-length: *(\d+)", head)
            body = self.rfile.read(int(length[1])) if length else b""
            if url.hostname != HOST:
                return
            if url.path == "/probe.js":
                self.reply(PROBE)
            elif url.path == "/probe/error":
                self.server.script_errors.append(body.decode())
                self.reply(b"")
            else:
                head = head.replace(f"http://{url.netloc}".encode(), b"", 1)
                self.pass_on(url, head, body)

    def reply(self, script):
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/javascript\r\n\r\n" + script)

    def pass_on(self, url, head, body):
        # The page's own files carry no token, and nothing is learnt by waiting for them.
        delay = self.server.latency / 2 if re.search(rb"(?im)^authorization:", head) else 0
        head = re.sub(rb"(?im)^(proxy-)?connection:.*\n", b"", head) + b"Connection: close\r\n\r\n"
        entry = url.path, self.connection
        self.server.connections.add(entry)
        try:
            if self.server.is_blocked(url.path):
                return
            time.sleep(delay)
            with socket.create_connection(("127.0.0.1", url.port)) as game:
                game.sendall(head + body)
                if url.path == "/":
                    self.relay_page(game)
                else:
                    self.relay(game, delay)
        finally:
            self.server.connections.remove(entry)

    def relay_page(self, game):
        page = re.sub(rb"(?im)^content-length:.*\n", b"", game.makefile("rb").read(), count=1)
        self.wfile.write(page.replace(b"<script", PROBE_TAG + b"<script", 1))

    def relay(self, game, delay):
        """The browser sends nothing more, so if its end can be read then it has hung up."""
        while select.select([game, self.connection], [], [])[0] == [game]:
            if not game.recv(1, socket.MSG_PEEK):
                return
            time.sleep(delay)
            self.wfile.write(game.recv(1 << 20))
