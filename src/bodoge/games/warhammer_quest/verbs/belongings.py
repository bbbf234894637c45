"""What effects do with dungeon cards, items and gear."""

from bodoge.games.warhammer_quest.cards import Gear
from bodoge.games.warhammer_quest.content import ANY_DUNGEON, ANY_GEAR
from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.options import CARD
from bodoge.games.warhammer_quest.rules import decks, gear
from bodoge.games.warhammer_quest.rules.campaign import owned_gear
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.words import DRAW_WORTH, GEAR_WORTH, VOCABULARY, apiece, yours
from bodoge.kit import PASS, Card, Phrase, Row, Tables

verb = VOCABULARY.verbs("Cards and gear", "カードと装備")
own = yours(verb)

# The dungeon deck


def _enough_cards(scope: Scope, n: int) -> bool:
    deck = scope.table.state.dungeon_deck
    return len(deck.cards) + len(deck.discards) >= n


@own(
    "draw {n:count} dungeon card(s)",
    "draw {n} dungeon {n:card|cards}",
    "ダンジョンカードを{n}枚引く",
    _enough_cards,
    tags=[Tag.DRAWS],
    worth=apiece(DRAW_WORTH),
)
async def draw(scope: Scope, n: int) -> None:
    for _ in range(n):
        await gear.draw_dungeon_card(scope.table, scope.you)


@verb(
    "inspect {n:count} dungeon card(s)",
    "look at the top {n} dungeon {n:card|cards} and discard up to one",
    "ダンジョンカードを上から{n}枚見て、1枚まで捨てる",
    lambda scope, n: len(scope.table.state.dungeon_deck.cards) >= n,
    worth=apiece(0.3),
)
async def inspect(scope: Scope, n: int) -> None:
    table, deck = scope.table, scope.table.state.dungeon_deck
    faces = [decks.turn_up(table, card) for card in deck.cards[::-1][:n]]
    if not faces:
        return
    table.log("inspected", "WQ-84", hero=scope.you.id, cards=faces)
    answer = await scope.decide("inspect", [*(CARD[face] for face in dict.fromkeys(faces)), PASS])
    if answer is not PASS:
        deck.discards.append(deck.cards.pop(-1 - faces.index(answer.arg)).face)
        table.log("card_discarded", "WQ-84", card=answer.arg)


@verb(
    "discard {n:count} dungeon card(s)",
    "discard the top {n} dungeon {n:card|cards}",
    "ダンジョンカードを上から{n}枚捨てる",
    _enough_cards,
)
def discard(scope: Scope, n: int) -> None:
    deck = scope.table.state.dungeon_deck
    for _ in range(n):
        if face := decks.draw(scope.table, deck, "dungeon"):
            deck.discards.append(face)
            scope.table.log("card_discarded", "WQ-84", card=face)


@own(
    "draw {n:count} dungeon cards and choose one",
    "draw {n} dungeon cards, resolve one and discard the rest",
    "ダンジョンカードを{n}枚引き、1枚を解決して残りを捨てる",
    _enough_cards,
    tags=[Tag.DRAWS],
    worth=DRAW_WORTH + 0.6,
)
async def draw_and_choose(scope: Scope, n: int, keep: bool = False) -> None:
    table, deck, hero = scope.table, scope.table.state.dungeon_deck, scope.you
    drawn = (decks.draw(table, deck, "dungeon") for _ in range(0 if hero.defeated else n))
    if faces := [face for face in drawn if face]:
        table.log("inspected", "WQ-84", hero=hero.id, cards=list(faces))
        deck.discards += faces  # Where they are in view while one is chosen.
        chosen = await _one_of(scope, "resolve", faces)
        deck.discards.remove(chosen)
        faces.remove(chosen)
        for face in faces if keep else ():
            deck.discards.remove(face)
            deck.cards.insert(0, Card(face, "dungeon"))
        await gear.meet(table, hero, chosen)


@own(
    "draw {n:count} dungeon cards and put all but one on the bottom",
    "draw {n} dungeon cards, resolve one and put the rest on the bottom",
    "ダンジョンカードを{n}枚引き、1枚を解決して残りをデッキの下に置く",
    _enough_cards,
    tags=[Tag.DRAWS],
    worth=DRAW_WORTH + 0.6,
)
async def draw_and_put_back(scope: Scope, n: int) -> None:
    await draw_and_choose(scope, n, keep=True)


@verb(
    "arrange {n:count} dungeon card(s)",
    "look at the top {n} dungeon {n:card|cards} and put them back in any order",
    "ダンジョンカードを上から{n}枚見て、好きな順で戻す",
    lambda scope, n: len(scope.table.state.dungeon_deck.cards) >= n,
    worth=apiece(0.2),
)
async def arrange(scope: Scope, n: int) -> None:
    table, cards = scope.table, scope.table.state.dungeon_deck.cards
    if faces := [decks.turn_up(table, card) for card in cards[::-1][:n]]:
        table.log("inspected", "WQ-84", hero=scope.you.id, cards=list(faces))
    for place in range(len(cards) - 1, len(cards) - len(faces), -1):
        below = faces.index(await _one_of(scope, "arrange", faces))
        cards.insert(place, cards.pop(place - below))
        del faces[below]


async def _one_of(scope: Scope, prompt: str, cards: list[str]) -> str:
    return str((await scope.decide(prompt, [CARD[card] for card in dict.fromkeys(cards)])).arg)


