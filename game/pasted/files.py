"""The lines of a chat's export: its text, or the zip that holds it."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from game.errors import RefusedError
from game.sentences import Sentence

MOST_BYTES, _MOST_IN_A_ZIP = 50 * 2**20, 10_000
# A damaged zip can send a read anywhere.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


@contextmanager
def opened(file: IO[bytes]) -> Iterator[IO[str]]:
    _check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    try:
        data = _unzipped(file) if file.read(2) == b"PK" else file
        data.seek(0)
        encoding = json.detect_encoding(data.read(4))
        data.seek(0)
        yield io.TextIOWrapper(data, encoding, errors="replace")
    except _DAMAGE as error:
        raise RefusedError(
            Sentence("damaged_file", "That file is damaged or cut short. Export the chat again.")
        ) from error


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusedError(
            Sentence(
                "file_too_large",
                "The chat is over {most} MB, which is the most.",
                most=MOST_BYTES // 2**20,
            )
        )


def _unzipped(file: IO[bytes]) -> IO[bytes]:
    # Counted first, because opening a zip makes an object for each of its files.
    blocks = iter(partial(file.read, 2**20), b"")
    if sum(block.count(b"PK\x01\x02") for block in blocks) > _MOST_IN_A_ZIP:
        raise RefusedError(
            Sentence(
                "too_many_files", "That zip holds too many files. Export the chat without media."
            )
        )
    archive = zipfile.ZipFile(file)
    texts = [one for one in archive.infolist() if re.match(r"(?!__MACOSX).*\.txt$", one.filename)]
    chats = [one for one in texts if re.search(r"_chat\.txt$|WhatsApp", one.filename)] or texts
    if len(chats) != 1:
        raise RefusedError(
            Sentence(
                "not_one_chat",
                "That zip must hold one chat, as a .txt file. Unzip it, and send that.",
            )
        )
    _check_size((chat := chats[0]).file_size)
    # Only deflating is unpacked a little at a time.
    if chat.flag_bits & 1 or chat.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RefusedError(
            Sentence(
                "odd_zip", "That zip is locked, or of an odd kind. Unzip it, and send the text."
            )
        )
    return archive.open(chat)
