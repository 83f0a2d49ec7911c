"""A report in GitHub's Markdown. Text from users and models stands in code spans, where it can
be no markup, link or mention."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mothman_eval.errors import listed
from mothman_eval.gate.comparison import Comparison, Pair, run_changes
from mothman_eval.report import Report, costs, overlap, phrases
from mothman_eval.report.breakdown import breakdown_tables
from mothman_eval.report.quotes import both_answers
from mothman_eval.report.scores import report_notes, score_cells, subject
from mothman_eval.report.word_diff import change_sentence, marked_edits
from mothman_eval.terminal import MOST_IDS, excerpt, one_line

# A pull request's comment holds 65,536 characters, which these keep a usual report within.
_MOST_QUOTED = 10
_MOST_COMPARISONS_QUOTED = 2
_MOST_EDITS = 10
_LONGEST_TEXT = 240
_PLAIN_WORD = re.compile(
    r"""->|<0\.0001|(?!.*(?:www\.|gh-\d))[("]?[+-]?(?:Base&SR|[^\W_]+(?:[-_.,'/][^\W_]+)*)%?[)"]?[.,:;]?""",
    re.IGNORECASE,
)


def markdown_report(report: Report) -> str:
    blocks = [f"## mothman: {_text(subject(report.runs))}"]
    gates = (phrases.verdict_line(name, verdict) for name, verdict in report.verdicts.items())
    since = report.since.lines if report.since else ()
    blocks += [_bullets(map(_text, (*gates, *since))), _table(*score_cells(report.runs, "Run"))]
    if rows := costs.cost_rows(report, report.runs):
        blocks.append(_table(costs.HEADERS, rows))
    notes = (*costs.cost_lines(report.runs, bool(rows)), *report_notes(report.runs))
    blocks.append(_bullets(map(_text, notes)))
    for run in report.runs:
        if tables := [_table(each.headers, each.rows) for each in breakdown_tables(run)]:
            blocks.append(
                _folded("Classes and slices", [f"Of {_code(run.name)}:\n", "\n\n".join(tables)])
            )
    if overlaps := report.overlaps:
        blocks += [_table(overlap.HEADERS, overlap.rows(overlaps)), overlap.MEANING]
        blocks.append(_bullets(map(_text, overlap.only_people_lines(overlaps))))
    comparisons = report.all_comparisons
    for number, comparison in enumerate(comparisons):
        blocks += _comparison(comparison, quotes=number < _MOST_COMPARISONS_QUOTED)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _comparison(comparison: Comparison, quotes: bool) -> Iterator[str]:
    yield f"### {_text(phrases.headline(comparison))}"
    yield _bullets(map(_text, phrases.notices(comparison)))
    if (diffs := comparison.diffs).metrics:
        yield _table(["Metric", *phrases.DIFF_HEADERS], phrases.diff_rows(diffs))
        yield _text(" ".join(phrases.remarks(diffs)))
    yield _text(" ".join(costs.expense_changes(comparison)))
    if comparison.has_people_and_model:
        return
    if comparison.pairs:
        yield _folded("What differs", _differs(comparison))
    for title, pairs in phrases.flips(comparison):
        yield _folded(title, _flipped(pairs, comparison, _MOST_QUOTED if quotes else 0))


def _differs(comparison: Comparison) -> Iterator[str]:
    differences = run_changes(comparison)
    for change in differences.changes:
        yield f"- {_text(change_sentence(change))}"
        yield from (f"  - {_code(edit)}" for edit in marked_edits(change, _MOST_EDITS))
    yield from (f"- {_text(line)}" for line in phrases.difference_lines(differences))


def _flipped(pairs: Sequence[Pair], comparison: Comparison, most: int) -> Iterator[str]:
    for pair in pairs[:most]:
        yield f"- {_code(pair.case.id)}: {_code(excerpt(pair.case.text, _LONGEST_TEXT))}"
        for side, (outcome, reply) in both_answers(pair, comparison).items():
            quote = (
                f": {_code(excerpt(reply, _LONGEST_TEXT) or '(empty)')}"
                if reply is not None
                else ""
            )
            yield f"  - {side}, {_text(outcome)}{quote}"
    if rest := [_code(pair.case.id) for pair in pairs[most:]]:
        yield f"- {listed(rest, MOST_IDS)}"


def _folded(title: str, lines: Iterable[str]) -> str:
    return "\n".join([f"<details><summary>{title}</summary>", "", *lines, "", "</details>"])


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [[_text(cell).replace("|", "\\|") for cell in row] for row in (headers, *rows)]
    cells.insert(1, [":--", *["--:"] * (len(headers) - 1)])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _text(sentence: str) -> str:
    """Escape a sentence: ordinary words stay, and any other becomes a code span."""
    found = one_line(sentence).split()
    return " ".join(word if _PLAIN_WORD.fullmatch(word) else _code_word(word) for word in found)


def _code_word(word: str) -> str:
    """Put a word in a code span, without its punctuation, so that a flag can be copied."""
    return _code(word[:-1]) + word[-1] if word[1:].endswith((".", ",", ";")) else _code(word)


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    margin = " " if "`" in text else ""
    return f"{fence}{margin}{one_line(text)}{margin}{fence}"
