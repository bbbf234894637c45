"""The quick bot's choices in a fight. It reads its own hand and what was announced."""

from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    enemies,
    fight_of,
    fighters,
    hero_named,
)
from bodoge.games.dead_cells.position.kits import capped, kit
from bodoge.games.dead_cells.position.stats import health, is_guarded, is_immune
from bodoge.games.dead_cells.quick.forecast import force, forecast, hauls, with_own_enemies
from bodoge.games.dead_cells.quick.menace import harm_in, harm_to_come, menace_of
from bodoge.games.dead_cells.quick.moves import Plan, as_it_stands, guess, plan_of
from bodoge.games.dead_cells.quick.worth import step_worth
from bodoge.games.dead_cells.rules.actions import line_to_freeze, remove_shields, shields_of
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.verbs.worth import STATUS
from bodoge.kit import PASS, Decision, Option, Step, grants_in

_OFFERED = ("skill", "instead", "extra")
_TELLING = {"loot": 3, "block": 1, "skill": -1, "other": -1}  # Damage and statuses count 2.


def life(table: Run, hero: Hero) -> int:
    return health(table, hero) - hero.damage


def lay(table: Run, decision: Decision, option: Option) -> float:
    scripts, group = table.content.scripts, fighters(table.state)
    plays: list[tuple[Hero, Plan]] = []
    for hero in group:
        if hero.at == decision.seat:
            faces = [laid.card.face for laid in hero.laid] + [option.arg]
            plays += [(hero, plan_of(scripts[face], kit(table, hero))) for face in faces]
        else:
            plays += [(hero, guess(laid.action, laid.round)) for laid in hero.laid]
    plays += [(group[-1], guess("", 0))] * (3 - len(plays))
    return forecast(table, plays)


def announce(table: Run, decision: Decision, option: Option) -> float:
    """Says what the others should not do twice: looting above all, then the first blow."""
    if option is PASS:
        return 0
    action, n = option.args
    wasted = action == "loot" and not hauls(fight_of(table.state).loot)
    return 0 if wasted else float(_TELLING.get(action, 2) - n / 10)


def _enemy(table: Run, option: Option) -> Enemy:
    enemy = fight_of(table.state).spaces[SPACES.index(option.arg)]
    assert enemy is not None
    return enemy


def _prize(table: Run, enemy: Enemy) -> float:
    """What killing it now would be worth."""
    content = table.content
    prize = harm_to_come(table, enemy) + menace_of(content.script(enemy)).bounty
    if content.classes[enemy.id] == "boss":
        return 0 if is_guarded(table, enemy) else prize + 4
    return prize + (1.5 if table.state.boss else 0)


def _acting(table: Run, seat: int) -> Hero:
    n = fight_of(table.state).round
    own = [hero for hero in table.state.heroes if hero.seat == seat]
    return ([each for each in own if each.acted == n and not each.dead] or own)[-1]


def _dent(table: Run, enemy: Enemy, lost: int, dealt: int) -> float:
    """How much less it would do with fewer shields and more damage, where its lines ask."""
    if not table.content.script(enemy).varies:
        return 0
    trial = with_own_enemies(table)
    dented = fight_of(trial.state).spaces[enemy.at]
    assert dented is not None
    remove_shields(dented, lost)
    dented.damage += dealt
    return harm_to_come(table, enemy) - harm_to_come(trial, dented)


def target(table: Run, decision: Decision, option: Option) -> float:
    enemy = _enemy(table, option)
    left = health(table, enemy) - enemy.damage
    n = force(table, _acting(table, decision.seat), enemy, decision.values["n"])
    stopped = 0 if decision.values["unblockable"] else min(n, shields_of(enemy))
    dealt = n - stopped + enemy.tokens.get("mark", 0) if n > stopped else 0
    dealt = capped(table, kit(table, enemy), "damage taken", enemy, dealt)
    doomed = "bleeding" in enemy.tokens or enemy.tokens.get("poison", 0) >= left
    prize = _prize(table, enemy) * (0.5 if doomed else 1)
    if dealt >= left:
        return 1.3 * prize
    thorns = menace_of(table.content.script(enemy)).thorns if dealt else 0
    progress = 0.8 * (dealt or 0.3 * bool(stopped)) / left
    return prize * progress + _dent(table, enemy, stopped, dealt) - 0.7 * thorns


