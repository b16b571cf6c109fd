"""Judges and shortens WordNet's glosses, for a child's phone."""

import re

# A sense is passed over if its definition has any of these, even in a part that gets cut.
UNFIT = re.compile(
    r"\b(slur|derogatory|disparaging|pejorative|obscene|vulgar|offensive) (term|name|word|slang)"
    r"|\((ethnic slur|offensive|derogatory|pejorative|vulgar)|term of (abuse|disparagement)"
    r"|^(an? )?(abbreviation|acronym)|street names?|\b(homo|hetero|bi)sexual|\b("
    r"sex|erotic|intercourse|copulat|coit|genital|penis|vagina|vulva|testic|testes|scrot|semen"
    r"|sperm\b|ejaculat|orgasm|masturbat|castrat|porno|prostitut|brothel|promiscu|adulter[eoy]"
    r"|fornicat|seduc|lust(ful|s?\b)|lewd|lascivious|lecher|unchaste|virgin(ity|s?\b)|striptease"
    r"|buttock|anus\b|rectum|fec(es|al)|faec|excrement|defecat|urinat|menstrua"
    r"|retard(ed|ation)|subnormal|mentally deficient|cripple|effeminate|negro|eskimo"
    r"|heroin\b|cocaine|marijuana|cannabis|hashish|narcotic|amphetamine|hallucinogen|opium"
    r"|recreational drug|mentally irregular|fleshy part of the human body|uncomplimentary"
    r"|(informal|slang) terms? for an? (\(young\) )?woman|stupid (incompetent|fatuous|person)"
    r"|despicable or contemptible|worthless people|male reproductive gland|disabled in the feet"
    r")",
    re.IGNORECASE,
)
REMARK = re.compile(r" \((usually|especially|often|typically|as |such as|e\.g\.)[^()]*\)")
# Where a definition may end early, from the cut that loses least to the one that loses most.
ASIDES = re.compile(r"[;:] | ?-- ?| \((?=[^()]*\)$)")
DETAILS = re.compile(
    r"(, (and |but |or )?| )(especially|usually|typically|often|sometimes|such as|as (in|by|if|for)"
    r"|e\.g\.|including|rather than|so as|so that)\b"
)
CLAUSES = re.compile(
    r",? (and |but |or )?(that|which|who|whose|where|when|while|having|consisting|containing"
    r"|resulting|representing|accompanied|produced|obtained|to be"
    r"|characterized|used|with|(in|on|by|from|to|for|of|at|into|through) which)\b"
)
UNFINISHED = re.compile(
    r"\b(an?|the|and|or|but|of|to|in|on|for|from|by|as|is|are|be|that|which|not|so|such|more|most"
    r"|usually|often|typically|especially|commonly|widely|formerly|accordance|made|meant"
    r"|along|against|means|way"
    r"|\w{3,}[^e]ed|\w{4,}ing|(that|which|who|to) \w+)$"
)


def definition_in(gloss: str) -> str:
    """The gloss without its examples."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,?\s*)?"|^"', gloss)[0].strip(" ;:").replace("`", "'")
    return text if _is_balanced(text) else text.rpartition("(")[0].rstrip()


def shortened(definition: str, room: int) -> str:
    """Cut at a clause to fit the room, or as near to it as whole clauses allow."""
    text = definition if len(definition) <= room else REMARK.sub("", definition)
    for joint, least in ((ASIDES, 12), (DETAILS, 25), (CLAUSES, 32)):
        while len(text) > room and (cuts := _cuts(text, joint, least)):
            text = cuts[-1]
    return text


def _cuts(text: str, joint: re.Pattern[str], least: int) -> list[str]:
    starts = (text[: match.start()].rstrip(" ,;") for match in joint.finditer(text))
    return [
        start
        for start in starts
        if len(re.sub(r"^\(.*?\) ?", "", start)) >= least  # A label alone defines nothing.
        and _is_balanced(start)
        and (joint is ASIDES or not UNFINISHED.search(start))
    ]


def _is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")")
