"""Check what a server sent for a call, live or in a batch, before it is stored."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from mothman_eval.core import Call, Receipt, Reply
from mothman_eval.errors import ReplyError
from mothman_eval.recording import failures
from mothman_eval.recording.completion import FAILED_PART_WAY, Response, parse_json_body, reply_to
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.error_response import ErrorResponse
from mothman_eval.recording.prices import Tokens, list_price


def checked_response(
    call: Call, status: int, headers: Mapping[str, Sequence[str]], body: str, endpoint: Endpoint
) -> tuple[Response, Reply]:
    """Return the response to store, and its reply. Raise an error if there is none to store."""
    response = Response(body := endpoint.redact(body))
    if error := ErrorResponse.of(status, headers, body):
        if not (rejection := failures.rejection_in(error, call)):
            raise failures.response_error(error, call, endpoint)
        response = Response(endpoint.redact_error(body), status, rejection)
    try:
        reply = reply_to(call, response)
    except ReplyError as fault:
        raise failures.NoReply(endpoint.quoted(str(fault))) from None
    if reply.was_aborted:
        raise failures.NoReply(endpoint.quoted(f"{FAILED_PART_WAY} ({reply.finish_reason})"))
    if not (reply.text or reply.finish_reason or reply.completion_tokens or reply.has_reasoning):
        raise failures.NoReply("the response is empty, and gives no reason")
    return response, reply


def receipt_of(
    response: Response, reply: Reply, model: str, endpoint: Endpoint, seconds: float | None
) -> Receipt:
    """Note the latency and the list price. A batch's response is the one with no latency."""
    served, tier, price, is_batch = "", "", None, seconds is None
    with suppress(ReplyError, AttributeError):
        data = parse_json_body(response.body)
        served, tier = str(data.get("model") or ""), str(data.get("service_tier") or "")
    # A deployment or an alias has a name of the user's, and the response names the real model.
    for name in filter(None, (model, served)):
        if price is None and (tokens := Tokens.of(reply)):
            price = list_price(name, tokens, endpoint.base_url, is_batch, tier)
    return Receipt(seconds and round(seconds, 3), price, is_batch)
