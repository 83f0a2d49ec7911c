"""A server in front of the models, which counts calls and tokens, and keeps every reply on disk.

A kept reply counts as a new one does, so a race that is resumed gives the same figures. A request
that a method repeats at temperature 0 counts once, as if every method had a cache.
"""

import json
import threading
from collections import Counter
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

from mothman_eval.core import digest
from mothman_eval.storage import write_atomically

_SENT_KEYS = ("model", "messages", "temperature", "max_tokens")


class Meter(HTTPServer):
    def __init__(self, servers: Mapping[str, str], folder: Path, seed: int) -> None:
        """`servers` has each model's address, and `folder` is for the replies."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self._servers, self._folder, self._seed = servers, folder, seed
        self.failures: list[str] = []
        """The calls that failed. GEPA and DSPy go on after one, which would spoil their result."""
        self.reset()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reset(self) -> None:
        self.counts = Counter[str]()
        self._asked = Counter[str]()

    @property
    def calls(self) -> int:
        return self.counts["calls"]

    def answer(self, request: Mapping[str, Any]) -> Any:
        body = {key: request[key] for key in _SENT_KEYS}
        self._asked[key := digest(body)] += 1
        if is_writers := body["temperature"] > 0:
            body["seed"] = 1000 * self._seed + self._asked[key]
        if not (file := self._folder / f"{digest(body)}.json").exists():
            write_atomically(file, self._sent(body))
        response = json.loads(file.read_text("utf-8"))
        if is_writers or self._asked[key] == 1:
            tokens = {key: response["usage"][key] for key in ("prompt_tokens", "completion_tokens")}
            self.counts.update(tokens, calls=1, writer_calls=int(is_writers))
        return response

    def _sent(self, body: Mapping[str, Any]) -> str:
        address, data = (
            f"{self._servers[body['model']]}/chat/completions",
            json.dumps(body).encode(),
        )
        try:
            with urlopen(Request(address, data, {"content-type": "application/json"})) as response:
                return str(response.read().decode())
        except OSError as error:
            self.failures.append(f"{address}: {error}")
            raise


class _Handler(BaseHTTPRequestHandler):
    server: Meter

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        body = json.dumps(self.server.answer(request)).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        """Print nothing for each call."""
