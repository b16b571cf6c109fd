"""`wordguess solve`: a solver's advice, once or move by move. It needs no server or data folder."""

import json
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from game.pasted.rows import Entry
from game.words.languages import LANGUAGES
from solver.advice.question import seated_letter
from wordguess import solvers
from wordguess.solvers import AntiwordleAdvice, BadInputError, WordleAdvice
from wordguess.terminal.printing import Printer

_Advice = AntiwordleAdvice | WordleAdvice
_Advise = Callable[..., _Advice]
_SEATED = {"antiwordle": "red", "wordle": "green"}
_HELP = """Type the pick's colours, or another word and its colours, such as crane 00100.
0 or b is grey, 1 or y yellow, and 2 or {0[0]} {0}. Or type: undo, rejected [WORD], words, quit."""


class _Game(NamedTuple):
    entries: list[Entry]
    rejected: list[str]


def main(arguments: Sequence[str]) -> int:
    solver = _parser().parse_args(arguments[:1]).solver
    options = vars(_parser_of(solver).parse_intermixed_args(arguments[1:]))
    game = _Game(_entries(options.pop("rows"), solver), options.pop("rejected"))
    as_json = options.pop("json")
    chosen = {name: value for name, value in options.items() if value is not None}
    advise = partial(getattr(solvers, solver), **chosen)
    printer = Printer(solver, in_colour=sys.stdout.isatty() and not os.environ.get("NO_COLOR"))
    try:
        advice = _advice(advise, game)
    except BadInputError as error:
        print(error, file=sys.stderr)
        return 2
    if as_json:
        print(json.dumps(advice.as_json()))
    elif not game.entries and sys.stdin.isatty() and sys.stdout.isatty():
        _play_along(advise, printer, game, advice)
    else:
        print(
            *printer.rows(game.entries),
            *printer.summary(advice),
            *printer.suggestions(_led_by_the_pick(advise, game, advice)),
            sep="\n",
        )
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser("wordguess solve", epilog="Each solver has its own --help.")
    parser.add_argument("solver", choices=_SEATED, type=str.lower)
    return parser


def _parser_of(solver: str) -> ArgumentParser:
    parser = ArgumentParser(
        f"wordguess solve {solver}", description="With no rows, on a terminal, it plays along."
    )
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="such as crane:00100, or crane bbybb")
    add("--json", action="store_true", help="print what the site's JSON would give")
    add("--pool", help="the possible answers: common (the default), everyday or game")
    add(
        "--rejected",
        action="append",
        default=[],
        metavar="WORD",
        help="a word that the game refused",
    )
    add("--everyday", action="store_true", help="suggest only everyday words")
    add("--limit", type=int, help="the most words to list; default: 20")
    if solver == "antiwordle":
        add("--rules", help="standard (the default), lenient or hard")
        add("--rank", help="the list's order: classic (the default) or survival")
    else:
        add("--language", help=f"of the words: {', '.join(LANGUAGES)}; default: en")
        add("--length", type=int, help="4, 5 (the default) or 6")
        add("--hard", action="store_true", help="hard mode")
    return parser


def _entries(arguments: list[str], solver: str) -> list[Entry]:
    """The shell splits `crane 00100` in two, so a lone word takes the colours that follow it."""
    texts: list[str] = []
    for argument in arguments:
        if texts and texts[-1].isalpha() and _is_colours(argument):
            texts[-1] += f":{argument}"
        else:
            texts.append(argument.strip())
    return [Entry.typed(text, seated_letter(solver)) for text in texts if text]


def _is_colours(text: str) -> bool:
    """No word but BRRR is spelled with only these."""
    return bool(re.fullmatch(r"[\dbygr]+", text.strip(), re.IGNORECASE))


def _advice(advise: _Advise, game: _Game) -> _Advice:
    return advise([str(entry) for entry in game.entries], rejected=game.rejected)


def _led_by_the_pick(advise: _Advise, game: _Game, advice: _Advice) -> _Advice:
    """Antiwordle's classic order may have it anywhere, or not at all."""
    if isinstance(advice, WordleAdvice) or not advice.suggestions:
        return advice
    best = _advice(partial(advise, rank="survival", limit=1), game).suggestions
    rest = [one for one in advice.suggestions if one.word != advice.pick]
    return replace(advice, suggestions=[*cast(list[solvers.AntiwordleSuggestion], best), *rest])


def _play_along(advise: _Advise, printer: Printer, start: _Game, first: _Advice) -> None:
    steps = [(start, first)]
    print(_HELP.format(_SEATED[printer.solver]), "", *printer.summary(first), sep="\n")
    while not steps[-1][1].score:
        game, advice = steps[-1]
        try:
            typed = input(f"{(advice.pick or '').upper()}> ").strip().lower()
        except (EOFError, KeyboardInterrupt):
            print()
            return
        match typed.split():
            case ["quit" | "q" | "exit"]:
                return
            case [] | ["help" | "?"]:
                print(_HELP.format(_SEATED[printer.solver]))
                continue
            case ["words"]:
                print(*printer.suggestions(_led_by_the_pick(advise, game, advice)), sep="\n")
                continue
            case ["undo"]:
                steps = steps[:-1] or steps
            case _:
                game = _after(game, typed, advice.pick or "", printer.solver)
                try:
                    steps.append((game, _advice(advise, game)))
                except BadInputError as error:
                    print(error)
                    continue
        game, advice = steps[-1]
        print("", *printer.rows(game.entries), *printer.summary(advice), sep="\n")


def _after(game: _Game, typed: str, pick: str, solver: str) -> _Game:
    command, *words = typed.split()
    if command in ("rejected", "reject"):
        return _Game(game.entries, [*game.rejected, *(words or [pick])])
    row = f"{pick}:{typed}" if _is_colours("".join(typed.split())) else typed
    return _Game([*game.entries, Entry.typed(row, seated_letter(solver))], game.rejected)
