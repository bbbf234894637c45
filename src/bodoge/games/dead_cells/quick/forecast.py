"""A rough, fast playing-out of a fight, from which the quick bot picks its cards."""

from collections.abc import Sequence
from copy import copy

from bodoge.games.dead_cells.position.fighters import Act, Run, enemies, fight_of, fighters
from bodoge.games.dead_cells.position.kits import board_kit, capped, kit, total
from bodoge.games.dead_cells.position.stats import guards, health, is_immune
from bodoge.games.dead_cells.quick.menace import menace_of
from bodoge.games.dead_cells.quick.moves import (
    Line,
    Move,
    Plan,
    as_it_stands,
    best_skill,
    habits_of,
    lines_of,
    move_of,
)
from bodoge.games.dead_cells.rules.actions import add_token, remove_shields, shields_of
from bodoge.games.dead_cells.state import Enemy, Hero, Stash
from bodoge.games.dead_cells.verbs.worth import ITEM, STATUS
from bodoge.kit import Table

Plays = Sequence[tuple[Hero, Plan]]


def hauls(loot: Stash) -> dict[str, float]:
    """What each kind of loot is worth."""
    found = {item: ITEM[item] * n for item, n in loot.tokens.items()}
    for item, cards in (("equipment", loot.equipment), ("blueprint", loot.blueprints)):
        if cards:
            found[item] = ITEM[item] * len(cards)
    return found


def force(table: Run, hero: Hero, enemy: Enemy, n: int) -> int:
    """What a hit comes to before shields, with the hero's bonuses and the enemy's armour."""
    own, its = kit(table, hero), kit(table, enemy)
    if own.boosts:
        n += total(table, own, "damage", hero, enemy)
    if its.armoured:
        n += total(table, its, "damage taken", enemy, hero)
    return max(0, n)


def with_own_enemies(table: Run) -> Run:
    """A table on which the enemies may be changed. All else is shared, and must only be read."""
    state = copy(table.state)
    fight = state.fight = copy(fight_of(state))
    fight.spaces = [enemy and copy(enemy) for enemy in fight.spaces]
    for enemy in enemies(state):
        enemy.tokens, enemy.frozen = dict(enemy.tokens), list(enemy.frozen)
    return Table(state, table.content, table.players, table.chance, 0)


class _Foe:
    def __init__(self, table: Run, enemy: Enemy) -> None:
        self.script = table.content.script(enemy)
        self.lines = lines_of(self.script, True)
        self.menace = menace_of(self.script)
        self.boss = table.content.classes[enemy.id] == "boss"
        self.kit = kit(table, enemy)
        self.health = health(table, enemy)
        self.guards = guards(table, enemy, None)
        self.taunts = total(table, self.kit, "taunt", enemy) > 0
        self.frozen = 0


