"""Save the replies of a batch that has ended, as a live recording would."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from openai.types import Batch

from mothman_eval.core import Call, Reply
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording import RecordingOptions
from mothman_eval.recording.batch.pending import PendingBatch
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.completion import Response
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.failures import NoReply
from mothman_eval.recording.received import checked_response, receipt_of

_MOST_ERRORS = 3
_UNFINISHED = ("batch_expired", "batch_cancelled")


def batch_errors(state: Batch, endpoint: Endpoint) -> str:
    """Quote why a batch did not pass validation."""
    found = (f"{each.code}: {each.message}" for each in (state.errors and state.errors.data) or ())
    return endpoint.quoted("; ".join(list(dict.fromkeys(found))[:_MOST_ERRORS]))


def save_results(
    batch: PendingBatch,
    state: Batch,
    lines: Sequence[Mapping[str, Any]],
    cassettes: Cassettes,
    endpoint: Endpoint,
    options: RecordingOptions,
) -> dict[str, ReplyError]:
    """Save each reply, and return why each other call failed, by its id."""
    # The lines come in any order. Should a call have two, the one from the output file counts.
    by_id = {str(line.get("custom_id")): line for line in reversed(lines)}
    failures, limit = {}, options.budget.cost
    for custom_id, call in batch.by_custom_id.items():
        try:
            response, reply = _response_in(by_id.get(custom_id, {}), call, state, endpoint)
        except MothmanError as error:  # even one that would stop a live run, as the rest are paid
            failures[call.id] = ReplyError(f"the call failed: {str(error).rstrip('.')}")
            if limit:
                limit.release(call, may_be_billed=isinstance(error, NoReply))
            continue
        receipt = receipt_of(response, reply, call.model, endpoint, None)
        if limit:
            limit.settle(call, replace(reply, receipt=receipt), options.prices)
        if batch.replaces or options.replaces or not cassettes.has(call):
            cassettes.save(call, response._replace(receipt=receipt))
    return failures


def _response_in(
    line: Mapping[str, Any], call: Call, state: Batch, endpoint: Endpoint
) -> tuple[Response, Reply]:
    match line:
        case {"response": {"status_code": int(status), "body": dict(body)}} if body:
            return checked_response(call, status, {}, json.dumps(body), endpoint)
        case {"error": dict(error)} if error.get("code") not in _UNFINISHED:
            body = error if "error" in error else {"error": error}
            return checked_response(call, 400, {}, json.dumps(body), endpoint)
    if errors := batch_errors(state, endpoint):
        raise ReplyError(f"the server rejected its batch ({errors})")
    raise ReplyError(f"its batch ended ({endpoint.quoted(state.status)}) with no reply to it")
