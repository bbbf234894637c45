"""A deck list's verdict in words, for `bodoge deck check`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bodoge.games.buffy import GAME
from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.construction import broken_rules, warnings
from bodoge.games.buffy.decks.text import read_list
from bodoge.kit import LANGUAGES, Language, Message, Pack, SetupError, Text, message


class Fault(NamedTuple):
    code: str
    rule: str
    line: int | None
    message: str


class Verdict(NamedTuple):
    deck: dict[str, Any]  # JSON-ready, and the same whatever form the list had.
    problems: list[Fault]
    warnings: list[str]


def check(pack: Pack, text: str, options: Mapping[str, Any], lang: Language) -> Verdict:
    deck, unread, notes = read_list(pack.content, text)
    if not deck.cards and not unread:
        unread = [message("empty")]
    switches = {switch: options[switch] for switch in ("casual", "tournament")}
    # A list that could not be read at all breaks every rule, which would only bury the cause.
    broken = broken_rules(pack.content, deck, **switches) if deck.cards else []
    problems = [
        Fault(why.key, why.rule, why.values.get("line"), worded(pack.content, why, lang))
        for why in unread + broken
    ]
    said = [worded(pack.content, why, lang) for why in notes + warnings(pack.content, deck)]
    return Verdict({"name": deck.name, "cards": dict(sorted(deck.cards.items()))}, problems, said)


def unplayable(content: Content, seat: int, problems: list[Message]) -> SetupError:
    causes = ("\n".join(worded(content, why, lang) for why in problems) for lang in LANGUAGES)
    return SetupError(GAME.messages.worded("deck.unplayable", seat=seat, causes=Text(*causes)))


def worded(content: Content, why: Message, lang: Language) -> str:
    names = {"card": lambda card: content.cards[card].row.name(lang)}
    said = GAME.messages.say(lang, f"deck.{why.key}", why.values, names)
    return f"{said} ({why.rule})" if why.rule else said