class _Forecast:
    """The cards' own conditions and amounts are asked of enemies that it wounds and moves."""

    def __init__(self, table: Run) -> None:
        self.table = with_own_enemies(table)
        self.fight = fight_of(self.table.state)
        self.foes = {enemy: _Foe(table, enemy) for enemy in enemies(self.table.state)}
        self.loot = sorted(hauls(self.fight.loot).values())
        self.shield = 0.5 if self.fight.constraint == "brittle shields" else 1.0
        self.score = self.shields = 0.0

    def play(self, plays: Plays) -> float:
        table, spaces = self.table, self.fight.spaces
        group = fighters(table.state)
        habits = [(hero, habits_of(kit(table, hero))) for hero in group]
        plays = [(group[0], habits_of(board_kit(table))), *plays, *habits]
        for n in range(self.fight.round, 5):
            self.fight.round = n
            self.enemy_acts(spaces[0], n)
            for hero, plan in plays:
                if plan[n]:
                    self.make(plan[n], Act(table, 0, hero.id, None, hero))
            for at in (1, 2, 3):
                self.enemy_acts(spaces[at], n)
            if 0 < n < 4:
                self.end_round(n)
        return self.score

    def end_round(self, n: int) -> None:
        spaces = self.fight.spaces
        for enemy in spaces:
            if enemy and n == 3 and "bleeding" in enemy.tokens:
                self.wound(enemy, self.foes[enemy].health - enemy.damage)
            elif enemy and "poison" in enemy.tokens:
                self.wound(enemy, enemy.tokens["poison"])
        for at in (2, 3, 2):
            if (enemy := spaces[at]) and not (spaces[at - 1] or self.foes[enemy].boss):
                spaces[at - 1], spaces[at], enemy.at = enemy, None, at - 1

    def enemy_acts(self, enemy: Enemy | None, n: int) -> None:
        if enemy is None or not (foe := self.foes[enemy]).lines[n]:
            return
        if foe.frozen and 0 < n < 4:
            foe.frozen -= 1
        else:
            self.make(foe.lines[n], Act(self.table, 0, enemy.id, None, enemy))

    def make(self, line: Line, act: Act) -> None:
        actor = act.actor
        for move in line:
            action = move.action
            if action == "harm":
                self.suffer(move.n, move.pierces)
            elif action in ("damage", "shield", "mend") or action in STATUS:
                for enemy in self.targets(move, act):
                    act.it = enemy
                    self.affect(move, act, enemy)
            elif move.step:
                is_hostile = type(actor) is Enemy
                verbs = as_it_stands(move.step, act)
                self.make(tuple(move_of(verb, is_hostile) for verb in verbs), act)
            elif action == "cost":
                self.score -= move.n
            elif isinstance(actor, Hero):
                self.help(move, act, actor)
            elif actor and action == "block":
                add_token(actor, "shield")
            elif actor and action == "leave":
                self.fight.spaces[actor.at] = None

    def help(self, move: Move, act: Act, hero: Hero) -> None:
        if move.action == "block":
            self.shields += move.n * self.shield
        elif move.action == "loot":
            self.score += self.loot.pop() if self.loot else 0
        elif move.action == "heal":
            self.score += 0.7
        elif move.action == "skill" and act.when != "skill":
            skilled = Act(self.table, 0, hero.id, None, hero, when="skill")
            self.make(best_skill(kit(self.table, hero)), skilled)

    def suffer(self, harm: float, pierces: bool = False) -> None:
        stopped = 0 if pierces else max(0, min(harm, self.shields))
        self.shields -= stopped
        self.score -= harm - stopped

    def targets(self, move: Move, act: Act) -> list[Enemy]:
        spaces, foes, n = self.fight.spaces, self.foes, self.fight.round
        among = [e for at in move.spaces if (e := spaces[at]) and n not in foes[e].script.invisible]
        if move.aim:
            among = [enemy for enemy in move.aim.run(act)[0] if enemy in among]
        if len(among) > move.targets:
            among.sort(key=self.order)
        return among[: move.targets]

    def order(self, enemy: Enemy) -> tuple[bool, int]:
        """Whoever steps forward, and then the nearest to death."""
        foe = self.foes[enemy]
        return not foe.taunts, foe.health - enemy.damage + shields_of(enemy)

    def affect(self, move: Move, act: Act, enemy: Enemy) -> None:
        action, foe, n = move.action, self.foes[enemy], int(move.n)
        if action == "damage":
            self.strike(act, enemy, n, move.pierces)
        elif action == "shield":
            add_token(enemy, "shield", n)
        elif action == "mend":
            self.score -= min(n, enemy.damage) * (0.7 if foe.boss else 0.15)
            enemy.damage = max(0, enemy.damage - n)
        elif is_immune(self.table, enemy, action):
            return
        elif action == "burning" and action in enemy.tokens:
            self.wound(enemy, foe.health - enemy.damage)
        else:
            add_token(enemy, action)
            foe.frozen += action == "freeze"
            self.score += 0.8 if foe.boss and action in ("poison", "mark") else 0.05

    def strike(self, act: Act, enemy: Enemy, n: int, pierces: bool) -> None:
        foe = self.foes[enemy]
        if isinstance(act.actor, Hero):
            n = force(self.table, act.actor, enemy, n)
        if enemy.tokens and not pierces:
            stopped = min(n, shields_of(enemy))
            remove_shields(enemy, stopped)
            n -= stopped
        self.wound(enemy, capped(self.table, foe.kit, "damage taken", enemy, n))
        if n and foe.menace.thorns and not enemy.dead:
            self.suffer(foe.menace.thorns)

    def wound(self, enemy: Enemy, n: int) -> None:
        foe, spaces = self.foes[enemy], self.fight.spaces
        if not n or (foe.boss and any(other and self.foes[other].guards for other in spaces)):
            return
        n += enemy.tokens.get("mark", 0)
        enemy.damage += n
        self.score += n * (0.7 if foe.boss else 0.15)
        if enemy.damage >= foe.health:
            spaces[enemy.at], enemy.dead = None, True
            self.score += foe.menace.bounty


def forecast(table: Run, plays: Plays) -> float:
    """How well the fight would go for the group if these were its cards."""
    return _Forecast(table).play(plays)
