"""Read a git repository's past. Nothing here changes a branch or the working tree."""

import io
import os
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mothman_eval.errors import MothmanError
from mothman_eval.storage import LFS_POINTER, write_atomically

SHORT_ID = 7
FETCH_HISTORY = (
    "Run git fetch --unshallow, or in GitHub Actions give actions/checkout fetch-depth: 0."
)


class Commit(NamedTuple):
    id: str
    date: str
    subject: str


def git(folder: Path, *arguments: str) -> str:
    """Run git and return its output, or nothing if it fails or is not installed."""
    return _output(folder, *arguments).decode("utf-8", "replace").strip()


@dataclass(frozen=True)
class Repository:
    top: Path

    @classmethod
    def containing(cls, folder: Path) -> "Repository":
        if not (top := git(folder, "rev-parse", "--show-toplevel")):
            raise MothmanError(f"{folder} is in no git repository, or git is not installed.")
        return cls(Path(top).resolve())

    @property
    def is_shallow(self) -> bool:
        return git(self.top, "rev-parse", "--is-shallow-repository") == "true"

    def merge_base(self, ref: str) -> str:
        """Return the id of the last commit that HEAD shares with this ref."""
        commit = git(self.top, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        if commit and (base := git(self.top, "merge-base", commit, "HEAD")):
            return base
        problem = f"HEAD shares no commit with {ref}." if commit else f"git knows no ref {ref}."
        if self.is_shallow:
            raise MothmanError(
                f"{problem} This clone has only part of the history. {FETCH_HISTORY}"
            )
        raise MothmanError(f"{problem} Name a branch, a tag or a commit of this repository.")

    def is_ancestor(self, commit: str, of: str) -> bool:
        return git(self.top, "merge-base", commit, of) == commit

    def export(
        self, commit: str, folder: Path, into: Path, is_wanted: Callable[[Path], bool]
    ) -> None:
        """Copy some of a folder's files, as the commit has them. Paths are relative to it."""
        if (name := self._git_path(folder)) is None:
            return
        blobs = {}
        for entry in _output(self.top, "ls-tree", "-rz", f"{commit}:{name}").split(b"\0")[:-1]:
            about, _, file = entry.partition(b"\t")
            _, kind, blob = about.split()
            path = Path(os.fsdecode(file))
            if kind == b"blob" and not (path.anchor or ".." in path.parts) and is_wanted(path):
                blobs[path] = blob
        wanted = b"".join(blob + b"\n" for blob in blobs.values())
        stream = io.BytesIO(_output(self.top, "cat-file", "--batch", stdin=wanted))
        for path in blobs:
            size = stream.readline().split()[2:]  # a partial clone may lack the blob
            data = stream.read(int(size[0]) + 1)[:-1] if size else b""
            if data and not data.startswith(LFS_POINTER):
                write_atomically(into / path, data)

    def copy(self, commit: str, path: Path, into: Path) -> Path:
        """Copy one file, as the commit has it. The copy does not exist if the file did not."""
        self.export(commit, path.parent, into, lambda name: name == Path(path.name))
        return into / path.name

    def versions(self, path: Path, start: str = "HEAD") -> Iterator[tuple[Commit, Path]]:
        """Yield each commit of this branch that changed a file, newest first, with its path then.

        A merged branch counts as one step. Renames are followed, but not copies as by git log
        --follow, since one baseline looks much like another.
        """
        name = self._git_path(path)
        flags = "--first-parent", "--no-patch", "--no-show-signature", "--format=%H%x00%as%x00%s"
        while name:
            log = git(self.top, "-c", "log.follow=false", "log", *flags, start, "--", name)
            commits = [Commit(*line.split("\0", 2)) for line in log.split("\n") if line]
            yield from ((each, self.top / name) for each in commits)
            if not commits:
                return
            start = f"{commits[-1].id}^"
            name = self._renames(start, commits[-1].id).get(name)

    def path_at(self, commit: str, path: Path) -> Path:
        """Return the path that a file of HEAD had at a commit, following a rename."""
        old = self._renames(commit, "HEAD").get(self._git_path(path) or "")
        return self.top / old if old else path

    def _renames(self, before: str, after: str) -> dict[str, str]:
        """Map each renamed file's new path to its old one."""
        flags = "-r", "-z", "-M", "-l0", "--name-status", "--diff-filter=R"
        fields = git(self.top, "diff-tree", *flags, before, after).split("\0")
        return dict(zip(fields[2::3], fields[1::3], strict=False))

    def _git_path(self, path: Path) -> str | None:
        """Return the path as git spells it, or None if it is outside the repository."""
        path = path.resolve()
        return "/".join(path.relative_to(self.top).parts) if path.is_relative_to(self.top) else None


def _output(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    command = ["git", "--literal-pathspecs", *arguments]
    try:
        return subprocess.run(
            command, cwd=folder, input=stdin, capture_output=True, check=True
        ).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""
