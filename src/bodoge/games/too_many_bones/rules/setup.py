"""Setting up: the options, the party, the encounter deck and the tyrant's foundation."""

from itertools import starmap
from typing import Any

from bodoge.games.too_many_bones import GAME
from bodoge.games.too_many_bones.cards import STATS, Encounter
from bodoge.games.too_many_bones.content import LOOT_BACK, Content
from bodoge.games.too_many_bones.options import HERO
from bodoge.games.too_many_bones.rules import stacks
from bodoge.games.too_many_bones.rules.lab import EMPTY
from bodoge.games.too_many_bones.splice import LENGTHS, OPENING_DAYS, found
from bodoge.games.too_many_bones.state import Deck, Game, Gearloc, Lab, State
from bodoge.kit import BY_HAND_SETTING, Card, Setting, Setup, SetupError, per_pack, unknown

MODES = {"adventurer": (2, 1), "heroic": (1, 1), "legendary": (0, 0)}  # TMB-12: HP and training.

SETTINGS = (
    Setting("days", 8, choices=tuple(LENGTHS)),
    Setting("mode", "adventurer", choices=tuple(MODES)),
    Setting("cards", "base", choices=("base", "undertow", "both")),
    Setting("opening", "base", choices=tuple(OPENING_DAYS)),
    Setting("specials", "both", choices=("both", "base", "age-of-tyranny")),
    Setting("forty_days", False),
    Setting("leader", 0, choices=(0, 1, 2, 3)),
    Setting("party", ""),
    BY_HAND_SETTING,
)


def first_state(setup: Setup[Content]) -> State:
    """TMB-2 to TMB-4 and TMB-14 to TMB-16."""
    content, options = setup.content, setup.options
    if options["leader"] >= setup.players:
        raise SetupError(
            GAME.messages.worded("setup.leader", n=setup.players, last=setup.players - 1)
        )
    opening = options["opening"] if options["cards"] == "both" else options["cards"]
    picks = _named_party(setup)
    pool = _encounter_pool(content, setup.players, opening, tuple(options.items()))
    return State(
        last_day=options["days"],
        mode=options["mode"],
        opening_days=OPENING_DAYS[opening],
        special_stacks=options["cards"] != "base",
        leader=options["leader"],
        picks=picks,
        tyrant=found([]),
        lab=Lab(list(EMPTY), list(EMPTY), bag=options["leader"]),
        unused=list(starmap(Card, pool)),
        loot=Deck([Card(face, back) for face, back in content.loot_cards if back == LOOT_BACK]),
        trove=Deck([Card(face, back) for face, back in content.loot_cards if back != LOOT_BACK]),
        box=list(content.box),
        by_hand=options[BY_HAND_SETTING.name] or content.has_by_hand,
    )


def _named_party(setup: Setup[Content]) -> list[str]:
    heroes = list(setup.content.heroes)
    if len(heroes) < setup.players:
        raise SetupError(GAME.messages.worded("setup.few", n=len(heroes), players=setup.players))
    names = [name.strip() for name in setup.options["party"].split(",") if name.strip()]
    for name in names:
        if name not in heroes:
            raise SetupError(unknown(GAME.messages.texts["setup.gearloc"], name, heroes))
    if len(set(names)) < len(names) or len(names) > setup.players:
        raise SetupError(GAME.messages.worded("setup.one_each"))
    return names


@per_pack(8)
def _encounter_pool(
    content: Content, players: int, opening: str, chosen: tuple[tuple[str, Any], ...]
) -> tuple[tuple[str, str], ...]:
    """TMB-4 to TMB-7 and TMB-9: each face, and its back: "general", "tyrant" or a special's day."""
    options = dict(chosen)
    sets = {"base", "undertow"} if options["cards"] == "both" else {options["cards"]}
    if options["forty_days"]:
        sets.add("forty-days")
    specials = (
        {"base", "age-of-tyranny"} if options["specials"] == "both" else {options["specials"]}
    )
    if opening == "undertow":
        specials = {"undertow"}

    kinds = {"solo" if players == 1 else "general": "general", "tyrant": "tyrant"}

    def back_of(card: Encounter) -> str:
        if card.kind == "special":
            opens = 0 < card.day <= OPENING_DAYS[opening] and specials.intersection(card.sets)
            return f"day {card.day}" if opens else ""
        return kinds.get(card.kind, "") if sets.intersection(card.sets) else ""

    encounters = content.encounters.values()
    pool = tuple((card.id, back) for card in encounters if (back := back_of(card)))
    for back, needed in _recipe(options["days"], OPENING_DAYS[opening]).items():
        if (held := sum(each == back for _, each in pool)) < needed:
            kind, _, day = back.partition(" ")
            key = f"setup.encounters.{kind}"
            raise SetupError(GAME.messages.worded(key, needed=needed, held=held, day=day))
    return pool


def _recipe(days: int, opening_days: int) -> dict[str, int]:
    """The cards of the deck by their backs, from the bottom up."""
    length = LENGTHS[days]
    specials = {f"day {day}": 1 for day in range(opening_days, 0, -1)}
    return {"general": length.general_cards, "tyrant": length.tyrant_cards} | specials


async def gather(table: Game) -> None:
    """TMB-10 to TMB-12: one seat takes a gearloc. With the last, the rest is laid out."""
    state, content = table.state, table.content
    seat = len(state.party)
    if seat < len(state.picks):
        hero = state.picks[seat]
    else:
        taken = [gearloc.id for gearloc in state.party]
        hero = await table.pick(seat, "hero", HERO, [h for h in content.heroes if h not in taken])
    bonus, points = MODES[state.mode]
    state.party.append(
        Gearloc(
            key=f"g{seat}",
            id=hero,
            seat=seat,
            hp=content.heroes[hero].hp + bonus,
            trained=dict.fromkeys(STATS, 0) | {"hp": bonus},
            skills=[skill.id for skill in content.tree[hero] if skill.kind == "known"],
            points=points,
        )
    )
    table.log("joins", "TMB-11", seat=seat, card=hero, mode=state.mode, bonus=bonus)
    if len(state.party) == table.players:
        state.stage = "lay-out"


async def lay_out(table: Game) -> None:
    state = table.state
    for pile in (state.loot.cards, state.trove.cards, state.unused):
        table.shuffle(pile)
    _build_deck(table)
    _lay_foundation(table)
    stacks.build_stacks(table)
    table.log("day", "TMB-2", n=state.day)
    state.stage = "training"


def _build_deck(table: Game) -> None:
    """TMB-5 to TMB-8: the specials lie on the shuffled rest, and nothing shows which is next."""
    state = table.state
    for back, count in _recipe(state.last_day, state.opening_days).items():
        drawn = [card for card in state.unused if card.back == back][:count]
        for card in drawn:
            state.unused.remove(card)
        state.deck += drawn
        if back == "tyrant":
            table.shuffle(state.deck)


def _lay_foundation(table: Game) -> None:
    """TMB-17 and TMB-18."""
    state, content = table.state, table.content
    founders = [chip for chip in state.box if content.baddies[chip].set == "splice-and-dice"]
    for points in (1, 5):
        chips = [chip for chip in founders if content.chips[chip].points == points]
        state.foundation += [chips.pop(table.chance.below(len(chips))) for _ in range(2)]
    state.tyrant = found([content.chips[chip] for chip in state.foundation])
    table.log("foundation", "TMB-17", chips=list(state.foundation), **state.tyrant.stats)
