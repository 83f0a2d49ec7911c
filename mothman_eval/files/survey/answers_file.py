"""The small JSON file that the form saves."""

from mothman_eval.core.survey import ANSWERS_FORMAT, Person, Submission, question_hash
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.fields import Fields, check_distinct, each_record
from mothman_eval.files.json_values import parse_json
from mothman_eval.files.survey.matching import Matcher


def read_answers_files(text: str, file: str, matcher: Matcher) -> list[Submission]:
    """Several may have been joined into one."""
    value = parse_json(text, file)
    if isinstance(value, list):
        return [_submission(each, matcher) for each in each_record(value, file, "entry", "entries")]
    return [_submission(Fields(value, file), matcher)]


def _submission(top: Fields, matcher: Matcher) -> Submission:
    if "answers" not in top.record:
        if "results" in top.record:
            raise top.error("this is a saved run, not a survey. Runs go before --survey.")
        raise top.error("this is not a file that the form saved: it has no key answers.")
    top.check_format(ANSWERS_FORMAT)
    rows = list(each_record(top.record["answers"], top.place, "answer", "answers"))
    ids = [row.required("id") for row in rows]
    check_distinct(zip(ids, rows, strict=True), "Keep one.")
    strangers = [each for each in ids if each.casefold() not in matcher.by_id]
    if strangers:
        gone = f"{top.place}: not among the cases of {matcher.case_set.name}: {listed(strangers)}."
        if len(strangers) == len(ids):
            raise MothmanError(f"{gone} Name the survey's cases with --cases.")
        matcher.notes.append(f"{gone} Those answers are left out.")
    picks, skipped, reworded = {}, [], []
    for case_id, row in zip(ids, rows, strict=True):
        if not (case := matcher.by_id.get(case_id.casefold())):
            continue
        if answer := row.text("answer").strip():
            picks[case.id] = matcher.pick(case, answer, row.place)
        else:
            skipped.append(case.id)
        if row.text("question") not in ("", question_hash(case.question)):
            reworded.append(case.id)
    if reworded:
        matcher.note_reworded(top.place, reworded)
    signs = (Person("browser", token),) if (token := top.text("browser")) else ()
    return Submission(top.place, picks, tuple(skipped), signs, top.text("saved_at"))
