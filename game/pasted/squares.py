"""The coloured squares of a shared result, in any theme or as a chat's codes."""

import re
import unicodedata


def _short_codes(*colours: str) -> list[str]:
    return [f":{size}{name}_square:" for size in ("", "large_") for name in colours]


SQUARES = {
    "0": (*"⬛⬜◼◻◾◽▪▫■□🔲🔳⚫⚪🖤🤍🩶", ":black_large_square:", ":white_large_square:"),
    "1": (*"🟨🟦🟡🔵💛💙", *_short_codes("yellow", "blue")),
    "2": (*"🟩🟥🟧🟢🔴🟠💚🧡", *_short_codes("green", "red", "orange")),
}
DIGITS = {square: digit for digit, squares in SQUARES.items() for square in squares}
SQUARE = re.compile("|".join(DIGITS), re.IGNORECASE | re.ASCII)
HEARTS = "💚💛💙🧡🖤🤍🩶"
HINT_TILE = re.compile("💡|:bulb:")


def colours_in(line: str) -> str:
    return "".join([DIGITS[square.lower()] for square in SQUARE.findall(line)])


def is_row(line: str) -> bool:
    """A remark may end in a heart or two."""
    squares = colours_in(line)
    is_remark = len(squares) < 3 and re.search(f"[a-z]{{2}}|[{HEARTS}]", line, re.IGNORECASE)
    return bool(squares) and not is_remark


def with_grey(text: str) -> str:
    """In a grid with no grey that we know, the one other symbol among its squares is grey."""
    if "0" in colours_in(text):
        return text
    beside_squares = "".join(line for line in text.splitlines() if SQUARE.search(line))
    symbols = {sign for sign in beside_squares if unicodedata.category(sign) == "So"}
    others = symbols - {*DIGITS, "💡"}
    if len(others) != 1:
        return text
    regreyed = text.replace(others.pop(), "⬛")
    widths = {len(colours_in(line)) for line in regreyed.splitlines() if SQUARE.search(line)}
    return regreyed if len(widths) == 1 else text
