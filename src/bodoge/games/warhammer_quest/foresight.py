"""What each way of taking an action comes to, and what each enemy is about to do.

As with the odds, the rules act these out on a copy of the state. Whatever would turn up a hidden
card or roll a die on the way is left out.
"""

from collections.abc import Callable, Coroutine
from typing import Any

from bodoge.games.warhammer_quest.listeners import scope_of
from bodoge.games.warhammer_quest.odds import Odds, brings_enemies, odds_of, stand_in
from bodoge.games.warhammer_quest.rules import actions
from bodoge.games.warhammer_quest.rules.choices import option_for
from bodoge.games.warhammer_quest.rules.heroes import can_heal
from bodoge.games.warhammer_quest.rules.locations import progress_needed
from bodoge.games.warhammer_quest.rules.rounds import activate
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Hero, Roll
from bodoge.kit import NO, PASS, Decision, EffectLoop, Option

MOST_WAYS = 12  # Of one card.
# The questions before a roll whose answers can change its odds.
_FORKS = ("may", "either", "engage", "exhaust", "send", "wound", "weaken")


def ways_to_roll(table: Dungeon) -> list[Odds]:
    """The odds after each run of answers to the questions before a roll, declining first.

    With an action under way, they begin at the start of its open line.
    """
    roll = table.state.roll
    if table.outcome or roll is None or roll.white or table.state.heroes[roll.hero].defeated:
        return []
    hero = table.state.heroes[roll.hero]
    if not roll.action:
        cards = actions.open_actions(table, hero)
    else:
        cards = [roll.action] if roll.line < table.content.rolls[roll.action].line else []
    ways = []
    for card in cards:
        scripts: list[list[Option]] = [[]]
        for script in scripts:
            if way := _walk(table, card, script, scripts):
                ways.append(way)
            del scripts[MOST_WAYS:]
    return ways


def _walk(real: Dungeon, card: str, script: list[Option], others: list[list[Option]]) -> Odds:
    """Follows the script, then declines. The turnings that it passes are added to `others`."""
    table = stand_in(real)
    roll = table.state.roll
    assert roll is not None
    hero = table.state.heroes[roll.hero]
    given: list[tuple[Decision, Option]] = []
    left_open = False

    def answer(asked: Decision) -> Option:
        nonlocal left_open
        is_payment = asked.prompt == "exhaust_action"
        left_open |= not (is_payment or asked.prompt in _FORKS) or asked.seat != hero.seat
        usual = _least_missed(table, asked) if is_payment else _declined(asked)
        option = script[len(given)] if len(given) < len(script) else usual
        if not left_open:
            if len(given) >= len(script) and not is_payment:
                so_far = [each for _, each in given]
                turnings = [o for o in asked.options if o != option and o.kind != "hidden"]
                others.extend([*so_far, turning] for turning in turnings)
            given.append((asked, option))
        return option

    if not _act_out(table, _lines(table, hero, roll, card), answer) or hero.defeated:
        return {}
    if brings_enemies(real, table):
        return {}
    turned = zip(hero.actions, real.state.heroes[roll.hero].ready, hero.ready, strict=True)
    return {
        "action": card,
        "answers": [
            {"prompt": asked.prompt, "step": asked.values.get("step"), "option": option.id}
            | ({} if asked.values["card"] == card else {"card": asked.values["card"]})
            for asked, option in given
        ],
        "open": left_open,
        "exhausts": [each for each, was, now in turned if was and not now and each != card],
        "reach": roll.reach,
        "within": [option_for(enemy).id for enemy in actions.within_reach(table, hero, card)],
        "healable": hero.wounds if can_heal(table, hero) else 0,
        **odds_of(table, hero, roll),
    }


async def _lines(table: Dungeon, hero: Hero, roll: Roll, card: str) -> None:
    content = table.content
    if not roll.action:
        actions.begin_action(table, hero, roll, card)
    for line in content.lines[card][max(roll.line, 0) : content.rolls[card].line]:
        await line.do(scope_of(table, card, hero))
    await actions.get_set(table, hero, roll, content.actions[card].kind)


def intents(table: Dungeon) -> list[dict[str, Any]]:
    """The wounds that each ready, face-up enemy would deal if it were activated now."""
    if table.outcome:
        return []
    places = [n for n, enemy in enumerate(table.state.enemies) if enemy.card.seen and enemy.ready]
    return [intent for place in places if (intent := _intent(table, place))]


def _intent(real: Dungeon, place: int) -> dict[str, Any]:
    table = stand_in(real)
    state = table.state
    enemy = state.enemies[place]
    hero = state.acting() if enemy.zone == SHADOWS else state.heroes[enemy.zone]
    # Who activates an enemy in the shadows is known only when their turn has come.
    is_their_turn = state.phase == "enemy" and not any(e.ready for e in state.engaged(hero))
    is_sure = enemy.zone != SHADOWS or is_their_turn
    state.active, state.roll = hero.number, None

    def answer(asked: Decision) -> Option:
        nonlocal is_sure
        is_sure &= asked.options[0].kind != "hero"
        return _declined(asked)

    if not _act_out(table, activate(table, enemy, hero), answer):
        return {}
    pairs = zip(real.state.heroes, state.heroes, strict=True)
    wounds = [max(0, after.wounds - before.wounds) for before, after in pairs]
    return {"slot": enemy.slot, "wounds": wounds, "sure": is_sure}


def _declined(asked: Decision) -> Option:
    return next((option for option in asked.options if option in (PASS, NO)), asked.options[0])


def _least_missed(table: Dungeon, asked: Decision) -> Option:
    """Explore with nothing left to explore, or else the last; the prepare card only if need be."""

    def missed(option: Option) -> tuple[bool, bool]:
        card = table.content.actions[option.arg]
        return card.prepare, card.kind != "explore" or progress_needed(table) > 0

    return min(reversed(asked.options), key=missed)


def _act_out(
    table: Dungeon, play: Coroutine[Any, Any, None], answer: Callable[[Decision], Option]
) -> bool:
    """Whether it came to its end with nothing learnt."""
    try:
        asked = play.send(None)
        while True:
            asked = play.send(answer(asked))
    except StopIteration:
        return not (table.informed or table.chance.used)
    except (actions.Fallen, EffectLoop):
        return False