def assign(table: Run, decision: Decision, option: Option) -> float:
    hero, n = hero_named(table.state, option.arg), decision.values["n"]
    if option.kind == "companion":
        card = option.args[1]
        survives = hero.wounds.get(card, 0) + n < table.content.equipment[card].health
        return 5 if survives else 0.5
    through = n if decision.values["unblockable"] else max(0, n - shields_of(hero))
    if not through:
        return 10 + life(table, hero) / 10
    through += hero.tokens.get("mark", 0)
    left = life(table, hero) - through - 2 * hero.tokens.get("poison", 0)
    return -10 if through >= life(table, hero) else float(min(left, 3) + left / 10 - through + n)


def afflict(table: Run, decision: Decision, option: Option) -> float:
    status = decision.values["status"]
    if option.kind == "hero":
        hero = hero_named(table.state, option.arg)
        if is_immune(table, hero, status) or "golden" in hero.tokens:
            return 20
        if status == "freeze":
            return 10 if line_to_freeze(table, hero) is None else 0
        if status == "mark":
            return -life(table, hero)
        return -20 if status == "burning" and status in hero.tokens else life(table, hero)
    enemy = _enemy(table, option)
    if is_immune(table, enemy, status):
        return -1
    if status == "freeze":
        n = line_to_freeze(table, enemy)
        return -1 if n is None else harm_in(table, enemy, n)
    second = status == "burning" and status in enemy.tokens
    return _prize(table, enemy) * (3 if second else STATUS[status] / 2)


def choose(table: Run, decision: Decision, option: Option) -> float:
    """The enemy most worth stopping; the character most in need, unless an enemy is choosing."""
    if option.kind == "enemy":
        prize = _prize(table, _enemy(table, option))
        return -prize if decision.values["card"] in table.content.foes else prize
    left = life(table, hero_named(table.state, option.arg))
    return left if decision.values["card"] in table.content.foes else -left


def potion(table: Run, decision: Decision, option: Option) -> float:
    """A potion is kept until it heals a lot, or the fight could be the last."""
    if option is PASS:
        return 0
    state = table.state
    hero = hero_named(state, option.arg)
    group = fighters(state)
    harm = sum(harm_to_come(table, enemy) for enemy in enemies(state))
    spare = sum(life(table, each) - 1 for each in group)
    needed = harm * 0.7 >= spare or state.bag.tokens["potion"] > 2
    dregs = sum(step_worth(each.ability.body) for each in kit(table, hero).on.get("potion", ()))
    healed = hero.damage + min(0, dregs)
    worthwhile = healed >= 3 or (hero.damage >= 2 and needed) or (spare < 2 and healed > 0)
    return healed + hero.malaise if worthwhile else -1


def loot(table: Run, decision: Decision, option: Option) -> float:
    if option.kind == "loot":
        return hauls(fight_of(table.state).loot)[option.arg]
    return potion(table, decision, option)


def _useful(act: Act, step: Step) -> float:
    """What of it can be done now."""
    if any(grants_in(step)):
        return step_worth(step)
    return sum(verb.worth() for verb in as_it_stands(step, act) if verb.can(act))


def _in_need(table: Run) -> bool:
    """Whether a fight is bad enough for what cannot be used again in the next."""
    state = table.state
    harm = sum(harm_to_come(table, enemy) for enemy in enemies(state))
    return bool(state.boss) or harm >= sum(life(table, hero) - 1 for hero in fighters(state))


def use(table: Run, decision: Decision, option: Option) -> float:
    """Skills and timed equipment, against the line that a "/" would replace."""
    hero = _acting(table, decision.seat)
    act = Act(table, hero.seat, option.arg if option.kind == "use" else hero.id, None, hero)
    if option is not PASS:
        powers = [power for power in kit(table, hero).powers if power.option == option]
        powers = [p for p in powers if p.hook in _OFFERED and (not p.is_dear or _in_need(table))]
        return max((_useful(act, power.ability.body) for power in powers), default=-1)
    if decision.prompt != "instead":
        return 0
    line = table.content.scripts[decision.values["card"]].lines[fight_of(table.state).round]
    return sum(_useful(act, step) for step in line)
