"""The data for the page's script: each question, with every run's answers to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mothman_eval.analyze import Diagnosis
from mothman_eval.analyze.failures import FAILURE_KINDS
from mothman_eval.brainteaser import TITLES, group_and_variant, group_name
from mothman_eval.core import Item, Result, Run, text_of
from mothman_eval.datasets.case import MOST_CHOICES, Case, first_label_of, label_texts
from mothman_eval.gate.comparison import NOT_KEPT
from mothman_eval.report import Report
from mothman_eval.terminal import money


class Questions:
    """A question has one card, whatever its label in each run. The card has the newest label."""

    def __init__(self, report: Report, diagnoses: Sequence[Diagnosis]) -> None:
        self._report = report
        self._runs = runs = [*report.runs, *(each.before for each in report.with_baselines)]
        self._kinds = {id(f.result): f.kinds for found in diagnoses for f in found.failures}
        # A question without its choices goes on the card that has them.
        self._unjudged = _unjudged_cases(runs) if any(run.judge for run in runs) else {}
        self._cards: list[dict[str, Any]] = []
        self._known: dict[object, tuple[int, Item]] = {}
        # By the identity of each result's case, which is far quicker to look up than its content.
        self._card_numbers: dict[int, str] = {}
        self._turns: dict[tuple[str, str], int] = {}
        self._links = 0
        reported = len(report.runs)
        for number in (*reversed(range(reported)), *range(reported, len(runs))):
            for result in runs[number].results:
                self._add(result, number)

    @property
    def data(self) -> dict[str, Any]:
        names = [run.name for run in self._runs]
        return {
            "runs": [
                {"name": run.name, "labels": label_texts(MOST_CHOICES, first_label_of(run))}
                for run in self._runs
            ],
            "pairs": [
                [names.index(run.name) for run in (each.before, each.after)]
                for each in self._report.all_comparisons
            ],
            "kinds": FAILURE_KINDS,
            "turns": list(self._turns),
            "questions": self._cards,
        }

    def link(self, title: str, cases: Iterable[Item], run: Run[Any] | None) -> dict[str, object]:
        """Return the attributes of a link that lists these questions, with this run's replies."""
        self._links += 1
        found = [self._card_numbers.get(id(case)) or self._card_number(case) for case in cases]
        return {
            "href": f"#questions?only={self._links}",
            "data-only": self._links,
            "data-title": title,
            "data-run": next((n for n, each in enumerate(self._runs) if each is run), None),
            "data-questions": ",".join(dict.fromkeys(filter(None, found))),
        }

    def _card_number(self, case: Item) -> str | None:
        known = self._known.get(self._shown_as(case).as_asked)
        return str(known[0]) if known else None

    def _shown_as(self, case: Item) -> Item:
        alike = self._unjudged.get(case.id.casefold(), ()) if case.is_judged else ()
        return next(filter(case.is_same_question, alike), case)

    def _add(self, result: Result[Any], run: int) -> None:
        case = self._shown_as(result.case)
        if (key := case.as_asked) not in self._known:
            self._known[key] = len(self._cards), case
            self._cards.append(_question(case) | {"answers": [[] for _ in self._runs]})
        place, newest = self._known[key]
        self._card_numbers[id(result.case)] = str(place)
        answer = self._answer(result)
        if case.answer_key != newest.answer_key:
            meaning = "none" if case.expected is None else case.meaning_of(case.expected)
            answer["expected"] = meaning or text_of(case.answer_key)
        self._cards[place]["answers"][run].append(answer)

    def _answer(self, result: Result[Any]) -> dict[str, Any]:
        # Split the reply here, because the script would count the span in UTF-16 units.
        text, (start, end) = result.text, result.score.span or (0, 0)
        is_kept = result.reply and result.reply is not NOT_KEPT
        said = [each.reply for each in result.exchanges if each.reply is not None]
        optional = {
            "said": said if [each.strip() for each in said] != [text.strip()] else None,
            "calls": [self._call(e.request, e.reply) for e in result.exchanges if e.request],
            "reply": is_kept and [text[:start].lstrip(), text[start:end], text[end:].rstrip()],
            "reason": result.score.reason or result.error,
            "judged": result.case.is_judged,
            "entered": result.score.entered,
            "order": isinstance(result.case, Case) and result.case.order,
            "kinds": self._kinds.get(id(result)),
            "cost": result.expense.dollars and money(result.expense.dollars),
            "seconds": round(result.expense.seconds or 0, 1),
        }
        present = {key: value for key, value in optional.items() if value}
        is_choice = isinstance(result.case, Case) or result.predicted is None
        predicted = result.predicted if is_choice else text_of(result.predicted)
        return {"status": result.status, "predicted": predicted, **present}

    def _call(self, request: Mapping[str, Any], reply: str | None) -> list[int]:
        """Return a call's turns by number, since most of them repeat in every call."""
        turns = *_turns_of(request), ("reply", reply or "")
        return [self._turns.setdefault(each, len(self._turns)) for each in turns]


def _turns_of(request: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if instructions := request.get("instructions"):
        yield "instructions", text_of(instructions)
    sent = request.get("messages") or request.get("input") or []
    for each in sent if isinstance(sent, list) else [sent]:
        turn = each if isinstance(each, Mapping) else {"content": each}
        yield text_of(turn.get("role", "input")), text_of(turn.get("content") or turn)


def _unjudged_cases(runs: Sequence[Run[Any]]) -> dict[str, list[Item]]:
    """List the cases of the runs that have no judge, by id."""
    found = defaultdict(list)
    for result in (result for run in runs if not run.judge for result in run.results):
        found[result.case.id.casefold()].append(result.case)
    return found


def _question(item: Item) -> dict[str, Any]:
    data = {"id": item.id, "text": item.text, "label": item.expected, "tags": dict(item.tags)}
    if not isinstance(item, Case):
        shown = {**item.context, "Expected": item.expected, "Also right": item.aliases or None}
        lines = [
            f"{name}: {text_of(value)}"
            for name, value in shown.items()
            if text_of(value) and name.lower() not in (*item.tags, "id")
        ]
        classed = {"class": item.expected} if getattr(item, "labels", ()) else {}
        own_group, variant = group_and_variant(item.id)
        is_variant = own_group == item.group
        group, title = (group_name(item.id), TITLES[variant]) if is_variant else (item.id, "Base")
        return data | {"group": group, "variant": title, "choices": [], "details": lines, **classed}
    group = group_name(item.id) if item.has_variants else item.id
    return data | {"group": group, "variant": TITLES[item.variant], "choices": item.choices}
