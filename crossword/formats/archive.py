"""The one puzzle in a zip archive, which is how most .jpz files come."""

import io
import struct
import zipfile
import zlib

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_PUZZLE_BYTES, check_bytes

_ENDINGS = (".xml", ".jpz", ".puz", ".ipuz", ".xd")
_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzip(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _puzzle_member(archive)
            with archive.open(member) as file:
                unpacked = file.read(MAX_PUZZLE_BYTES + 1)  # the declared size may be a lie
    except PuzzleError:
        raise
    except (*_FAULTS, NotImplementedError, ValueError):
        raise PuzzleError("The zip archive is damaged or cut short.") from None
    check_bytes(len(unpacked), MAX_PUZZLE_BYTES, "What the zip archive unpacks to")
    return unpacked


def _puzzle_member(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise PuzzleError("The file is an office document, not a crossword file.")
    files = [member for member in archive.infolist() if _is_content(member.filename)]
    files = [member for member in files if member.filename.lower().endswith(_ENDINGS)] or files
    if len(files) != 1:
        advice = ": unpack it and open one of them" if files else ""
        raise PuzzleError(f"The zip archive holds {len(files)} files, not one puzzle{advice}.")
    # zipfile unpacks the other methods with no bound on the size.
    is_plain = files[0].compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or files[0].flag_bits & 1:
        raise PuzzleError("The zip archive has a password or an unusual packing: unpack it first.")
    return files[0]


def _is_content(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(name) and "__MACOSX" not in path and not name.startswith(("._", ".DS_Store"))
