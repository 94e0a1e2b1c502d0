from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class CompressedPages:
    """Gzip for the web app's files. API answers are small, and compressing secrets beside users' text can leak them."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain, self._compressed = app, GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope.get("method") == "GET" and not scope["path"].startswith(("/api/", "/mcp"))
        await (self._compressed if is_file else self._plain)(scope, receive, send)
