"""The deck builder: what its forms do to a saved deck."""

from collections.abc import Mapping
from typing import Any

from msgspec import field

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.checking import worded
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.text import MOST_CARDS, read_deck, with_sequels, write_deck
from bodoge.games.buffy.rules.setup import RANDOM_DECK
from bodoge.games.buffy.tools import shelves
from bodoge.kit import Faces, Language, Pack, PackError, Record
from bodoge.kit.tools import Tool, ToolError, Upload, Visit, decode, presumed, seal, unseal

MOST_NAME = 60
MOST_SHOWN = 30


class SavedDeck(Record):
    """It keeps the ids of cards that have since left its pack, until its owner takes them out."""

    name: str = ""
    cards: dict[str, int] = field(default_factory=dict)
    casual: bool = False
    tournament: bool = False

    def known(self, content: Content) -> Deck:
        return Deck(self.name, {id: n for id, n in self.cards.items() if id in content.cards})

    def lost(self, content: Content) -> dict[str, int]:
        return {id: n for id, n in self.cards.items() if id not in content.cards}

    def as_list(self, content: Content, lang: Language) -> str:
        lost = "".join(f"{copies} {card}\n" for card, copies in self.lost(content).items())
        return write_deck(content, self.known(content), lang) + lost


class DeckBuilder(Tool):
    id = "decks"
    icon = "cards"
    fills = ("deck0", "deck1", "deck2", "deck3")

    def blank(self, pack: Pack) -> bytes:
        return seal("deck", SavedDeck())

    def present(self, visit: Visit) -> Mapping[str, Any]:
        saved, content = _saved(visit), visit.faces.content
        return {
            "saved": saved,
            "lost": saved.lost(content),
            "as_list": saved.as_list(content, visit.faces.lang),
            "search": shelves.search(visit.faces.pack, visit.query, saved.cards),
            "tally": shelves.tally(content, saved.known(content), saved.casual, saved.tournament),
        }

    def act(self, visit: Visit) -> None:
        saved, form, content = _saved(visit), visit.form, visit.faces.content
        if "add" in form or "remove" in form:
            _count(saved, content, form.get("add") or form.get("remove", ""), "add" in form)
        elif "ready" in form and form["ready"] in content.decks:
            saved.cards = with_sequels(content, Deck("", content.decks[form["ready"]])).cards
        elif "import" in form:
            _import(saved, visit, form["import"] == "rest")
        elif "casual" in form:
            saved.casual, saved.tournament = (
                form.get(s) == "True" for s in ("casual", "tournament")
            )
        elif name := " ".join(form.get("name", "").split())[:MOST_NAME]:
            visit.name = name
        if sum(saved.cards.values()) > MOST_CARDS:
            raise ToolError(visit.faces.plain("deck.many", most=MOST_CARDS))
        saved.name = visit.name
        visit.data = seal("deck", saved)

    def overwrites(self, visit: Visit) -> bool:
        return "add" not in visit.form and "remove" not in visit.form

    def download(self, visit: Visit) -> Upload:
        text = _saved(visit).as_list(visit.faces.content, visit.faces.lang)
        return Upload(f"{visit.name}.txt", text.encode("utf-8"))

    def option_value(self, data: bytes, pack: Pack) -> str:
        # Two lines at least, since one would be taken for the id of a ready deck.
        return "# A saved deck\n#\n" + unseal("deck", data, SavedDeck).as_list(pack.content, "en")

    def objections(self, faces: Faces, option: str, options: Mapping[str, Any]) -> list[str]:
        content, say, ready = faces.content, faces.plain, list(faces.content.decks)
        given = options[option] or ready[self.fills.index(option) % len(ready)]
        if given in ready:
            deck = Deck(given, content.decks[given])
        elif given == RANDOM_DECK or len(given.splitlines()) == 1:
            return []
        else:
            deck, unread = read_deck(content, given)
            if strange := sum(why.key in ("unknown", "unheard_of") for why in unread):
                pack = faces.pack.source.name(faces.lang)
                return [say("deck.mark.pack"), say("deck.other_pack", n=strange, pack=pack)]
        rules = {"casual": options["casual"], "tournament": options["tournament"]}
        broken = broken_rules(content, deck, **rules)
        causes = [worded(faces.content, why, faces.lang) for why in broken]
        if broken and not broken_rules(content, deck, **rules | {"casual": True}):
            return [say("deck.mark.casual"), say("deck.casual_only"), *causes]
        return [say("deck.mark.illegal"), *causes] if broken else []


def _saved(visit: Visit) -> SavedDeck:
    saved = unseal("deck", visit.data, SavedDeck)
    saved.name = visit.name
    return saved


def _count(saved: SavedDeck, content: Content, card_id: str, more: bool) -> None:
    """One copy more or less. A Part 1 takes its Part 2 along, and an essence replaces the last."""
    card, cards = content.cards.get(card_id), saved.cards
    if card is None:
        cards.pop(card_id, None)
        return
    if more and card.type == "essence":
        for essence in content.of_type("essence"):
            cards.pop(essence.id, None)
    for each in (card.id, card.sequel) if card.part == 1 else (card.id,):
        cards[each] = cards.get(each, 0) + (1 if more else -1)
        if cards[each] < 1:
            del cards[each]


def _import(saved: SavedDeck, visit: Visit, leniently: bool) -> None:
    faces, form, file = visit.faces, visit.form, visit.files.get("file")
    encoding = presumed(form.get("encoding", ""), faces.lang)
    try:
        text, notices = decode(*file, encoding) if file else (form.get("list", ""), [])
    except PackError as error:
        raise ToolError("\n".join(error.lines(faces.lang))) from error
    deck, unread = read_deck(faces.content, text)
    lines = [notice.say(faces.lang, faces.game.messages) for notice in notices]
    lines += [worded(faces.content, why, faces.lang) for why in unread[:MOST_SHOWN]]
    if unread[MOST_SHOWN:]:
        lines.append(faces.plain("builder.more", n=len(unread) - MOST_SHOWN))
    if not deck.cards or (unread and not leniently):
        raise ToolError("\n".join([faces.plain("builder.not_imported"), *lines]))
    saved.cards = deck.cards
    if visit.name == faces.plain("tool.untitled") and deck.name:
        visit.name = deck.name[:MOST_NAME]
    key = "builder.imported_rest" if unread else "builder.imported"
    visit.notice = "\n".join([faces.plain(key, n=sum(deck.cards.values())), *lines])
