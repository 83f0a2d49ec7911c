"""Zip files that users hand in, refused by their stated sizes before anything is unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from mothman_eval.errors import MothmanError
from mothman_eval.files.limits import LARGEST_FILE_MIB, MOST_COMPRESSION

ZIP_START = b"PK\x03\x04"

# Small files compress well for ordinary reasons.
_ALWAYS_FINE = 4 * 2**20


@contextmanager
def open_zip(data: bytes, file: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > min(LARGEST_FILE_MIB * 2**20, _ALWAYS_FINE + MOST_COMPRESSION * len(data)):
                raise MothmanError(
                    f"{file} would unpack to {size // 2**20:,} MiB. The limit is "
                    f"{MOST_COMPRESSION} times a zip file's own size, and {LARGEST_FILE_MIB} MiB."
                )
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise MothmanError(f"{file} is damaged or encrypted ({error}). Save it again.") from error
