"""Every setting, defined once for pytest, the command line and pyproject.toml.

Each pytest run imports this module, so it holds plain data and imports next to nothing.
"""

from typing import Any, NamedTuple

SAMPLE_MODEL = "smollm3-3b-q4_0"
TIMEOUT = 600
KEY_VARIABLE = "OPENAI_API_KEY"
# Other plugins own --model, --base-url and --record-mode.
PYTEST_PREFIX = "--mothman-"
REPORT_FORMATS = ("html", "markdown", "csv", "latex")
SCORERS = ("choice", "label", "number", "text", "contains", "json", "judge")
DEFAULT_JUDGE = "default-judge"
ROLES = ("id", "question", "context", "choices", "expected", "group")
TABLE_SETTINGS = ("cases", "labels-as", "scorer", "column", "whole-questions")
REPLAY_SETTINGS = (
    *(*TABLE_SETTINGS, "judge", "model", "param", "api"),
    *("prices", "cassettes", "repeats", "shuffle", "sample"),
)
SERVER_SETTINGS = (
    *("base-url", "key-variable", "concurrency", "timeout", "retries"),
    *("max-calls", "prices", "max-cost"),
)
WRITER_SETTINGS = ("writer-model", "writer-base-url", "writer-key-variable", "writer-param")
RUN_SETTINGS = ("entered", "set-aside", "slice", *REPLAY_SETTINGS)
REPORT_SETTINGS = (*REPORT_FORMATS, "github-summary")
GATE_SETTINGS = ("gate", "max-drop", "fail-under", "ci")
# These are about a whole command, so one prompt set cannot have its own.
COMMAND_SETTINGS = ("save", "compare", "since", "max-calls", "max-cost", *REPORT_SETTINGS)
NEEDING_A_PROMPT_SET = (*GATE_SETTINGS, "since")


class Option(NamedTuple):
    name: str
    metavar: str
    help: str
    default: str | None = None
    repeatable: bool = False
    is_for_pytest: bool = True
    is_flag_only: bool = False
    """Refused in pyproject.toml, where it would cause paid calls, runs or partial runs unasked."""

    @property
    def is_switch(self) -> bool:
        return not self.metavar

    @property
    def pytest_flag(self) -> str:
        return "--prompt-set" if self.name == "prompt-set" else PYTEST_PREFIX + self.name

    def flag(self, for_pytest: bool) -> str:
        return self.pytest_flag if for_pytest else f"--{self.name}"

    @property
    def dest(self) -> str:
        return f"mothman_{self.name.replace('-', '_')}"

    def argparse_keywords(self) -> dict[str, Any]:
        """Return add_argument's keywords, with no default, so that pyproject.toml can apply."""
        if self.is_switch:
            return {"dest": self.dest, "action": "store_const", "const": "true", "help": self.help}
        return {
            "dest": self.dest,
            "metavar": self.metavar,
            "action": "append" if self.repeatable else "store",
            "help": self.help + (f" (default: {self.default})" if self.default else ""),
        }


def flag_name(typed: str) -> str:
    """Return the setting's name for a typed flag, without the dashes or pytest's prefix."""
    return typed.replace("_", "-").removeprefix(PYTEST_PREFIX).removeprefix("--")


