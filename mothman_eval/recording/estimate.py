"""Estimate what calls would cost, before any is sent."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from mothman_eval.config import Settings
from mothman_eval.core import Call, Request, known_sum
from mothman_eval.errors import ReplyError
from mothman_eval.recording.cassette_file import read_stored_call
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.completion import parse_completion
from mothman_eval.recording.cost_limit import BYTES_A_TOKEN, request_size, token_limit
from mothman_eval.recording.endpoint import address_of
from mothman_eval.recording.prices import Prices, Tokens
from mothman_eval.storage import safe_name

_MOST_READ = 100
_GUESSED_REPLY = 300


class Estimate(NamedTuple):
    dollars: float | None
    basis: str
    """What the length of a reply was taken from."""


def estimate(calls: Sequence[Call], cassettes: Cassettes, settings: Settings) -> Estimate:
    """Estimate the cost of one prompt set's calls to one model."""
    first, prices = calls[0], Prices(settings.prices)
    lengths, limit = _reply_lengths(first, cassettes), token_limit(first)
    if lengths:
        length = min(round(fmean(lengths)), limit or max(lengths))
        basis = f"{length:,} tokens, as in its recordings"
    else:
        length = limit or _GUESSED_REPLY
        basis = f"{length:,} tokens, {'its limit' if limit else 'a guess'}"
    is_batch = settings.batch and not isinstance(first.prompt, Request)
    address = address_of(first, settings)
    tokens = ((call, Tokens(round(request_size(call) / BYTES_A_TOKEN), length)) for call in calls)
    amounts = (prices.of_call(*each, address, is_batch) for each in tokens)
    return Estimate(known_sum(amounts), basis)


def _reply_lengths(call: Call, cassettes: Cassettes) -> list[int]:
    """Read some of a model's replies: to this prompt if there are any, or else to any prompt."""
    own, model = cassettes.path_of(call).parent, cassettes.folder / safe_name(call.model)
    lengths = []
    for path in list(islice(own.glob("*.yaml"), _MOST_READ)) or islice(
        model.glob("*/*.yaml"), _MOST_READ
    ):
        with suppress(ReplyError):
            stored = read_stored_call(path)
            reply = parse_completion(stored.response, stored.request.path, in_full=True)
            lengths += [reply.completion_tokens] if reply.completion_tokens else []
    return lengths
