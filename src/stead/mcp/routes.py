from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request, Response
from starlette.types import Receive, Scope, Send

from stead.accounts.auth import Granted, Reader
from stead.core.errors import UnauthenticatedError

if TYPE_CHECKING:
    from mcp.server.lowlevel import Server

unversioned = APIRouter(tags=["mcp"])


class _Exchange(Response):
    """Hands the request, whose body is still unread, to the SDK."""

    def __init__(self, server: "Server[Any]") -> None:
        super().__init__()
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from stead.mcp.server import answer_request

        await answer_request(self._server, scope, receive, send)


@unversioned.api_route("/mcp", methods=["GET", "DELETE"], include_in_schema=False)
def mcp_session() -> Response:
    """There is no session to listen to or to end."""
    return Response(status_code=405, headers={"Allow": "POST"})


@unversioned.post("/mcp", include_in_schema=False)
def mcp(request: Request, actor: Reader, grant: Granted) -> Response:
    """MCP over streamable HTTP. The protocol describes itself, so OpenAPI leaves it out."""
    if not request.headers.get("authorization", "").lower().startswith("bearer "):
        raise UnauthenticatedError("UNAUTHENTICATED", "Send the header Authorization: Bearer <token>.")
    from stead.mcp.server import build_server

    return _Exchange(build_server(actor.services.registry, lambda: actor, read_only=grant.read_only))