OPTIONS = {
    option.name: option
    for option in (
        Option(
            "prompt-set",
            "NAME|PATH",
            "evaluate this prompt set; repeatable, and 'all' takes every set",
            repeatable=True,
            is_flag_only=True,
        ),
        Option("cases", "NAME|PATH", "the questions", "sample"),
        Option(
            "scorer",
            "NAME|MODULE:FUNCTION",
            f"how a reply is scored: {', '.join(SCORERS)}, or your own function",
            "choice",
        ),
        Option(
            "judge",
            "NAME|PATH",
            "the prompt set that gives the judge scorer's verdicts, also as NAME@MODEL",
            DEFAULT_JUDGE,
        ),
        Option(
            "column",
            "ROLE=COLUMN",
            f"the table's column for a role ({', '.join(ROLES)}); repeatable",
            repeatable=True,
        ),
        Option(
            "slice",
            "COLUMN",
            "also score, compare and gate each value of this column; repeatable",
            repeatable=True,
        ),
        Option(
            "labels-as",
            "0|1|A|text",
            "how the cases file gives its right answers, where that is unclear: "
            "counted from 0 or 1, as letters, or as the choice's text",
        ),
        Option(
            "whole-questions",
            "",
            "keep the line breaks, context and every choice of multiple-choice questions, "
            "also where that changes the requests",
        ),
        Option("entered", "FILE", "the labels entered with mothman review", "entered-labels.yaml"),
        Option(
            "set-aside", "FILE", "the questions to give scores without as well", "set-aside.yaml"
        ),
        Option("model", "MODEL", "the model's name on the server", SAMPLE_MODEL),
        Option("models", "A,B", "run every prompt set on each of these models", repeatable=True),
        Option("base-url", "URL", "the server to record from, instead of OPENAI_BASE_URL"),
        Option("key-variable", "NAME", "the environment variable with its key", KEY_VARIABLE),
        Option("api", "chat|responses", "call chat completions, or the Responses API", "chat"),
        Option(
            "servers",
            "MODEL=JSON",
            "one model's own base-url, key-variable, api, param and drop-param; repeatable",
            repeatable=True,
        ),
        Option(
            "prices",
            "MODEL=JSON",
            "a model's input, output and cached prices, in dollars a million tokens; repeatable",
            repeatable=True,
        ),
        Option(
            "param",
            "KEY=VALUE",
            "a request parameter, such as temperature=0; repeatable",
            repeatable=True,
        ),
        Option(
            "writer-model",
            "MODEL",
            "the model that writes reasoning and instructions (default: --model)",
            is_for_pytest=False,
        ),
        Option("writer-base-url", "URL", "its server (default: --base-url)", is_for_pytest=False),
        Option(
            "writer-key-variable",
            "NAME",
            "the environment variable with its key",
            is_for_pytest=False,
        ),
        Option(
            "writer-param",
            "KEY=VALUE",
            "its parameters; repeatable (default: --param, unless it is another model)",
            repeatable=True,
            is_for_pytest=False,
        ),
        Option(
            "record",
            "none|missing|all",
            "which replies to get from the server",
            "none",
            is_flag_only=True,
        ),
        Option("cassettes", "DIR", "where recorded replies are kept", "cassettes"),
        Option("baselines", "DIR", "where accepted runs are kept", "baselines"),
        Option("concurrency", "N", "requests in flight while recording", "4"),
        Option("timeout", "SECONDS", "how long a server may stay silent in a call", str(TIMEOUT)),
        Option("retries", "N", "further attempts after a server error or a time-out", "3"),
        Option("max-calls", "N", "send no more calls than this, retries included"),
        Option("max-cost", "DOLLARS", "stop a recording before it costs more than this"),
        Option("batch", "", "record through the Batch API: at half price, within a day"),
        Option("stop-early", "", "stop recording, and fail, once the change is surely worse"),
        Option("dry-run", "", "say what a recording would cost, and stop", is_flag_only=True),
        Option("repeats", "N", "separate replies to each question, which are averaged", "1"),
        Option("shuffle", "SEED", "reorder each question's choices by this number"),
        Option("sample", "N", "try only this many groups, as a partial run", is_flag_only=True),
        Option(
            "shard",
            "I/N",
            "run the Ith of N parts, split by groups, and leave the gate out",
            is_flag_only=True,
        ),
        Option("save", "RUN.json", "write the run to this file"),
        Option("compare", "RUN.json|NAME", "diff against a saved run or another prompt set"),
        Option("html", "FILE", "write a report as one self-contained page"),
        Option("markdown", "FILE", "write a report for a pull request"),
        Option("csv", "FILE", "write the scores and diffs for a spreadsheet"),
        Option("latex", "FILE", "write the scores and diffs as booktabs tables"),
        Option("github-summary", "", "add the Markdown report to GITHUB_STEP_SUMMARY"),
        Option(
            "gate",
            "drop|significant|no-worse|exact",
            "fail on any drop in a metric, on a drop beyond noise, unless a drop beyond max-drop "
            "is ruled out, or on any changed answer",
            "drop",
        ),
        Option(
            "max-drop",
            "[METRIC:]POINTS",
            "tolerate a drop of this size, in every metric or in one; repeatable",
            repeatable=True,
        ),
        Option(
            "fail-under",
            "[METRIC:]PERCENT",
            "fail when Overall, or the named metric, is below this; repeatable",
            repeatable=True,
        ),
        Option(
            "ci",
            "",
            "demand a verdict from the project's gate, so that a missing baseline fails",
            is_flag_only=True,
        ),
        Option(
            "since",
            "REF",
            "also show the change against the baselines at the merge base with this git ref",
        ),
    )
}
