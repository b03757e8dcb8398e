"""The one way into the class's server: nothing answers without the token, and only the app does."""

import re
import secrets
from html import escape
from typing import Any

from tornado import httputil, routing, web

_OPEN_PATHS = re.compile(
    r"/|/api/kernels/[\w-]+(/channels)?|/voila/api/shutdown/[\w-]+"
    r"|/voila/(static|labextensions|api/themes)/(?!.*\.\.)[\w@./-]+"
)
_NO_TOKEN = "Ce lien est incomplet ou n’est plus valable. Demande-le de nouveau à ton professeur."
_NO_PAGE = "Cette page n’existe pas. Reprends le lien donné par ton professeur."


def notice_page(message: str, retry_after: int | None = None) -> str:
    retry = f'<meta http-equiv="refresh" content="{retry_after}">' if retry_after else ""
    return (
        f'<!doctype html><html lang="fr"><meta charset="utf-8">{retry}<title>Passe-mot</title>'
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        '<body style="margin:25vh 1em;background:#f6f3ff;font:1.4rem system-ui;text-align:center">'
        f'<main><h1 style="color:#5433d6">Passe-mot</h1><p>{escape(message)}</p></main>'
    )


def cookie_name(token: str) -> str:
    """Cookies ignore ports, and two classes may be served from one machine."""
    return f"passemot-{token[:4]}"


class Gate(routing.Router):
    """The link brings the token; the page then leaves it in a cookie for all that it loads."""

    def __init__(self, app: web.Application, token: str) -> None:
        self._app, self._token = app, token

    def find_handler(
        self, request: httputil.HTTPServerRequest, **kwargs: Any
    ) -> httputil.HTTPMessageDelegate | None:
        if not self._has_token(request):
            return self._refuse(request, 403, _NO_TOKEN)
        if not _OPEN_PATHS.fullmatch(request.path):
            return self._refuse(request, 404, _NO_PAGE)
        return self._app.find_handler(request, **kwargs)

    def _has_token(self, request: httputil.HTTPServerRequest) -> bool:
        cookie = request.cookies.get(cookie_name(self._token))
        in_link = b"".join(request.query_arguments.get("token", ()))
        offered = (in_link, cookie.value.partition(".")[0].encode() if cookie else b"")
        return any(secrets.compare_digest(one, self._token.encode()) for one in offered)

    def _refuse(
        self, request: httputil.HTTPServerRequest, status: int, message: str
    ) -> httputil.HTTPMessageDelegate:
        return self._app.get_handler_delegate(
            request, _Refusal, {"status": status, "message": message}
        )


class _Refusal(web.RequestHandler):
    def initialize(self, status: int, message: str) -> None:
        self.set_status(status)
        self._message = message

    def prepare(self) -> None:
        self.finish(notice_page(self._message))
