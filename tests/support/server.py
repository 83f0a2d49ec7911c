"""A scripted OpenAI-compatible server on loopback."""

import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    status: int
    body: bytes
    headers: dict = field(default_factory=dict)


HANG_UP = Response(0, b"")


def completion(text, usage=None, **headers):
    body = {
        "choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}],
        "usage": usage or {"prompt_tokens": 10, "completion_tokens": 5},
    }
    return Response(200, json.dumps(body).encode(), headers)


def model_response(text, **fields):
    """An object of the Responses API, as its reference has it."""
    part = {"type": "output_text", "text": text, "annotations": []}
    message = {"type": "message", "id": "msg_1", "role": "assistant", "content": [part]}
    usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
    body = {"id": "resp_1", "object": "response", "created_at": 0, "status": "completed"}
    body |= {"error": None, "incomplete_details": None, "model": "scripted", "usage": usage}
    thought = {"type": "reasoning", "id": "rs_1", "summary": []}
    return as_json(body | {"output": [thought, message | {"status": "completed"}]} | fields)


def as_json(body, status=200, **headers):
    return Response(status, json.dumps(body).encode(), headers)


def failure(status, message, code=None, **fields):
    body = {"error": {"message": message, "code": code, **fields}}
    return as_json(body, status, **{"retry-after-ms": "1"})


def rate_limit(retry_after):
    return as_json({"error": {"message": "Slow down"}}, 429, **{"Retry-After": str(retry_after)})


def asked(body):
    """The question that a request asks, without the examples before it."""
    return (
        (body.get("messages") or body["input"])[-1]["content"]
        .rpartition("Question: ")[2]
        .partition("\n")[0]
    )


class _Http(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Clients are killed on purpose, in the middle of a call too."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def as_labelled(body, reply):
    """Give a reply's last digit as a letter, where the request labels its choices so."""
    if "Choices: A = " in json.dumps(body) and isinstance(reply, str) and reply[-1:].isdigit():
        return reply[:-1] + "ABCDEFGHIJ"[int(reply[-1])]
    return reply


class Server:
    """Set `script` to a function from a request's body to a reply's text or a Response."""

    def __init__(self):
        self.script = lambda body: as_labelled(body, "The answer is 0")
        self.other_routes = lambda method, path, headers, data: None
        """Gets each request first, and returns a Response unless the script is to answer it."""
        self.bodies = []
        self.headers = []
        self.paths = []
        self._is_stopped = False
        self._http = _Http(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def response_to(self, path, body):
        response = self.script(body)
        if not isinstance(response, str):
            return response
        return model_response(response) if path.endswith("/responses") else completion(response)

    def use_tls(self, context):
        self._http.socket = context.wrap_socket(self._http.socket, server_side=True)

    def stop(self):
        self._is_stopped = True
        self._http.shutdown()
        self._http.server_close()

    def _handler(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            # A connection stays open, as a new one for each call costs more than the call.
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                self._answer(b"")

            def do_POST(self):
                length = int(self.headers.get("content-length", -1))
                if length >= 0 and len(data := self.rfile.read(length)) == length:
                    self._answer(data)
                else:
                    self.close_connection = True

            def _scripted(self, body):
                server.bodies.append(body)
                server.headers.append(self.headers)
                server.paths.append(self.path)
                return server.response_to(self.path, body)

            def _answer(self, data):
                response = server.other_routes(self.command, self.path, self.headers, data)
                response = response or self._scripted(json.loads(data) if data else None)
                if response is HANG_UP:
                    self.close_connection = True
                    return
                self.send_response(response.status)
                # A body that is shorter than its stated length ends only with the connection.
                if server._is_stopped or "content-length" in response.headers:
                    self.send_header("connection", "close")
                usual = {"content-type": "application/json", "content-length": len(response.body)}
                for name, value in (usual | response.headers).items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(response.body)

            def log_message(self, *arguments):
                pass

        return Handler
