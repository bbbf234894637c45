"""The deck builder: what its forms do to a saved deck."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks import sparring, trials
from bodoge.games.buffy.decks.checking import worded
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.text import MOST_CARDS, read_deck, with_sequels, write_deck
from bodoge.games.buffy.rules.setup import RANDOM_DECK
from bodoge.games.buffy.tools import importing, shelves
from bodoge.games.buffy.tools.saved import MOST_NAME, SavedDeck
from bodoge.kit import Faces, Pack
from bodoge.kit.tools import Tool, ToolError, Upload, Visit, seal, unseal


class DeckBuilder(Tool):
    id = "decks"
    icon = "cards"
    fills = ("deck0", "deck1", "deck2", "deck3")

    def blank(self, pack: Pack) -> bytes:
        return seal("deck", SavedDeck())

    def present(self, visit: Visit) -> Mapping[str, Any]:
        saved, faces, draft = _saved(visit), visit.faces, None
        content, deck = faces.content, saved.known(faces.content)
        if importing.is_import(visit) and not visit.notice:
            with suppress(ToolError):  # A file that is no text. `act` has said so.
                draft = importing.draft_of(visit)
        search = shelves.search(faces.pack, visit.query, saved.cards, faces.lang)
        return {
            "saved": saved,
            "lost": saved.lost(content),
            "namesakes": saved.namesakes(content),
            "as_list": saved.as_list(content, faces.lang),
            "draft": draft,
            "starts": {start: label for start, (label, _) in _starts(faces).items()},
            "search": search,
            "tally": shelves.tally(content, deck, saved.casual, saved.tournament, search.order),
            "hand": shelves.sample_hand(content, deck, visit.query),
        }

    def act(self, visit: Visit) -> None:
        saved, content = _saved(visit), visit.faces.content
        if "undo" in visit.form:
            saved.undo()
        elif "redo" in visit.form:
            saved.redo()
        else:
            before = saved.version()
            _change(saved, visit)
            saved.remember(content, before)
        if sum(saved.cards.values()) > MOST_CARDS:
            raise ToolError(visit.faces.plain("deck.many", most=MOST_CARDS))
        saved.name = visit.name
        visit.data = seal("deck", saved)

    def samples(self, faces: Faces) -> list[tuple[str, str]]:
        return [
            (label, write_deck(faces.content, deck))
            for start, (label, deck) in _starts(faces).items()
            if start not in faces.content.decks
        ]

    def overwrites(self, visit: Visit) -> bool:
        return not {"add", "remove"} & visit.form.keys() and visit.form.get("import") != "more"

    def download(self, visit: Visit) -> Upload:
        text = _saved(visit).as_list(visit.faces.content, visit.faces.lang)
        return Upload(f"{visit.name}.txt", text.encode("utf-8"))

    def option_value(self, data: bytes, pack: Pack) -> str:
        # Two lines at least, since one would be taken for the id of a ready deck.
        return "# A saved deck\n#\n" + unseal("deck", data, SavedDeck).as_list(pack.content, "en")

    def own_options(self, data: bytes) -> Mapping[str, Any]:
        saved = unseal("deck", data, SavedDeck)
        return {"casual": saved.casual, "tournament": saved.tournament}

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
            if unread:
                return [say("deck.mark.illegal"), *(worded(content, w, faces.lang) for w in unread)]
        rules = {"casual": options["casual"], "tournament": options["tournament"]}
        broken = broken_rules(content, deck, **rules)
        causes = [worded(faces.content, why, faces.lang) for why in broken]
        if broken and not broken_rules(content, deck, **rules | {"casual": True}):
            return [say("deck.mark.casual"), say("deck.casual_only"), *causes]
        return [say("deck.mark.illegal"), *causes] if broken else []


def _starts(faces: Faces) -> dict[str, tuple[str, Deck]]:
    """The ready decks with the pack's own cards in them, and as they are, each with its label."""
    content, starts = faces.content, {}
    for n, sample in enumerate(trials.samples(content, shelves.own_cards(faces.pack))):
        label = faces.plain("builder.sample", deck=sample.ready, n=sample.guests)
        starts[f"sample {n}"] = label, Deck("", sample.cards)
    for ready, cards in content.decks.items():
        starts[ready] = faces.name(ready), Deck("", cards)
    return starts


def _change(saved: SavedDeck, visit: Visit) -> None:
    form, content = visit.form, visit.faces.content
    if "add" in form or "remove" in form:
        _count(saved, content, form.get("add") or form.get("remove", ""), "add" in form)
    elif "ready" in form and (start := _starts(visit.faces).get(form["ready"])):
        saved.cards = with_sequels(content, start[1]).cards
    elif "swap_out" in form:
        _swap(saved, visit, form["swap_out"], form.get("swap_in", ""))
    elif importing.is_import(visit):
        importing.take_in(saved, visit)
    elif form.get("lost") == "match":
        for lost, card in saved.namesakes(content).items():
            saved.cards[card] = saved.cards.get(card, 0) + saved.cards.pop(lost)
    elif form.get("lost") == "remove":
        saved.cards = saved.known(content).cards
    elif "casual" in form:
        saved.casual, saved.tournament = (form.get(s) == "True" for s in ("casual", "tournament"))
    elif name := " ".join(form.get("name", "").split()):
        visit.name = name[:MOST_NAME]


def _swap(saved: SavedDeck, visit: Visit, out: str, new: str) -> None:
    """One that a test of the deck has tried. Sent a second time, it changes nothing."""
    pack, cards = visit.faces.pack, saved.known(visit.faces.content).cards
    if out not in cards and new in cards:
        return
    if out not in cards or new not in pack.content.cards:
        raise ToolError(visit.faces.plain("builder.no_swap"))
    saved.cards = sparring.swapped(pack, saved.cards, out, new)
    old_name, new_name = (sparring.card_name(pack, card, visit.faces.lang) for card in (out, new))
    visit.notice = visit.faces.plain("builder.swapped", n=cards[out], out=old_name, new=new_name)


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
