"""Downloading a club's file, editing it, and opening it."""

import gzip
import json
from io import BytesIO


def download(organizer):
    reply = organizer.send("GET", "club/file")
    assert reply.status == 200, reply.data
    return reply.data


def send_file(organizer, data, **more):
    if organizer.remote:
        url = f"{organizer.target}/api/v1/club/file"
        return organizer.http.post(url, files={"file": data}, timeout=300)
    return organizer.send("POST", "club/file", data={"file": (BytesIO(data), "club")}, **more)


def open_file(organizer, data):
    reply = send_file(organizer, data)
    assert reply.status == 201, reply.data
    return reply.json


class Contents(dict):
    """A file's rows by table, each as a dict."""

    def __init__(self, data):
        self.heading, *lines = map(json.loads, gzip.decompress(data).splitlines())
        self.columns = {}
        for line in lines:
            if isinstance(line, dict):
                table = line["table"]
                self.columns[table], self[table] = line["columns"], []
            else:
                self[table].append(dict(zip(self.columns[table], line, strict=True)))

    def packed(self):
        lines = [self.heading]
        for table, rows in self.items():
            columns = list(rows[0]) if rows else self.columns[table]
            lines += [{"table": table, "columns": columns}, *(list(r.values()) for r in rows)]
        text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
        return gzip.compress(text.encode())
