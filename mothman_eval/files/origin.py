"""Where this copy of mothman-eval came from, so that CI can install the same one."""

import filecmp
import json
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from mothman_eval.files.git import git

DISTRIBUTION = "mothman-eval"

_PACKAGE = Path(__file__).parents[1]


class Origin(NamedTuple):
    address: str
    commit: str | None

    @property
    def requirement(self) -> str:
        return f"git+{self.address}@{self.commit}" if self.commit else self.address


def origin() -> Origin | None:
    """None where only this machine has it. Its bare name could fetch a stranger's package."""
    try:
        record = json.loads(distribution(DISTRIBUTION).read_text("direct_url.json") or "")
    except (PackageNotFoundError, ValueError):
        return None
    url, commit = record["url"], record.get("vcs_info", {}).get("commit_id")
    if url.startswith("file:") and "archive_info" not in record:
        clone = Path(url2pathname(urlsplit(url).path))
        url, commit = git(clone, "remote", "get-url", "origin"), commit or _installed_head(clone)
        if not (commit and git(clone, "branch", "--remotes", "--contains", commit, "origin/*")):
            return None
    parts = urlsplit(url)
    if parts.scheme != "https" or parts.query or "subdirectory" in record:
        return None
    host = parts.netloc.rpartition("@")[2]  # a login is a secret
    return Origin(f"https://{host}{parts.path}", commit)


def _installed_head(clone: Path) -> str | None:
    """A clone may have been edited or moved on since it was installed."""
    source = clone / _PACKAGE.name
    modules = [str(path.relative_to(_PACKAGE)) for path in _PACKAGE.rglob("*.py")]
    same, *_ = filecmp.cmpfiles(_PACKAGE, source, modules, shallow=False)
    is_edited = git(clone, "status", "--porcelain", _PACKAGE.name)
    if same != modules or is_edited or not (clone / ".git").exists():
        return None
    return git(clone, "rev-parse", "HEAD")
