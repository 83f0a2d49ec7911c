import pytest

from mothman_eval.recording import rate_limiter
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.recorder import RecordingOptions, record
from support.recording import KEY, REQUESTS


@pytest.fixture
def cassettes(tmp_path):
    return Cassettes(tmp_path)


@pytest.fixture
def record_all(server, cassettes, monkeypatch):
    """Return a function that records calls, and returns the failures by case id."""
    monkeypatch.setattr(rate_limiter, "_FIRST_WAIT", 0.0001)
    # No certificate is needed, and every new client would parse the machine's whole bundle.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(cassettes.folder))

    def run(calls=REQUESTS, key=KEY, url=server.url, timeout=60, retries=2, **settings):
        endpoint = Endpoint(url, key, timeout=timeout)
        options = RecordingOptions(retries=retries, **settings)
        ended = {}
        record(calls, cassettes, lambda _: endpoint, options, lambda c, e: ended.update({c.id: e}))
        return {each.name: str(ended[each.id]) for each in calls if ended[each.id]}

    return run
