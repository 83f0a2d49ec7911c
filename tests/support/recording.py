"""Requests for tests that call the recorder itself."""

from mothman_eval.core import Setup
from mothman_eval.datasets.case import Case
from mothman_eval.tasks.paper import PromptSet, question_call

KEY = "sk-test/0123456789+abcdef"


def requests(count, **parameters):
    setup = Setup(PromptSet("mine"), "scripted", parameters)
    return [question_call(setup, Case(f"Q{n}", f"Q{n}", ("a", "b"), 0)) for n in range(count)]


def stored(cassettes):
    return "".join(path.read_text() for path in cassettes.folder.rglob("*.*") if path.is_file())


REQUESTS = requests(8)
