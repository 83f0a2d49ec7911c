import pytest

from mothman_eval.model import pace
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.model.endpoint import Endpoint
from mothman_eval.model.recorder import Rules, record
from support.recording import KEY, REQUESTS


@pytest.fixture
def cassettes(tmp_path):
    return Cassettes(tmp_path)


@pytest.fixture
def record_all(server, cassettes, monkeypatch):
    """Returns the failures by case id."""
    monkeypatch.setattr(pace, "_FIRST_WAIT", 0.0001)
    # No certificate is needed, and every new client would parse the machine's whole bundle.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(cassettes.folder))

    def run(requests=REQUESTS, key=KEY, url=server.url, timeout=60, retries=2, **rules):
        endpoint, rules = Endpoint(url, key, timeout=timeout), Rules(retries=retries, **rules)
        failures = record(requests, cassettes, endpoint, rules, lambda *counts: None)
        return {
            each.case.id: str(failures[each.call]) for each in requests if each.call in failures
        }

    return run
