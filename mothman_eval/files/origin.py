"""Where this copy of mothman-eval came from, so that CI can install the same one."""

import json
import subprocess
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

DISTRIBUTION = "mothman-eval"


def requirement() -> str | None:
    """None where only this machine has it. Its bare name could fetch a stranger's package."""
    try:
        origin = json.loads(distribution(DISTRIBUTION).read_text("direct_url.json") or "")
    except (PackageNotFoundError, ValueError):
        return None
    url, commit = origin["url"], origin.get("vcs_info", {}).get("commit_id")
    if url.startswith("file:") and "archive_info" not in origin:
        clone = Path(url2pathname(urlsplit(url).path))
        if not (clone / ".git").exists():
            return None
        url, commit = (
            git(clone, "remote", "get-url", "origin"),
            commit or git(clone, "rev-parse", "HEAD"),
        )
    parts = urlsplit(url)
    if parts.scheme != "https" or parts.query:
        return None
    address = f"https://{parts.netloc.rpartition('@')[2]}{parts.path}"  # a login is a secret
    return f"git+{address}@{commit}" if commit else address


def git(folder: Path, *arguments: str) -> str:
    """What it prints, or nothing if it fails or is not installed."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode("utf-8", "replace").strip()