def _take(scope: Scope, card: str) -> bool:
    """Fetches a dungeon card, unless the heroes hold every copy."""
    table = scope.table
    held = sum(hero.items.count(card) for hero in table.state.heroes)
    if is_left := held < table.content.dungeon[card].copies:
        decks.fetch(table, table.state.dungeon_deck, card, ANY_DUNGEON)
    return is_left


@verb(
    "bury {card:@dungeon} {n:count} deep",
    "put {card} in the dungeon deck, as card {n} from the top",
    "{card}をダンジョンデッキの上から{n}枚目に入れる",
    tags=[Tag.BURIES],
)
def bury(scope: Scope, card: str, n: int) -> None:
    if _take(scope, card):
        cards = scope.table.state.dungeon_deck.cards
        cards.insert(max(0, len(cards) + 1 - max(1, n)), Card(card, "dungeon"))
        scope.table.log("buried", "WQ-12", card=card)


@verb(
    "shuffle {card:@dungeon} into the {end:end} {n:count} dungeon cards",
    "shuffle {card} into the {end} {n} dungeon cards",
    "{card}をダンジョンデッキの{end}{n}枚に混ぜる",
    tags=[Tag.BURIES],
)
def shuffle_among(scope: Scope, card: str, end: str, n: int) -> None:
    """It is one of those `n`. Their own back keeps a sample from dealing it anywhere else."""
    if _take(scope, card):
        table, cards = scope.table, scope.table.state.dungeon_deck.cards
        others = min(len(cards), max(0, n - 1))
        part = slice(others) if end == "bottom" else slice(len(cards) - others, None)
        cards[part] = decks.shuffled(table, [card, *(each.face for each in cards[part])], "buried")
        table.log("buried", "WQ-12", card=card)


@verb(
    "shuffle {card:@dungeon} into the dungeon deck",
    "shuffle {card} into the dungeon deck",
    "{card}をダンジョンデッキに混ぜる",
)
def shuffle_in(scope: Scope, card: str) -> None:
    shuffle_among(scope, card, "top", len(scope.table.state.dungeon_deck.cards) + 1)


def _no_fortune(tables: Tables, row: Row, phrase: Phrase) -> str:
    found = tables[Gear].get(phrase["card"])
    return "no_fortune" if found is not None and found.slot == "fortune" else ""


@own(
    "find {card:@dungeon|gear}",
    "find {card} and take it",
    "{card}を探して得る",
    worth=GEAR_WORTH,
    check=_no_fortune,
)
async def find(scope: Scope, card: str) -> None:
    """As if it were drawn. Gear that is worn, or is another hero's legendary, cannot be found."""
    table, hero = scope.table, scope.you
    if hero.defeated:
        return
    if card in table.content.dungeon:
        if _take(scope, card):
            await gear.meet(table, hero, card)
    elif card not in owned_gear(table.state) and table.content.gear[card].hero in ("", hero.id):
        decks.fetch(table, table.state.gear_deck, card, ANY_GEAR)
        table.log("claimed", "WQ-86", hero=hero.id, card=card)
        await gear.offer_gear(table, hero, card)


# Gear and items


@own("claim gear", "claim gear", "装備を獲得する", worth=GEAR_WORTH)
async def claim_gear(scope: Scope) -> None:
    await gear.claim_gear(scope.table, scope.you)


def _fresh(scope: Scope) -> bool:
    hero = scope.hero
    return scope.card in hero.gear + hero.items and scope.card not in hero.depleted


@verb(
    "deplete this",
    "deplete this",
    "これを消耗させる",
    _fresh,
    tags=[Tag.USES_UP],
    worth=-1.0,
    by_hand=False,
)
@verb(
    "discard this",
    "discard this",
    "これを捨てる",
    _fresh,
    tags=[Tag.USES_UP],
    worth=-1.0,
    by_hand=False,
)
def use_up(scope: Scope) -> None:
    gear.use_up(scope.table, scope.hero, scope.card)


@own(
    "discard an item",
    "discard an item",
    "アイテム1枚を捨てる",
    lambda scope: bool(scope.you.items),
    worth=-1.5,
)
async def discard_item(scope: Scope) -> None:
    if items := scope.you.items:
        gear.throw_away(scope.table, scope.you, await _one_of(scope, "give_up", items))


def _loose_gear(scope: Scope) -> list[str]:
    return [card for card in scope.you.gear if gear.can_take_off(scope.table, scope.you, card)]


@own(
    "discard a gear",
    "discard a gear card",
    "装備1枚を捨てる",
    lambda s: bool(_loose_gear(s)),
    worth=-4.0,
)
async def discard_gear(scope: Scope) -> None:
    if cards := _loose_gear(scope):
        gear.take_off(scope.table, scope.you, await _one_of(scope, "give_up", cards))


def _fresh_gear(scope: Scope) -> list[str]:
    return [card for card in scope.you.gear if card not in scope.you.depleted]


@own(
    "deplete a gear",
    "deplete a gear card",
    "装備1枚を消耗させる",
    lambda s: bool(_fresh_gear(s)),
    worth=-3.0,
)
async def deplete_gear(scope: Scope) -> None:
    if cards := _fresh_gear(scope):
        gear.use_up(scope.table, scope.you, await _one_of(scope, "give_up", cards))


@own(
    "restore a gear",
    "restore a depleted gear card",
    "消耗した装備1枚を元に戻す",
    lambda scope: bool(scope.you.depleted),
    worth=2.5,
)
async def restore_gear(scope: Scope) -> None:
    hero = scope.you
    if hero.depleted:
        hero.depleted.remove(card := await _one_of(scope, "restore", hero.depleted))
        scope.table.log("restored", "WQ-89", hero=hero.id, card=card)
