"""Timing requests on a bare socket. An HTTP library's own time would flatter every ratio."""

import gzip
import json
import re
import socket
import time
from types import SimpleNamespace
from urllib.parse import urlencode

EMPTY = "the empty view"
SITE = "http://localhost"


class Connection:
    """One kept-alive socket that accepts gzip. `took` is the seconds of the latest request."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.replies = self.socket.makefile("rb")

    def exchange(self, method, path, headers, body=b""):
        headers = {"Host": "localhost", "Accept-Encoding": "gzip", "Content-Length": len(body), **headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        request = f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body
        start = time.perf_counter()
        self.socket.sendall(request)
        head = b"".join(iter(self.replies.readline, b"\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        content = self.replies.read(int(length[1])) if length else b""
        self.took = time.perf_counter() - start
        content = gzip.decompress(content) if "content-encoding: gzip" in head else content
        return SimpleNamespace(status_code=int(head.split()[1]), head=head, content=content)

    def seconds(self, name, body, encoding="gzip"):
        """An anonymous call of the API."""
        headers = {"Content-Type": "application/json", "Accept-Encoding": encoding}
        reply = self.exchange("POST", f"/api/v1/{name}", headers, json.dumps(body).encode())
        assert reply.status_code == 200, reply.content
        assert b'"errors"' not in reply.content, reply.content
        return self.took


class Browser(Connection):
    """As much of a browser as `Visitor` needs: cookies, forms and redirects."""

    def __init__(self, port):
        super().__init__(port)
        self.cookies = {}

    def get(self, url):
        return self._follow(self.ask(url))

    def post(self, url, data, headers):
        return self._follow(self.ask(url, data, headers))

    def ask(self, url, form=None, headers=()):
        """One GET, or with a form one POST."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers, path = {"Cookie": cookies, **dict(headers)}, url.removeprefix(SITE)
        if form is None:
            reply = self.exchange("GET", path, headers)
        else:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            reply = self.exchange("POST", path, headers, urlencode(form, doseq=True).encode())
        self.cookies |= re.findall(r"set-cookie: *(\w+)=([^;]*)", reply.head)
        return reply

    def _follow(self, reply):
        moved = re.search(r"location: (\S+)", reply.head)
        return self.get(moved[1]) if moved else reply
