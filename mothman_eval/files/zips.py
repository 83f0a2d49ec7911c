"""Open a user's zip file, refusing it before unpacking if its stated size is too large."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from mothman_eval.errors import MothmanError
from mothman_eval.files import LARGEST_FILE_MIB, MOST_COMPRESSION

# Bytes allowed beyond the ratio, since small files compress well for ordinary reasons.
_ALLOWANCE = 4 * 2**20


@contextmanager
def open_zip(data: bytes, file: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > min(LARGEST_FILE_MIB * 2**20, _ALLOWANCE + MOST_COMPRESSION * len(data)):
                raise MothmanError(
                    f"{file} would unpack to {size // 2**20:,} MiB. The limit is "
                    f"{MOST_COMPRESSION} times a zip file's own size, and {LARGEST_FILE_MIB} MiB."
                )
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise MothmanError(f"{file} is damaged or encrypted ({error}). Save it again.") from error
