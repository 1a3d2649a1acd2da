"""A loopback chat endpoint that gives scripted replies. It imports nothing of the product."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Raw(NamedTuple):
    """A body that is not text is its bytes, in parts."""

    status: int
    body: object = "{}"
    headers: tuple = (("Content-Type", "application/json"), ("Retry-After-Ms", "1"))


def offer(clue, definition, parse, mark=4):
    return json.dumps({"clue": clue, "definition": definition, "parse": parse, "mark": mark})


def completion(text, finish="stop", counted=True, **message):
    choice = {"index": 0, "finish_reason": finish}
    choice["message"] = {"role": "assistant", "content": text, **message}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return Raw(200, json.dumps({"choices": [choice], "usage": usage if counted else None}))


class Endpoint(ThreadingHTTPServer):
    """A reply is text, a `Raw`, None to hang up, or a function of the request that gives one.

    The last reply is repeated.
    """

    def __init__(self, *replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies, self.requests, self.keys = list(replies), [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stall(self, request=None):
        self.closing.wait(60)

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        reply = server.replies.pop(0) if server.replies[1:] else server.replies[0]
        reply = reply(request) if callable(reply) else reply
        if reply is None:
            return
        status, body, headers = completion(reply) if isinstance(reply, str) else reply
        with suppress(OSError):
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            for part in [body.encode()] if isinstance(body, str) else body:
                self.wfile.write(part)

    def log_message(self, *arguments):
        pass
