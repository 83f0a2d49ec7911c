"""Submit a batch exactly once, and follow it, whatever request or run is cut short."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import sleep, time
from typing import Any, TypeVar

from openai.types import Batch

from mothman_eval.core import digest
from mothman_eval.errors import MothmanError
from mothman_eval.recording.batch.pending import PendingBatch
from mothman_eval.recording.batch.service import BatchService, Declined
from mothman_eval.recording.failures import TransientError
from mothman_eval.recording.rate_limiter import LONGEST_WAIT, backoff
from mothman_eval.storage import display_path

T = TypeVar("T")
TOO_LARGE = re.compile(
    r"token.limit.exceeded|enqueued token|too.large|too.many.(requests in|tasks|lines)"
    r"|(request|size|line).limit.exceeded|maximum.{0,20}(size|requests)"
)
# The server may take this long to list a batch whose creation got no answer.
_SECONDS_TO_APPEAR = 10


class TooLarge(MothmanError):
    """The server has refused a batch for its size, and has billed nothing."""


@dataclass(frozen=True)
class BatchTracker:
    service: BatchService
    retries: int

    @property
    def server(self) -> str:
        return digest(self.service.endpoint.address)[:12]

    def submit(self, batch: PendingBatch) -> None:
        is_unsure = False

        def create() -> str:
            nonlocal is_unsure
            # A request that got no answer may have made the batch all the same.
            if is_unsure and (found := self._find(batch)):
                return found
            batch.save()
            is_unsure = True
            try:
                return self.service.create(batch.file_id, batch.calls[0].path)
            except Declined:
                is_unsure = False
                raise

        try:
            batch.file_id = self._with_retries(partial(self.service.upload, batch.by_custom_id))
            batch.batch_id = self._with_retries(create)
        except Declined as error:
            if is_unsure:
                raise _kept(error, batch) from None
            batch.remove()
            if error.response.status == 413 or TOO_LARGE.search(error.response.details):
                raise TooLarge(str(error).rstrip(".")) from None
            hint = " If it has no Batch API, record without batch."
            raise MothmanError(f"{error}{hint * (error.response.status in (404, 405))}") from None
        batch.save()

    def was_submitted(self, batch: PendingBatch) -> bool:
        """Find out whether a run that was killed on submitting this batch got that far."""
        if not batch.batch_id:
            batch.batch_id = self._about(batch, partial(self._find, batch))
            if batch.batch_id:
                batch.save()
            else:
                batch.remove()
        return bool(batch.batch_id)

    def state_of(self, batch: PendingBatch) -> Batch:
        return self._about(batch, partial(self.service.retrieve, batch.batch_id))

    def results_of(self, batch: PendingBatch, state: Batch) -> list[dict[str, Any]]:
        if state.request_counts and state.request_counts.completed and not state.output_file_id:
            raise _kept(MothmanError(f"Batch {batch.batch_id} has no file of results yet."), batch)
        files = filter(None, (state.output_file_id, state.error_file_id))
        found = (self._about(batch, partial(self.service.output_lines, each)) for each in files)
        return [line for lines in found for line in lines]

    def _find(self, batch: PendingBatch) -> str:
        age = max(time() - batch.path.stat().st_mtime, 0)
        for _ in range(math.ceil(_SECONDS_TO_APPEAR - age)):
            if found := self.service.find(batch.file_id):
                return found
            sleep(1)
        return self.service.find(batch.file_id)

    def _about(self, batch: PendingBatch, request: Callable[[], T]) -> T:
        try:
            return self._with_retries(request)
        except MothmanError as error:
            raise _kept(error, batch) from None

    def _with_retries(self, request: Callable[[], T]) -> T:
        retried = 0
        while True:
            try:
                return request()
            except TransientError as error:
                if retried == self.retries:
                    raise MothmanError(f"The Batch API failed: {str(error).rstrip('.')}.") from None
                sleep(min(backoff(retried) if error.wait is None else error.wait, LONGEST_WAIT))
                retried += 1


def _kept(error: MothmanError, batch: PendingBatch) -> MothmanError:
    return MothmanError(
        f"{error} Run again to pick the batch up, with the key and the address that submitted it. "
        f"To give it up, though it may be paid for, delete {display_path(batch.path)}."
    )
