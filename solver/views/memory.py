"""The options that a solver's bare address opens with: in a cookie, as a GET writes no row."""

from django.http import HttpRequest, HttpResponse, QueryDict

from game.choices import RULE_SETS
from game.players.visitors import Request
from game.web import cookies

# By solver, the option that names the player's game, and its values.
REMEMBERED = {"antiwordle": ("rules", RULE_SETS), "wordle": ("hard", ("on",))}


def first_query(request: Request, solver: str) -> QueryDict:
    query, (option, values) = QueryDict(mutable=True), REMEMBERED[solver]
    query["language"] = request.visitor.player.language
    if (chosen := request.COOKIES.get(f"{solver}_{option}")) in values:
        query[option] = chosen
    return with_spoilers_chosen(request, solver, query)


def with_spoilers_chosen(request: HttpRequest, solver: str, query: QueryDict) -> QueryDict:
    """Unlike the other options, this one holds for any address that doesn't say otherwise."""
    if "spoilers" in query or request.COOKIES.get(f"{solver}_spoilers") != "off":
        return query
    query = query.copy()
    query["spoilers"] = "off"
    return query


def remember_spoilers(response: HttpResponse, solver: str, query: QueryDict) -> None:
    if solver == "wordle":
        chosen = "off" if query.get("spoilers", "").strip().lower() == "off" else "default"
        response.set_cookie(f"{solver}_spoilers", chosen, **cookies.private())


def remember(response: HttpResponse, solver: str, query: QueryDict) -> None:
    """Help with one of this site's own rounds says nothing about the game played elsewhere."""
    option, values = REMEMBERED[solver]
    remember_spoilers(response, solver, query)
    if query.get("pool") != "game":
        chosen = query[option] if query.get(option) in values else "default"
        response.set_cookie(f"{solver}_{option}", str(chosen), **cookies.private())
