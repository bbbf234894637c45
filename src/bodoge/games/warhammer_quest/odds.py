"""The odds of a roll that is yet to be made.

The rules themselves rehearse the action up to its roll on a copy of the state, declining whatever
is optional, so the odds hold for any pack's cards.
"""

from collections.abc import Coroutine
from typing import Any

from bodoge.games.warhammer_quest.dice import mean
from bodoge.games.warhammer_quest.listeners import scope_of
from bodoge.games.warhammer_quest.rules import actions
from bodoge.games.warhammer_quest.rules.enemies import engage, has_room
from bodoge.games.warhammer_quest.rules.locations import progress_needed
from bodoge.games.warhammer_quest.rules.rolling import spendable, threats_to, white_dice
from bodoge.games.warhammer_quest.state import Dungeon, Hero, Roll, copy_of
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import successes_to_defeat
from bodoge.kit import NO, PASS, Chance, EffectLoop, Phrase, Table

Odds = dict[str, Any]


def coming_rolls(table: Dungeon) -> list[Odds]:
    """The odds of each action that the active hero could take, or of the one under way."""
    state, roll = table.state, table.state.roll
    if table.outcome or roll is None or roll.white or state.heroes[roll.hero].defeated:
        return []
    hero = state.heroes[roll.hero]
    if not roll.action:
        found = [_rehearse(table, card) for card in actions.open_actions(table, hero)]
    else:
        found = [_rehearse(table, roll.action)]
        line = table.content.lines[roll.action][roll.line]
        if isinstance(line, Phrase) and line.has(Tag.ENGAGES) and has_room(table, hero):
            others = [e for e in state.enemies if e.card.seen and e.zone != hero.number]
            found += [_rehearse(table, roll.action, enemy.slot) for enemy in others]
    return [odds for odds in found if odds is not None]


def stand_in(real: Dungeon) -> Dungeon:
    return Table(copy_of(real.state), real.content, real.players, Chance(b""), real.shuffles)


def brings_enemies(real: Dungeon, table: Dungeon) -> bool:
    """Whether a rehearsal has come to face-up enemies that no answer could name as yet."""
    known = [(enemy.slot, enemy.card.face) for enemy in real.state.enemies]
    return any(e.card.seen and (e.slot, e.card.face) not in known for e in table.state.enemies)


def _rehearse(real: Dungeon, action: str, engaging: int | None = None) -> Odds | None:
    """None if a hidden card or a die comes first, since the odds would then give it away."""
    table = stand_in(real)
    roll = table.state.roll
    assert roll is not None
    hero = table.state.heroes[roll.hero]
    try:
        _decline_all(_up_to_the_roll(table, hero, roll, action, engaging))
    except (actions.Fallen, EffectLoop):
        return None
    if table.informed or table.chance.used or hero.defeated or brings_enemies(real, table):
        return None
    return {"action": action, "engaging": engaging, **odds_of(table, hero, roll)}


async def _up_to_the_roll(
    table: Dungeon, hero: Hero, roll: Roll, action: str, engaging: int | None
) -> None:
    content = table.content
    if not roll.action:
        actions.begin_action(table, hero, roll, action)
    for enemy in [enemy for enemy in table.state.enemies if enemy.slot == engaging]:
        await engage(table, enemy, hero)
    for line in content.lines[action][roll.line + 1 : content.rolls[action].line]:
        await line.do(scope_of(table, action, hero))
    if not roll.set:
        await actions.get_set(table, hero, roll, content.actions[action].kind)


def _decline_all(play: Coroutine[Any, Any, None]) -> None:
    answer = None
    try:
        while True:
            options = play.send(answer).options
            answer = next((option for option in options if option in (PASS, NO)), options[0])
    except StopIteration:
        return


def odds_of(table: Dungeon, hero: Hero, roll: Roll) -> Odds:
    content = table.content
    dice, white = content.dice, white_dice(table, hero, roll)
    tokens = spendable(table, hero, roll.action)
    threats = threats_to(table, hero)
    kind = content.actions[roll.action].kind
    rolls = True
    goals: list[tuple[int | None, int]] = []
    if kind == "attack":
        among = actions.within_reach(table, hero, roll.action)
        rolls = bool(among)
        goals = [(e.slot, successes_to_defeat(table, e)) for e in among if e.card.seen]
    elif kind == "explore":
        goals = [(None, progress_needed(table))]
    return {
        "rolls": rolls,
        "white": white,
        "threats": [{"card": card, "attack": attack} for card, attack in threats],
        "bonus": roll.bonus,
        "shields": roll.guard,
        "tokens": tokens,
        "successes": float(white * mean(dice.successes) + roll.bonus),
        "wounds": float(dice.wounds(white, roll.guard, tuple(attack for _, attack in threats))),
        "demon": float(dice.demon(len(threats))),
        "goals": [
            {
                "slot": slot,
                "needs": needs,
                # By the number of tokens spent.
                "chances": [
                    float(dice.at_least(white, needs - roll.bonus - spent))
                    for spent in range(tokens + 1)
                ],
            }
            for slot, needs in goals
        ],
    }
