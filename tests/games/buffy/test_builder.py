"""The deck builder's forms, and its decks at a table."""

import re
from html import unescape

import pytest

from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.trials import samples
from bodoge.games.buffy.tools.shelves import sample_hand, search
from bodoge.kit.testing import pack_with
from tests.games.buffy.test_deck_lists import CONTENT, DECK, DEK, LIST, PACK
from tests.releases.visiting import deck_on
from tests.web.conftest import anyio_backend, site  # noqa: F401
from tests.web.serving import Person

BUILDER = "/games/buffy/tools/decks"


def with_a_pen(card):
    return pack_with("buffy", items=[{"id": card, "name": "Red Pen", "set": "Mine"}])


class Owner(Person):
    def __init__(self, site):  # noqa: F811
        super().__init__()
        self.site = site

    async def get(self, path):
        return (await self.site.http.get(path, headers=self.headers)).text

    async def post(self, path, fields):
        return await self.site.post(self, path, **fields)

    async def deck(self, pack=""):
        return (await self.post(BUILDER, {"name": "Mine", "pack": pack})).headers["location"]

    async def pack(self, pack):
        made = await self.site.service.shelf.create(self.visitor, "pack", "buffy", "Box", pack.data)
        return made.id


def fixes_on(page):
    return [unescape(value) for value in re.findall('name="fix" value="(.*?)"', page)]


def box_on(page):
    return unescape(re.search(r'id="list".*?>\n(.*?)</textarea>', page, re.S)[1])


@pytest.mark.anyio
async def test_lists_are_mended_added_and_undone(site):  # noqa: F811
    owner = Owner(site)
    deck = await owner.deck()
    file = {"file": ("mine.dek", DEK.replace("Uppercut", "Upercut"))}
    refused = await site.http.post(deck, data={"import": "all"}, files=file, headers=owner.headers)
    assert (refused.status_code, deck_on(refused.text)) == (422, {})
    assert "\n3 Upercut\n" in box_on(refused.text)
    moved = "# A line typed since\n" + box_on(refused.text)
    page = await owner.post(deck, {"list": moved, "fix": fixes_on(refused.text)[0]})
    assert deck_on(page.text) == DECK.cards

    refused = await owner.post(deck, {"list": "2 Outwit\n???", "import": "more"})
    assert 'name="adds" value="True"' in refused.text
    form = {"list": box_on(refused.text), "adds": "True", "fix": fixes_on(refused.text)[0]}
    assert deck_on((await owner.post(deck, form)).text) == DECK.cards | {"outwit": 2}

    refused = await owner.post(deck, {"list": "2 Outwit\n???", "import": "all"})
    assert 'id="import-rest" data-confirm' in refused.text
    for form, cards in (
        ({"list": "2 Outwit\n???", "import": "rest"}, {"outwit": 2}),
        ({"undo": ""}, DECK.cards | {"outwit": 2}),
        ({"undo": ""}, DECK.cards),
        ({"redo": ""}, DECK.cards | {"outwit": 2}),
        ({"remove": "outwit"}, DECK.cards | {"outwit": 1}),
        ({"redo": ""}, DECK.cards | {"outwit": 1}),
    ):
        assert deck_on((await owner.post(deck, form)).text) == cards

    copy = (await owner.post(f"{deck}/copy", {})).headers["location"]
    page = (await owner.post(copy, {"remove": "outwit"})).text
    assert ("Mine (copy)" in page, deck_on(page)) == (True, DECK.cards)
    assert "outwit" in deck_on(await owner.get(deck))


@pytest.mark.anyio
async def test_each_ready_deck_says_how_it_plays(site):  # noqa: F811
    owner = Owner(site)
    page = unescape(await owner.get(await owner.deck()))
    buttons = dict(re.findall('name="ready" value="(.*?)"(.*?)</button>', page))
    assert all(PACK.rows[ready].text.en in buttons[ready] for ready in CONTENT.decks)


@pytest.mark.anyio
async def test_a_deck_is_offered_with_its_pack_and_outlives_it(site):  # noqa: F811
    async def first_deck(pack):
        form = await owner.get(f"/games/buffy/new?pack={pack}")
        return re.search(
            'name="option.deck0".*?value="([^"]*)" selected>(.*?)<', form, re.S
        ).groups()

    owner = Owner(site)
    old, new = await owner.pack(with_a_pen("pen")), await owner.pack(with_a_pen("001"))
    link = re.search(f'href="({BUILDER}.*?)"', await owner.get(f"/games/buffy/new?pack={old}"))[1]
    assert f'value="{old}" selected' in await owner.get(link)
    deck = await owner.deck(old)
    sample, label = await first_deck(old)
    assert label == "1 of your cards + Night Shift"
    table = await owner.post("/games/buffy/new", {"pack": old, "option.deck0": sample})
    [room] = await site.service.lobby.mine(owner.visitor)
    assert (table.status_code, "3 Red Pen" in room.record.options["deck0"]) == (303, True)

    await owner.post(deck, {"list": LIST + "2 Red Pen", "import": "all"})
    assert (await first_deck(old))[1] == "Mine"
    assert "until you give them another pack: Mine." in await owner.get("/packs")
    await owner.post(f"/packs/{old}/delete", {})
    page = await owner.get(deck)
    assert 'id="pack-is-gone"' in page and "<span>2 Red Pen</span>" in page
    await owner.post(f"{deck}/pack", {"pack": new})
    page = (await owner.post(deck, {"lost": "match"})).text
    assert (deck_on(page), 'id="pack-is-gone"' in page) == (DECK.cards | {"001": 2}, False)


def test_new_cards_of_both_sides_find_a_legal_deck_each():
    people = [
        {"id": side, "name": side, "person": side, "attribute": side} for side in ("hero", "minion")
    ]
    essence = {"id": "soul", "name": "Soul", "person": "minion"}
    content = pack_with("buffy", characters=people, essences=[essence]).content
    new = ("soul", "hero", "minion")
    made = samples(content, new)
    assert [sample.cards.keys() & new for sample in made] == [{"soul", "minion"}, {"hero"}]
    assert not any(broken_rules(content, Deck("", sample.cards)) for sample in made)


def test_cards_are_sorted_and_found_by_set():
    def found(pack=PACK, **query):
        return search(pack, query, (), "en").cards

    smarts = [card.talents["smarts"] for card in found(type="character", sort="smarts")]
    assert smarts == sorted(smarts, reverse=True) != sorted(smarts)
    names = [card.row.name.en for card in found(type="skill", sort="name")]
    assert names == sorted(names) != [card.row.name.en for card in found(type="skill")]
    mine = with_a_pen("pen")
    assert found(mine, set="Mine") == found(mine, show="own") == found(mine)[:1]


def test_a_sample_hand_is_five_of_the_resource_deck_without_the_first_character():
    """BV-26, BV-85"""
    first, more, other, whole = (
        sample_hand(CONTENT, DECK, query)
        for query in ({}, {"more": "1"}, {"deal": "1"}, {"more": "99"})
    )
    assert (len(first.cards), first.left, first.main.id) == (5, 54, "mara")
    assert first.cards == more.cards[:-1] != other.cards
    drawn = sorted([*whole.cards, whole.main], key=lambda card: card.id)
    assert drawn == DECK.pile(CONTENT, "resources")
