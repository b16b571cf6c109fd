"""Results and chats, as the Times and WhatsApp write them."""

import io
import re
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from game.pasted.headings import day_of
from game.rules.scoring import score
from tests.support.browsing import filled_in

# The number of 10 March 2026, on which the tests' clock starts.
TODAYS = 1725
_MISSES = ["fuzzy", "crane", "moist", "tiger", "other", "chair"]


def squares(guesses, answer="their", theme="⬛🟨🟩"):
    return "\n".join("".join(theme[mark] for mark in score(guess, answer)) for guess in guesses)


def result(number=TODAYS, tries=3, star="", opener=0):
    """Seven tries is a loss."""
    misses = _MISSES[opener:] + _MISSES[:opener]
    guesses = misses if tries == 7 else [*misses[: tries - 1], "their"]
    return f"Wordle {number:,} {'X' if tries == 7 else tries}/6{star}\n\n{squares(guesses)}"


def chat_of(*messages, stamp="{:%d/%m/%Y}, 08:15 - "):
    """Each result is sent on its own day."""
    lines, day = [], day_of(TODAYS)
    for sender, text in messages:
        if number := re.match(r"Wordle ([\d,]+)", text):
            day = day_of(int(number[1].replace(",", "")))
        lines.append(f"{stamp.format(day)}{sender}: {text}\n")
    return "".join(lines)


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def send_chat(owner, group_url, data):
    data = data if isinstance(data, bytes) else data.encode()
    return owner.post(group_url + "results/", file=SimpleUploadedFile("chat.txt", data))


def matches(page):
    """What the page proposes for each sender: a member's nickname, a new seat's, or None."""
    proposed = {}
    for sender in page.all(".senders"):
        chosen = sender.select_one("[selected]")
        no_seat = {
            "new": "new " + (sender.select_one("[name$=nickname]").get("value") or ""),
            "nobody": None,
        }
        proposed[sender.select_one("b").text] = no_seat.get(chosen["value"], chosen.text)
    return proposed


def totals(page):
    return [int(total.text.replace(",", "")) for total in page.all("[data-total]")]


def left_out(page):
    """The lines that are shown, by their reason."""
    return {
        reason["id"]: [int(find["data-line"]) for find in reason.select("[data-line]")]
        for reason in page.all("[data-left-out]")
    }


def confirm(owner, page, answers=None, **changes):
    """A change like `seat_1` is for that sender, from 0. An answer is for the find at that line."""
    fields = filled_in(page, "main form")
    for name, value in changes.items():
        field, _, index = name.rpartition("_")
        fields[f"sender-{index}-{field}" if field else name] = value
    for line, answer in (answers or {}).items():
        for field, value in answer.items():
            fields[page.attribute(f"[data-line='{line}'] [name^=find][name$={field}]", "name")] = (
                value
            )
    return owner.post(page.attribute("main form", "action"), **fields)
