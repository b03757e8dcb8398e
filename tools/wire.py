"""A pupil's page without a browser: the same requests and messages, for load and guard tests."""

import json
import re
import time
import urllib.request
import uuid
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlsplit

import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

_PROTOCOL = "v1.kernel.websocket.jupyter.org"


class WirePage:
    """`html` is the latest screen. Pages that share `cookies` are tabs of one browser."""

    def __init__(self, link: str, cookies: CookieJar | None = None) -> None:
        cookies = CookieJar() if cookies is None else cookies
        handlers = (urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(cookies))
        page = urllib.request.build_opener(*handlers).open(link, timeout=300).read().decode()
        self.kernel = re.findall(r'"kernelId": "([\w-]+)"', page)[0]
        self._model = re.findall(r'"model_id": "(\w+)"', page)[0]
        self._view, self._count, self._seq, self.html = uuid.uuid4().hex, 0, 0, ""
        self.socket = websocket.create_connection(
            f"ws://{urlsplit(link).netloc}/api/kernels/{self.kernel}/channels?session_id={self._view}",
            cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in cookies),
            subprotocols=[_PROTOCOL],
            timeout=120,
            http_no_proxy=["*"],
        )
        self.act("hello", stored={}, page={"search": urlsplit(link).query})

    def act(self, action: str, **args: object) -> str:
        self._seq += 1
        self._ask({"seq": self._seq, "action": action, "args": args}, "ack", self._seq)
        return self.html

    def type(self, text: str) -> float:
        """The seconds until the tally comes back."""
        start, self._count = time.perf_counter(), self._count + 1
        self._ask({"rev": self._count, "typed": text}, "rev", self._count)
        return time.perf_counter() - start

    def send(self, kind: str, content: dict[str, Any]) -> None:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._view}
        parts: tuple[object, ...] = (header | {"username": "", "version": "5.3"}, {}, {}, content)
        packed = [json.dumps(part).encode() for part in parts]
        self.socket.send_binary(serialize_msg_to_ws_v1(packed, "shell"))

    def _ask(self, message: dict[str, Any], field: str, awaited: int) -> None:
        data = {"method": "custom", "content": {"view": self._view, **message}}
        self.send("comm_msg", {"comm_id": self._model, "data": data})
        while True:
            _, parts = deserialize_msg_from_ws_v1(self.socket.recv())
            answer = json.loads(parts[3]).get("data", {}).get("content", {})
            self.html = answer.get("html", self.html)
            if answer.get(field) == awaited:
                return
