"""Middleware that gives each request an id, a log line and a place in the latency histogram."""

import logging
import re
import secrets
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stead.core.logs import request_id
from stead.server.metrics import REQUEST_SECONDS

logger = logging.getLogger("stead.requests")

_GIVEN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_ROUTINE = {"/healthz", "/readyz", "/metrics", "other"}


class Observing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        given = Headers(scope=scope).get("x-request-id", "")
        own_id = given if _GIVEN_ID.fullmatch(given) else secrets.token_hex(8)
        token, began, status = request_id.set(own_id), time.perf_counter(), 499

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", own_id.encode())]
            await send(message)

        try:
            await self._app(scope, receive, send_with_id)
        finally:
            _report(scope, status, time.perf_counter() - began)
            request_id.reset(token)


def _report(scope: Scope, status: int, seconds: float) -> None:
    """By the route's pattern and never its address, which can hold a feed's secret or a search."""
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = getattr(scope.get("route"), "path", None) or "other"
    REQUEST_SECONDS.labels(method, route, status).observe(seconds)
    if route not in _ROUTINE or status >= 500:
        fields = {"method": method, "route": route, "status": status, "duration_ms": round(seconds * 1000, 1)}
        logger.info("%s %s %s in %.0f ms", method, route, status, seconds * 1000, extra={"fields": fields})
