"""A workbench in a process of its own, started as a user starts it."""

import http.client
import json
import os
import subprocess
import sys
from urllib.parse import urlsplit


class Workbench:
    def __init__(self, home, *arguments, port=0):
        command = [sys.executable, "-m", "cluecraft", "serve", *map(str, arguments)]
        self.process = subprocess.Popen(
            [*command, "--no-browser", "--port", str(port)],
            stdout=subprocess.PIPE,
            env=os.environ | {"CLUECRAFT_HOME": str(home)},
            text=True,
        )
        self.address = self.process.stdout.readline().split()[-1]
        parts = urlsplit(self.address)
        self.port, self.token = parts.port, parts.fragment.removeprefix("token=")
        self.origin = f"http://{parts.netloc}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def send(self, path, body=None, **headers):
        """A connection whose reply has not been read. With a body, the request is a POST."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        usual = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        content = None if body is None else json.dumps(body)
        connection.request("GET" if body is None else "POST", path, content, headers)
        return connection

    def ask(self, path, body=None, **headers):
        connection = self.send(path, body, **headers)
        reply = connection.getresponse()
        content = reply.read()
        connection.close()
        reply.json = json.loads(content) if "json" in reply.headers["Content-Type"] else None
        return reply
