"""Read the two kinds of NumPy file in the official archive, without running any code from them."""

import ast
import io
import pickle
import re
from typing import Any

_MAGIC = b"\x93NUMPY\x01\x00"
_HEADER_START = len(_MAGIC) + 2
_NUMPY_TYPES = {
    ("numpy", "dtype"),
    ("numpy", "ndarray"),
    ("numpy.core.multiarray", "_reconstruct"),
    ("numpy._core.multiarray", "_reconstruct"),
}


def read_npy(data: bytes) -> list[Any]:
    """Return the rows of an array of objects or a table of strings, or raise ValueError."""
    if not data.startswith(_MAGIC):
        raise ValueError("it is not a NumPy file")
    end = _HEADER_START + int.from_bytes(data[len(_MAGIC) : _HEADER_START], "little")
    try:
        header = ast.literal_eval(data[_HEADER_START:end].decode("latin-1"))
        if header["descr"] == "|O":
            return list(_Unpickler(io.BytesIO(data[end:])).load().state[-1])
        return _string_rows(header, data[end:])
    except Exception as error:  # a damaged pickle can raise nearly anything
        raise ValueError(str(error) or type(error).__name__) from error


def _string_rows(header: dict[str, Any], data: bytes) -> list[list[str]]:
    kind = re.fullmatch(r"<U(\d+)", header["descr"])
    if not kind or header["fortran_order"]:
        raise ValueError(f"arrays of type {header['descr']} are not expected here")
    text, width, columns = data.decode("utf-32-le"), int(kind[1]), header["shape"][1]
    cells = [text[start : start + width].rstrip("\0") for start in range(0, len(text), width)]
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


class _NumpyStub:
    """Takes the place of each NumPy type, and only keeps the state that it is given."""

    def __init__(self, *arguments: object) -> None:
        self.state: Any = None

    def __setstate__(self, state: object) -> None:
        self.state = state


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type[_NumpyStub]:
        if (module, name) not in _NUMPY_TYPES:
            raise pickle.UnpicklingError(f"it asks for {module}.{name}, which is not allowed")
        return _NumpyStub
