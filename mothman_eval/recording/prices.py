"""What a call costs: by the project's own prices, or else by genai-prices.

- `cached` and `cache-write` default to `input`. Reasoning counts as output. A batch costs half of
  your own price.
- The library's price is that of the server's provider. At an address that it does not know, it goes
  by the model's name, or else by the name in the response. A name with a tag, as Ollama's have,
  gets no price.
- If one reply has no price or no token counts, the cost is unknown. A stream has counts only if the
  app asks for them.
- Only the tokens of stored replies count. Failed attempts, a rejected prompt and a provider's tools
  are left out. A scorer's own calls are in the cost, and not in the cost per 1,000.
- A cassette keeps the library's price of the day when it was recorded. One with no price is looked
  up in each replay, which takes about 0.3 seconds, and 0.25 ms a reply. A saved run keeps its
  costs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from mothman_eval.config.models import Rates
from mothman_eval.core import Call, Expense, Receipt, Reply, Request, known_sum
from mothman_eval.options import SAMPLE_MODEL

_BATCH_SHARE = 0.5
_DECIMALS = 12
Answered = tuple[str, Reply]
"""A model's name, and its reply."""


class Tokens(NamedTuple):
    """What a call is billed for. The input includes what was read from, or written to, a cache."""

    input: int
    output: int
    cached: int = 0
    cache_write: int = 0

    @classmethod
    def of(cls, reply: Reply) -> "Tokens | None":
        if reply.prompt_tokens is None or reply.completion_tokens is None:
            return None
        cached = min(reply.cached_tokens, reply.prompt_tokens)
        written = min(reply.cache_write_tokens, reply.prompt_tokens - cached)
        return cls(reply.prompt_tokens, reply.completion_tokens, cached, written)


@dataclass(frozen=True)
class Prices:
    """Prices calls in dollars. None means that the price or the tokens are unknown."""

    own: Mapping[str, Rates] = field(default_factory=dict)

    def expense_of(self, own: Sequence[Answered], scorers: Sequence[Answered] = ()) -> Expense:
        """Add up the calls of one question: the task's own, and its scorer's."""
        receipts = [reply.receipt or Receipt() for _, reply in own]
        answered = [*own, *scorers]
        dollars = [self.of_reply(*each) for each in answered]
        return Expense(
            known_sum(dollars[: len(own)]),
            known_sum(each.seconds for each in receipts) if own else None,
            known_sum(dollars[len(own) :]),
            any(each.is_batch for each in receipts),
            tuple(each[0] for each, cost in zip(answered, dollars, strict=True) if cost is None),
        )

    def of_reply(self, model: str, reply: Reply) -> float | None:
        """Price a recorded reply. Its cassette has the list price, so few replays look one up."""
        receipt = reply.receipt
        if receipt and model not in self.own:
            return receipt.list_price
        if tokens := Tokens.of(reply):
            return self._of_tokens(model, tokens, is_batch=bool(receipt and receipt.is_batch))
        return 0.0 if self.is_free(model) else None

    def of_call(self, call: Call, tokens: Tokens, address: str, is_batch: bool) -> float | None:
        """Price a call that is yet to be sent, if it takes these tokens."""
        request = call.prompt.body if isinstance(call.prompt, Request) else call.setup.parameters
        tier = str(request.get("service_tier") or "")
        return self._of_tokens(call.model, tokens, address, is_batch, tier)

    def _of_tokens(
        self, model: str, tokens: Tokens, address: str = "", is_batch: bool = False, tier: str = ""
    ) -> float | None:
        if not (rates := self.own.get(model)):
            return list_price(model, tokens, address, is_batch, tier)
        counts = tokens._replace(input=tokens.input - tokens.cached - tokens.cache_write)
        dollars = sum(count * rate for count, rate in zip(counts, rates, strict=True)) / 1e6
        return dollars * _BATCH_SHARE if is_batch else dollars

    def is_free(self, model: str) -> bool:
        return model in self.own and not any(self.own[model])


def list_price(
    model: str, tokens: Tokens, address: str = "", is_batch: bool = False, tier: str = ""
) -> float | None:
    """Look a call up in genai-prices, which works offline. `tier` is the service tier."""
    if not (seller := _seller_of(model, address)):
        return None
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cached,
        cache_write_tokens=tokens.cache_write,
    )
    context = {"processing": "batch"} if is_batch else {"service_tier": tier} if tier else None
    # Some prices go by the hour, and an old cassette should cost the same all day.
    when = datetime.now(UTC) if address else datetime.now(UTC).replace(hour=12, minute=0)
    try:
        price = calc_price(
            usage, model, provider_id=seller, genai_request_timestamp=when, price_context=context
        )
    except ValueError:
        return None
    return round(float(price.total_price), _DECIMALS)


@lru_cache
def _seller_of(model: str, address: str) -> str | None:
    """Find whose prices apply: by the address if that is known, or else by the model's name."""
    if model == SAMPLE_MODEL:  # it has no price, and the import would slow the sample's replay
        return None
    from genai_prices.data_snapshot import get_snapshot

    table = get_snapshot()
    try:
        seller = table.find_provider(None, None, address).id
    except LookupError:
        if ":" in model and not model.startswith("ft:"):  # a tag of Ollama's, so a local copy
            return None
        seller = "litellm"  # which also takes names such as openai/MODEL
    try:
        _, found = table.find_provider_model(model, None, seller, None)
    except LookupError:
        return None
    # An entry with no prices would otherwise come out as free.
    is_priced = any(vars(found.get_prices(datetime.now(UTC))).values()) or model.endswith(":free")
    return seller if is_priced else None
