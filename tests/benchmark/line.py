"""One kept-alive connection, with little between it and the clock."""

import gzip
import json
from http.client import HTTPConnection
from time import perf_counter


class Line:
    def __init__(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.last_bytes = 0

    def timed(self, method, path, body=None, **headers):
        data = body and json.dumps(body).encode()
        headers |= {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        began = perf_counter()
        self.connection.request(method, path, data, headers)
        reply = self.connection.getresponse()
        content = reply.read()
        seconds, self.last_bytes = perf_counter() - began, len(content)
        assert reply.status < 400, content
        zipped = reply.headers["Content-Encoding"] == "gzip"
        return seconds, json.loads(gzip.decompress(content) if zipped else content or "null")


def times(ours, other):
    return f"{ours / other:.2f} times ({ours * 1000:.2f} ms against {other * 1000:.2f} ms)"
