"""The authors' files, pinned by commit and by SHA-256."""

import hashlib
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from mothman_eval import MothmanError

COMMIT = "093432838c668bc9a7cd89ee77274605e07708f3"
URL = f"https://raw.githubusercontent.com/alvin-pc-chen/semeval_brainteaser/{COMMIT}"

_LARGEST = 2**20
_TIMEOUT_SECONDS = 60
_LOG_SUMS = {
    "01-30_18-17-18": "14adafbe3f0af12d7feb21471c5f9f02172ed50fdf7e174e0074a9f7e516014a",
    "01-30_19-22-56": "5dd6ae101854041c7c6159415fb49294a09fbd7699d6bbf576256c45efc6a12c",
    "02-18_03-05-38": "445dab8557f77f298f3fe40d1a917634f57bdd578fe739ea6e5f0af03c5e6676",
    "02-18_04-10-24": "3b55c8bf2ed359e55e5b90f2308f61e52ee76d536e89d2566dbe5fbf5ab5ca46",
    "02-18_04-42-41": "767301aa03c91341a61f531364a9be0d536bd7c41240be3384415d2d5bf7717c",
    "02-18_05-48-54_mistake": "60d7524a4fa5b52cf721670c65402140e6f60ee3d6d0d98a8ea54466de685461",
    "02-18_06-16-53_mistake": "f81110b7ca9268e4ada26ddb996f4e4891a053728920fcd48627f0528dab7451",
    "02-19_02-51-20": "9e066f50787acbb975dcbb439c992bc06708f9c6b924f4d97633e77e23387139",
    "02-19_03-10-19": "1514ff48aa14b25540bd742b5050ff2bade1926c285b0f0fff1944a918d106e3",
    "02-19_04-57-21": "c3381e40be6b087c7a67e8938a156f3640bd0e10b00387b03fa059e2c7dfc802",
    "02-19_07-39-21": "51a8d9f99e378602dabd206136a4cec5782ac4422d0bbccf5e4a5c0385828755",
}
_SURVEY_SUMS = {
    "base": "34b6a294215ad9a25b8caf9bab3ea4bff63607759bc2ba3341e41b5517248cca",
    "sr": "8c46652abe14b025375591a029cb61fdffd61234231ba4abf7ec0538e5e6092b",
    "cr": "1e783dcc3d8f8e4b14171a2a35a8b66f3d63c7935932d59b7632f7cf2748b4aa",
}


class Source(NamedTuple):
    path: str
    """In the authors' repository."""
    local_path: str
    sha256: str


QUESTIONS = Source(
    "data/SP/SP_test_clean.json",
    "SP_test_clean.json",
    "5d121b8a55652d714fc473473b49c7d5f77624f2ce98a0feed6cccbda1c36e24",
)
CONSENSUS = Source(
    "human_score/answer_sen.txt",
    "surveys/consensus_answer_sen.txt",
    "a5befc4b09b5dec8005bde336e6490d28ce5097b7fa19c169c04ea0d3aef39eb",
)
SURVEYS = [
    Source(f"human_score/quiz_sp_{variant}_mc.tsv", f"surveys/{variant}.tsv", sha256)
    for variant, sha256 in _SURVEY_SUMS.items()
]
LOGS = {
    time: Source(f"testing/test_logs/{name}", f"logs/{name}", sha256)
    for time, sha256 in _LOG_SUMS.items()
    for name in [f"gpt-4_eval_2024-{time}.log"]
}
SOURCES = [QUESTIONS, CONSENSUS, *SURVEYS, *LOGS.values()]


def found_in(folder: Path) -> dict[Source, Path]:
    """The folder is laid out as a download is, or is a clone of the authors' repository."""
    found = {}
    for source in SOURCES:
        places = folder / source.local_path, folder / source.path
        if not (path := next(filter(Path.is_file, places), None)):
            raise MothmanError(f"{folder} has neither {source.local_path} nor {source.path}.")
        _check(path.read_bytes(), source, str(path))
        found[source] = path
    return found


def download(url: str, folder: Path) -> None:
    """Only what the folder lacks. The files quote BrainTeaser, so git is told to ignore them."""
    for source in SOURCES:
        path, address = folder / source.local_path, f"{url.rstrip('/')}/{source.path}"
        if path.is_file() and _sum(path.read_bytes()) == source.sha256:
            continue
        try:
            with urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response:
                data = response.read(_LARGEST)
        except (OSError, ValueError, HTTPException) as error:
            raise MothmanError(
                f"Cannot download {address}: {error}. If you have the files, name their folder: "
                'make paper ARGS="--from FOLDER"'
            ) from error
        _check(data, source, address)
        path.parent.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
        path.write_bytes(data)


def _check(data: bytes, source: Source, place: str) -> None:
    if _sum(data) != source.sha256:
        raise MothmanError(
            f"The checksum of {place} is not {source.sha256}, so it is not the authors' file. "
            f"Take it from commit {COMMIT}, with its line ends unchanged."
        )


def _sum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
