"""Takes an export file apart a value at a time, so that no file can fill the memory."""

import json
from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import Any

import ijson

MAX_DEPTH = 8
# In one round, or in any other member of the file.
MAX_PARTS = 2000
# In one text or number. The parser starts a value again with each block that it reads.
MAX_VALUE_BYTES, BLOCK_BYTES = 32 * 1024, 8192
# Only this much is read again, to say where a fault is.
SEARCHED_BYTES = 2**20
OPENS, CLOSES = ("start_map", "start_array"), ("end_map", "end_array")

Events = Iterator[tuple[str, Any]]


class BadFileError(Exception):
    """The message names the fault, for the player."""


def members(data: bytes, lists: Collection[str]) -> Iterator[tuple[str, Any]]:
    """The top object's names and values. One of `lists` is given once for each of its items."""
    try:
        text = data.decode(json.detect_encoding(data)).encode()
        events = _events(text)
        first = next(events)
        if first[0] != "start_map":
            _value(first, events, depth=0, name="the file")
            return
        for kind, name in events:
            if kind == "map_key":
                yield from _member(name, events, is_list=name in lists)
    except UnicodeError as error:
        raise BadFileError("The file isn’t JSON text. Choose the one that Export made.") from error
    except ijson.JSONError as error:
        raise BadFileError(
            f"The file isn’t valid JSON{_place_of_fault(data)}. "
            "Choose the .json file that Export made."
        ) from error


def _events(text: bytes) -> Events:
    parsed = ijson.sendable_list()
    parser, quiet = ijson.basic_parse_coro(parsed, use_float=True), 0
    for start in range(0, len(text), BLOCK_BYTES):
        parser.send(text[start : start + BLOCK_BYTES])
        quiet = 0 if parsed else quiet + BLOCK_BYTES
        if quiet > MAX_VALUE_BYTES:
            raise BadFileError("This isn’t a Word Guess export: one of its values is far too long.")
        yield from parsed
        parsed.clear()
    parser.close()
    yield from parsed


def _member(name: str, events: Events, *, is_list: bool) -> Iterator[tuple[str, Any]]:
    first = next(events)
    if not is_list:
        yield name, _value(first, events, depth=1, name=f"“{name[:30]}”")
    elif first[0] != "start_array":
        raise BadFileError(f"“{name}” must be a list.")
    else:
        while (first := next(events))[0] != "end_array":
            yield name, _value(first, events, depth=2, name=f"an item of “{name}”")


def _value(first: tuple[str, Any], events: Events, *, depth: int, name: str) -> Any:
    builder, level = ijson.ObjectBuilder(), depth
    for kind, value in islice(chain([first], events), MAX_PARTS):
        builder.event(kind, value)
        level += (kind in OPENS) - (kind in CLOSES)
        if level > MAX_DEPTH:
            raise BadFileError(f"The file is nested more than {MAX_DEPTH} levels deep.")
        if level == depth:
            return builder.value
    raise BadFileError(f"This isn’t a Word Guess export: {name} has far too many parts.")


def _place_of_fault(data: bytes) -> str:
    """The streaming parser doesn't count lines, and Python's own does."""
    try:
        json.loads(data[:SEARCHED_BYTES])
    except json.JSONDecodeError as error:
        if len(data) <= SEARCHED_BYTES or error.pos < SEARCHED_BYTES // 8:
            return f" (line {error.lineno}, column {error.colno}: {error.msg})"
    except (ValueError, RecursionError):
        pass
    return ""
