"""Takes an export file apart a value at a time, so that no file can fill the memory."""

import codecs
import json
from collections.abc import Collection, Iterator
from itertools import chain
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from game.errors import RefusedError
from game.sentences import Sentence, say

MAX_DEPTH = 8
# In one round, or in any other entry that is imported.
MAX_PARTS = 2000
# In one text or number. The parser starts a value again with each block that it reads.
MAX_VALUE_BYTES, BLOCK_BYTES = 32 * 1024, 8192
# Only this much is read again, to say where a fault is.
SEARCHED_BYTES = 2**20
OPENS, CLOSES = ("start_map", "start_array"), ("end_map", "end_array")

Events = Iterator[tuple[str, Any]]


def members(
    file: IO[bytes], single: Collection[str], lists: Collection[str]
) -> Iterator[tuple[str, Any]]:
    """The top object's members of these names. One of `lists` is given once for each item."""
    try:
        events = _events(file)
        if next(events)[0] != "start_map":
            return
        for kind, name in events:
            if kind != "map_key":
                continue
            if name in single or name in lists:
                yield from _member(name, events, is_list=name in lists)
            else:
                for _event in _events_of_value(next(events), events, depth=1):
                    pass
    except UnicodeError as error:
        raise RefusedError(
            Sentence("not_text", "The file isn’t JSON text. Choose the one that Export made.")
        ) from error
    except ijson.JSONError as error:
        said = [
            _("The file isn’t valid JSON. Choose the .json file that Export made."),
            _place_of_fault(file),
        ]
        raise RefusedError(" ".join(said).strip()) from error


def _events(file: IO[bytes]) -> Events:
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    parsed = ijson.sendable_list()
    parser, quiet = ijson.basic_parse_coro(parsed, use_float=True), 0
    for text in codecs.iterdecode(iter(lambda: file.read(BLOCK_BYTES), b""), encoding):
        parser.send(text.encode())
        quiet = 0 if parsed else quiet + BLOCK_BYTES
        if quiet > MAX_VALUE_BYTES:
            raise RefusedError(
                _("This isn’t a Word Guess export: one of its values is far too long.")
            )
        yield from parsed
        parsed.clear()
    parser.close()
    yield from parsed


def _member(name: str, events: Events, *, is_list: bool) -> Iterator[tuple[str, Any]]:
    first = next(events)
    if not is_list:
        yield name, _value(first, events, depth=1, name=name)
    elif first[0] != "start_array":
        raise RefusedError(_("“{name}” must be a list.").format(name=name))
    else:
        while (first := next(events))[0] != "end_array":
            yield name, _value(first, events, depth=2, name=name)


def _value(first: tuple[str, Any], events: Events, *, depth: int, name: str) -> Any:
    builder = ijson.ObjectBuilder()
    for count, (kind, value) in enumerate(_events_of_value(first, events, depth=depth)):
        if count == MAX_PARTS:
            raise RefusedError(
                _("This isn’t a Word Guess export: “{name}” has far too many parts.").format(
                    name=name
                )
            )
        builder.event(kind, value)
    return builder.value


def _events_of_value(first: tuple[str, Any], events: Events, *, depth: int) -> Events:
    level = depth
    for kind, value in chain([first], events):
        level += (kind in OPENS) - (kind in CLOSES)
        if level > MAX_DEPTH:
            raise RefusedError(
                Sentence(
                    "too_deep",
                    "The file is nested more than {max_depth} levels deep.",
                    max_depth=MAX_DEPTH,
                )
            )
        yield kind, value
        if level == depth:
            return


def _place_of_fault(file: IO[bytes]) -> str:
    """The streaming parser doesn't count lines, and Python's own does."""
    file.seek(0)
    try:
        json.loads(start := file.read(SEARCHED_BYTES))
    except json.JSONDecodeError as error:
        if len(start) < SEARCHED_BYTES or error.pos < SEARCHED_BYTES // 8:
            return say(
                "place_of_fault",
                "The fault is at line {line}, column {column}.",
                line=str(error.lineno),
                column=str(error.colno),
            )
    except (ValueError, RecursionError):
        pass
    return ""
