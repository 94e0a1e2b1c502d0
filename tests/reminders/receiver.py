"""What stands at the far end of a notification: a web server on loopback, and a browser's keys."""

import json
import os
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.answer = lambda: 200
        """Gives the next status. Only requests that get a 2xx are kept."""

    @property
    def address(self):
        return f"json://127.0.0.1:{self.server_port}/hook"

    @property
    def endpoint(self):
        return f"http://127.0.0.1:{self.server_port}/push"

    @property
    def messages(self):
        return [json.loads(body) for _, body in self.requests]

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def handle_error(self, request, client_address):
        """A sender that was killed leaves a broken pipe."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.answer()
        if status < 300:
            self.server.requests.append((self.headers, body))
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiving():
    with Receiver() as receiver:
        Thread(target=receiver.serve_forever, args=(0.02,), daemon=True).start()
        yield receiver
        receiver.shutdown()


class Browser:
    def __init__(self):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": _encoded(point), "auth": _encoded(self._secret)}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret))


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")
