"""DSPy's MIPROv2, with an adapter that sends the same messages as every other method."""

from itertools import count
from typing import Any

import dspy
from dspy.adapters.base import prompt_to_openai_messages
from dspy.utils.exceptions import AdapterParseError

from race.entry import Entry
from race.task import INSTRUCTION, MOST_EXAMPLES, Prompt, Question

# Those of its "light" setting, with a minibatch that leaves the calls for ten trials or more.
CANDIDATES, MINIBATCH = 6, 25
_FEWEST_TRIALS = 10
_ENOUGH_OF_THE_BUDGET = 0.95


class _Adapter(dspy.ChatAdapter):  # type: ignore[misc]
    """A small model seldom writes DSPy's field markers, so a reply without them is taken whole."""

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._entry = entry

    def __call__(self, lm: Any, lm_kwargs: Any, signature: Any, demos: Any, inputs: Any) -> Any:
        entry = self._entry
        if "intent" in signature.output_fields:
            messages = entry.task.messages(_prompt(signature, demos), inputs["text"])
            return [{"intent": entry.ask(messages)}]
        text = entry.write(prompt_to_openai_messages(self.format(signature, demos, inputs)))
        try:
            return [self.parse(signature, text)]
        except AdapterParseError:
            return [dict.fromkeys(signature.output_fields, text.strip())]


def optimize(entry: Entry) -> Prompt:
    """It has no budget, so find the number of trials that uses ours. Only that run counts."""
    for trials in count(_FEWEST_TRIALS):
        entry.meter.reset()
        prompt = _compiled(entry, trials)
        if entry.meter.calls >= _ENOUGH_OF_THE_BUDGET * entry.budget or trials > entry.budget / 10:
            break
    return prompt


def _compiled(entry: Entry, trials: int) -> Prompt:
    def metric(example: Any, prediction: Any, trace: object = None) -> bool:
        return entry.task.is_right(Question(example.text, example.intent), prediction.intent)

    train, validation = (
        [dspy.Example(**each._asdict()).with_inputs("text") for each in side]
        for side in (entry.task.train, entry.task.validation)
    )
    dspy.configure(lm=dspy.LM(f"openai/{entry.model}", model_type="chat"), adapter=_Adapter(entry))
    optimizer = dspy.MIPROv2(
        metric,
        auto=None,
        num_candidates=CANDIDATES,
        max_labeled_demos=MOST_EXAMPLES,
        num_threads=1,
        seed=entry.seed,
    )
    program = optimizer.compile(
        dspy.Predict(dspy.Signature("text -> intent", INSTRUCTION)),
        trainset=train,
        valset=validation,
        num_trials=trials,
        minibatch_size=MINIBATCH,
        program_aware_proposer=False,  # the program is one call, with no code to describe
    )
    return _prompt(program.signature, program.demos)


def _prompt(signature: Any, demos: Any) -> Prompt:
    # A bootstrapped example holds the model's own reply.
    examples = [Question(d["text"], getattr(d["intent"], "text", d["intent"])) for d in demos]
    return Prompt(signature.instructions, examples)
