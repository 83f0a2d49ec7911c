"""Requests for tests that call the recorder itself."""

from mothman_eval.core.case import Case
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Request, Setup

KEY = "sk-test/0123456789+abcdef"


def requests(count, **parameters):
    setup = Setup(PromptSet("mine"), "scripted", parameters)
    return [Request(setup, Case(f"Q{n}", f"Q{n}", ("a", "b"), 0)) for n in range(count)]


def stored(cassettes):
    return "".join(path.read_text() for path in cassettes.folder.rglob("*.*") if path.is_file())


REQUESTS = requests(8)
