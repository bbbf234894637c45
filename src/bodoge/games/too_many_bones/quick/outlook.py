"""How the party's chances look, for the quick bot's own choices and for the search bot."""

from math import exp

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.quick import worth
from bodoge.games.too_many_bones.splice import LENGTHS, queue_recipe
from bodoge.games.too_many_bones.state import Battle, Game, Gearloc
from bodoge.kit import Decision

# The HP and the harm in a turn of a usual baddie, by its points.
_USUAL = {1: (2.6, 1.5), 3: (4.5, 2.2), 5: (6.5, 3.2), 20: (11.0, 6.0)}
# Decisions whose outcome shows within a battle.
_TACTICAL = ("act", "resolve", "target", "whom", "deploy", "victim", "route", "move", "push")
_TURNS_AHEAD = 6  # Gearlocs' turns. After fewer, `evaluate` ranks options no better than `choose`.


def clock(table: Game) -> int:
    """Gearlocs' turns. A night counts as many, so that no simulation runs into another battle."""
    return table.state.clock + _TURNS_AHEAD * table.state.day


def horizon(table: Game, decision: Decision) -> int:
    tactical = table.state.battle is not None and decision.prompt in _TACTICAL
    return clock(table) + (_TURNS_AHEAD if tactical else 0)


def fitness(table: Game) -> float:
    """The share of its HP that the party has."""
    party = table.state.party
    most = sum(units.lasting_stat(table, gearloc, "hp") for gearloc in party)
    return sum(gearloc.hp for gearloc in party) / max(1, most)


def _punch(table: Game, gearloc: Gearloc) -> float:
    """The damage that it deals or stops in a turn."""
    dex = units.lasting_stat(table, gearloc, "dex")
    attack = units.lasting_stat(table, gearloc, "attack") + gearloc.boosts.get("attack", 0)
    ready = len(gearloc.skills) - len(gearloc.spent)
    return max(0.5, min(dex, attack) + 0.3 * dex + 0.2 * ready + 0.2 * len(gearloc.plan))


def _staying_power(gearloc: Gearloc) -> float:
    blocks = sum([die.points or 1.5 for die in gearloc.active + gearloc.locked])
    return gearloc.hp + gearloc.buff + blocks - gearloc.effects.get("poison", 0) * 1.3


def _edge(table: Game, foes: list[tuple[float, float]]) -> float:
    """Below 0 the foes should win, and above 0 the party: Lanchester's law, on a log-like scale."""
    party = [gearloc for gearloc in table.state.party if gearloc.hp]
    ours = sum(_punch(table, g) for g in party) * max(0.1, sum(map(_staying_power, party)))
    harm = sum(sorted([danger for _, danger in foes])[-4:])
    theirs = 0.6 * harm * sum(hp for hp, _ in foes)
    return (ours - theirs) / (ours + theirs + 0.1)


def _odds(edge: float) -> float:
    return 1 / (1 + exp(-edge))


def chance_in_battle(table: Game) -> float:
    """Of winning a plain battle today."""
    points = queue_recipe(table.state.day * table.players)
    return _odds(5 * _edge(table, [_USUAL[value] for value in points]))


def _foes(table: Game, battle: Battle) -> list[tuple[float, float]]:
    foes = [_USUAL[units.points_of(chip)] for chip in battle.queue]
    for baddie in battle.baddies.values():
        effects = baddie.effects
        hp = baddie.hp + baddie.buff + 0.8 * sum([die.points for die in baddie.active])
        hp -= 1.3 * effects.get("poison", 0) + 1.5 * ("bleed" in effects)
        danger = worth.danger(units.chip_of(table, baddie.id)) * (1 - 0.3 * ("stun" in effects))
        # Only the tyrant must fall, so the HP of its escort counts for less.
        escort = table.state.encounter == table.content.tyrant_card != baddie.id
        foes.append((max(0.2, hp) * (0.3 if escort else 1.0) + 1, danger))
    return foes


def _prospects(table: Game, progress: int, days_left: int) -> float:
    """The chance of winning from the end of a day."""
    state = table.state
    spare = days_left - 1 - max(0, LENGTHS[state.last_day].progress - progress)
    carried = sum(
        3 if item.locks else worth.of_loot(table.content.loot[item.card.face], item.used)
        for gearloc in state.party
        for item in gearloc.loot
    )
    grown = sum(
        sum(g.trained.values()) + len(g.skills) + g.points + g.upgraded for g in state.party
    )
    tyrant = table.content.tyrant_chip(state.tyrant)
    might = (0.22 * grown + 0.04 * carried) / table.players + 0.35 * days_left + fitness(table)
    threat = 0.15 * tyrant.hp + 0.2 * tyrant.defence + 0.25 * worth.danger(tyrant)
    return _odds(1.6 * spare + 1.5) * _odds(might - threat - 1.5)


def evaluate(table: Game, seat: int) -> float:
    """The party's chance of winning, from 0 to 1."""
    state = table.state
    if table.outcome is not None:
        return float(seat in table.outcome.winners)
    if not state.foundation:
        return 0.5
    days_left, battle = state.last_day - state.day, state.battle
    if_lost = _prospects(table, state.progress, days_left)
    if state.stage in ("training", "recovery", "new-day") or state.failed:
        return if_lost
    challenge = state.encounter == table.content.tyrant_card
    if_won = 1.0 if challenge else _prospects(table, state.progress + 1, days_left)
    if battle is None or battle.step == "muster":
        chance = 1.0 if state.stage in ("splice", "reward") else chance_in_battle(table)
    elif battle.step == "over":
        chance = float(battle.won)
    else:
        chance = _odds(4 * _edge(table, _foes(table, battle)))
    return chance * if_won + (1 - chance) * if_lost
