"""Tables 1 and 2, the audit and the gains of the paper, from its authors' published files."""

import argparse
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import mothman_eval as mothman
from paper import published, sections, sources

_DOWNLOADS = Path("cases", "official", "paper")
_REPLY = re.compile(r"^Model Answer \(\w+\): (.*?)\s*(?=^Question \d+: |\Z)", re.M | re.S)


def main() -> int:
    parser = argparse.ArgumentParser(prog="make paper", description=__doc__)
    parser.add_argument("--from", dest="folder", type=Path, help="read the files from this folder")
    parser.add_argument("--url", default=sources.URL, help="a mirror; the checksums still apply")
    flags = parser.parse_args()
    try:
        if not flags.folder:
            sources.download(flags.url, _DOWNLOADS)
        print("\n\n\n".join(results(sources.found_in(flags.folder or _DOWNLOADS))))
    except (mothman.MothmanError, OSError) as error:
        print(f"paper: {error}", file=sys.stderr)
        return 2
    return 0


def results(files: Mapping[sources.Source, Path]) -> Iterator[str]:
    cases = mothman.load_cases(files[sources.QUESTIONS], labels_as=0)
    replies = {time: replies_in(files[log], cases) for time, log in sources.LOGS.items()}
    logs = {time: mothman.score(cases, replies[time], name=time, first_label=0) for time in replies}

    logged = {name: row.log for name, row in published.TABLE_1.items() if row.log}
    runs = {
        name: mothman.score(cases, replies[log], first_label=0, entered=published.ENTERED.get(name))
        for name, log in logged.items()
    }
    runs[published.CONSENSUS] = mothman.score(cases, files[sources.CONSENSUS], first_label=0)
    yield sections.table_1(runs, {name: logs[log] for name, log in logged.items()})

    exports = [files[each] for each in sources.SURVEYS]
    three = mothman.score_survey(cases, exports, respondents=published.RESPONDENTS)
    yield sections.table_2(three.metrics)

    findings = mothman.audit(cases, [*logs.values(), mothman.score_survey(cases, exports).run])
    yield sections.audit({each.id: each.doubt for each in findings}, len(logs))
    yield sections.gains(runs)


def replies_in(log: Path, cases: mothman.CaseSet) -> dict[str, str]:
    """A log has no ids, and goes through the questions in their order."""
    found = _REPLY.findall(log.read_text("utf-8"))
    return {case.id: reply for case, reply in zip(cases, found, strict=True)}


if __name__ == "__main__":
    sys.exit(main())
