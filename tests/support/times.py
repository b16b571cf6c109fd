"""Results and chats, as the Times and WhatsApp write them."""

import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from game.rules.scoring import score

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


def chat_of(*messages, stamp="10/03/2026, 08:15 - "):
    return "".join(f"{stamp}{sender}: {text}\n" for sender, text in messages)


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
    """What the page proposes for each sender: a member's nickname, or a new seat's."""
    proposed = {}
    for sender in page.all(".senders"):
        chosen = sender.select_one("[selected]")
        is_new = chosen["value"] == "new"
        proposed[sender.select_one("b").text] = (
            "new " + sender.select_one("input")["value"] if is_new else chosen.text
        )
    return proposed


def confirm(owner, page, **changes):
    """A change like `seat_1` is for that sender, from 0."""
    fields = {field["name"]: field.get("value", "") for field in page.all(".senders input")}
    fields |= {
        one["name"]: one.select_one("[selected]")["value"] for one in page.all("main select")
    }
    for name, value in changes.items():
        field, _, index = name.partition("_")
        fields[f"sender-{index}-{field}"] = value
    return owner.submit(page, "main form", **fields)
