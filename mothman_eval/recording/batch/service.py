"""The Batch API's requests, made with the openai SDK."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import openai
from openai.types import Batch

from mothman_eval.core import Call
from mothman_eval.errors import MothmanError
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.error_response import ErrorResponse
from mothman_eval.recording.failures import TransientError, account_problem, connection_error

_VERSION = "/v1"
_PAGE = 100


class Declined(MothmanError):
    """The server has refused a request, and so did not act on it."""

    def __init__(self, message: str, response: ErrorResponse) -> None:
        super().__init__(message)
        self.response = response


def input_line(custom_id: str, call: Call) -> bytes:
    line = {
        "custom_id": custom_id,
        "method": "POST",
        "url": _VERSION + call.path,
        "body": call.body,
    }
    return json.dumps(line).encode() + b"\n"


@dataclass(frozen=True)
class BatchService:
    """Each method raises Declined, or else TransientError where a later try may succeed."""

    client: openai.OpenAI
    endpoint: Endpoint

    def upload(self, calls: Mapping[str, Call]) -> str:
        data = b"".join(input_line(*each) for each in calls.items())
        with self._reporting("upload the batch"):
            return _id_of(self.client.files.create(file=("mothman.jsonl", data), purpose="batch"))

    def create(self, file_id: str, path: str) -> str:
        url: Any = _VERSION + path
        with self._reporting("create the batch"):
            return _id_of(
                self.client.batches.create(
                    input_file_id=file_id, endpoint=url, completion_window="24h"
                )
            )

    def find(self, file_id: str) -> str:
        """Return the id of the batch that was made from this file, if there is one."""
        with self._reporting("list the batches"):
            batches = self.client.batches.list(limit=_PAGE)
            return next((_id_of(each) for each in batches if each.input_file_id == file_id), "")

    def retrieve(self, batch_id: str) -> Batch:
        with self._reporting("look the batch up"):
            batch = self.client.batches.retrieve(batch_id)
            if not isinstance(batch.status, str):
                raise ValueError("it has no status")
            return batch

    def output_lines(self, file_id: str) -> list[dict[str, Any]]:
        with self._reporting("download the batch's results"):
            lines = self.client.files.content(file_id).content.split(b"\n")
            return [dict(json.loads(line)) for line in lines if line.strip()]

    @contextmanager
    def _reporting(self, action: str) -> Iterator[None]:
        endpoint = self.endpoint
        try:
            yield
        except openai.APIStatusError as error:
            headers = {name: [value] for name, value in error.response.headers.items()}
            response = ErrorResponse.of(error.status_code, headers, error.response.text)
            assert response, "its status is an error's"
            raise self._error_for(response, action) from None
        except openai.APIConnectionError as error:
            raise connection_error(error, endpoint) from None
        except (ValueError, TypeError, AttributeError):
            raise TransientError(f"the response was unreadable, on trying to {action}") from None

    def _error_for(self, response: ErrorResponse, action: str) -> MothmanError:
        status, endpoint = response.status, self.endpoint
        summary = f"HTTP {status}: {endpoint.quoted(response.message)}"
        problem = account_problem(response, summary, endpoint) if status < 500 else None
        if not problem and (status >= 500 or status in (408, 409, 429)):
            return TransientError(summary, response.wait)
        problem = problem or f"refuses to {action} ({summary})."
        return Declined(f"The server at {endpoint.address} {problem}", response)


def _id_of(created: Any) -> str:
    if not (isinstance(created.id, str) and created.id):
        raise ValueError("it has no id")
    return str(created.id)
