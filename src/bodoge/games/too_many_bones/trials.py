"""A position for each card, in which it is about to come up."""

from functools import partial

from bodoge.games.too_many_bones import GAME
from bodoge.games.too_many_bones.cards import (
    BaddieChip,
    BaddieType,
    Choice,
    Encounter,
    Hero,
    Loot,
    Persistent,
    PlainDie,
    Plan,
    SkillDie,
    Track,
)
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.options import CHOICE, PLAN, SKILL, USE
from bodoge.games.too_many_bones.rules import loot, stacks
from bodoge.games.too_many_bones.rules.lab import EMPTY
from bodoge.games.too_many_bones.splice import DIE_SLOTS, LENGTHS
from bodoge.games.too_many_bones.state import BONES, DEFENCE, Battle, Die, Game, Gearloc
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import (
    NO_EFFECT,
    AtHand,
    Card,
    Decision,
    Effect,
    Keyword,
    Option,
    Pack,
    Row,
    arrange,
    new_match,
)

DAY = 3
_AFTER_BATTLE = ("use on a lock", "use in recovery")
PLACING = ("points", "number", "day", "sets", "after", "locks")


def at_hand(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    """With odd seeds the gearloc has a friend, as it has for a card that revives one."""
    return _staged(pack, pack.rows[row_id], seed, suits_effect=True)


def evenly(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    """For measuring a card: no friend has fallen and no battle is skipped for its effect's sake."""
    return _staged(pack, pack.rows[row_id], seed, suits_effect=False)


def _staged(pack: Pack, row: Row, seed: int, suits_effect: bool) -> AtHand | None:
    content = pack.content
    if isinstance(row, PlainDie | Track | Keyword) or (isinstance(row, BaddieType) and row.special):
        return None
    owner = row.id if isinstance(row, Hero) else getattr(row, "gearloc", "")
    effects = getattr(row, "faces", [getattr(row, "effect", NO_EFFECT)])
    revives = suits_effect and any(effect.mentions(Tag.REVIVES) for effect in effects)
    party = sorted(content.heroes, key=lambda hero: hero != owner)[: 2 if revives else 1 + seed % 2]
    match = new_match(GAME.id, len(party), seed=seed, pack=pack, options={"party": ",".join(party)})
    with arrange(match):
        _set_out(match.table, revives)
        wanted = _bring_up(match.table, row)
        if suits_effect and isinstance(row, Loot) and any(map(row.effect.on, _AFTER_BATTLE)):
            match.table.state.stage, match.table.state.lab.dice = "recovery", list(EMPTY)
    return AtHand(match, offer=partial(_if_offered, wanted) if wanted else None)


def _if_offered(wanted: Option, table: Game, decision: Decision) -> Option | None:
    return wanted if decision.seat == 0 and wanted in decision.options else None


def _set_out(table: Game, has_fallen_friend: bool) -> None:
    """About to fight a plain battle, with something to heal, cure, spend and make ready."""
    state, content = table.state, table.content
    state.day, state.progress, state.seat = DAY, DAY - 1, 0
    state.deck = [card for card in state.deck if not card.back.startswith("day ")]
    state.lab.dice = [content.lab_dice[0][0]] * len(DIE_SLOTS)
    battles = [choice for choice in content.choices.values() if choice.battle]
    _choose(
        table,
        min(battles, key=lambda c: (c.encounter == content.tyrant_card, len(c.effect.source))),
    )
    for gearloc in state.party:
        gearloc.points = 0
        gearloc.trained["hp"] += 3
        gearloc.trained["dex"] += 1
        gearloc.counters = 3
    me = state.party[0]
    me.effects["poison"] = 1
    me.active = [Die(DEFENCE, 1, 1)]
    if state.party[1:] and has_fallen_friend:
        state.party[1].hp = 0


def _choose(table: Game, choice: Choice) -> None:
    state = table.state
    state.encounter, state.choice, state.stage = choice.encounter, choice.id, "prepare"


def _challenge(table: Game) -> None:
    state, content = table.state, table.content
    state.progress = LENGTHS[state.last_day].progress
    _choose(table, content.choices[content.choices_of[content.tyrant_card][0]])


def _bring_up(table: Game, row: Row) -> Option | None:
    """Returns the option that uses it, if it is chosen."""
    state, content, me = table.state, table.content, table.state.party[0]
    match row:
        case Hero() if _has_use(row.innate):
            return USE[row.id]
        case SkillDie():
            me.skills = list(dict.fromkeys([*me.skills, row.id]))
            return SKILL[row.id]
        case Plan():
            return _with_plan(table, me, row)
        case Loot():
            return _with_loot(table, me, row)
        case BaddieChip():
            chip = stacks.seek(table, content.stack_of[row.id], lambda chip: chip.id == row.id)
            state.battle = Battle(points=-1)
            state.fray.first = [chip] if chip else []
            state.stage = "battle"
        case BaddieType():
            state.tyrant.dice = [row.id]
            _challenge(table)
        case Persistent():
            state.persistents.append(row.id)
            _challenge(table)
        case Encounter() | Choice():
            return _with_encounter(table, row)
    return None


def _has_use(effect: Effect) -> bool:
    return any(ability.when.startswith("use") for ability in effect.abilities)


def _with_plan(table: Game, me: Gearloc, plan: Plan) -> Option:
    me.plan = [Die(BONES, 0, 1) for _ in range(plan.bones)]
    _exhaust_a_die(table.content, me)
    granting = (card for card in table.content.loot if plan.id in table.content.kit(card).plans)
    if not plan.gearloc and (card := next(granting, "")):
        loot.find(table, me, card)
    return PLAN[plan.id]


def _with_loot(table: Game, me: Gearloc, card: Loot) -> Option | None:
    loot.find(table, me, card.id)
    me.plan = [Die(BONES, 0, 1), Die(BONES, 0, 1)]
    _exhaust_a_die(table.content, me)
    if trove := loot.draw(table, table.state.trove):
        loot.give(table, me, trove)
    return USE[card.id] if _has_use(card.effect) else None


def _exhaust_a_die(content: Content, me: Gearloc) -> None:
    spare = [s.id for s in content.tree[me.id] if s.kind == "starred"][:1]
    me.skills, me.spent = me.skills + spare, spare


def _with_encounter(table: Game, row: Encounter | Choice) -> Option | None:
    state, content = table.state, table.content
    card = row.encounter if isinstance(row, Choice) else row.id
    if card == content.tyrant_card:
        _challenge(table)
        state.choice = row.id if isinstance(row, Choice) else state.choice
        return None
    for pile in (state.deck, state.unused):
        pile[:] = [each for each in pile if each.face != card]
    state.deck.append(Card(card, f"again {card}"))
    state.encounter, state.choice, state.stage = "", "", "encounter"
    return CHOICE[row.id] if isinstance(row, Choice) and content.choices_of[card][1:] else None
