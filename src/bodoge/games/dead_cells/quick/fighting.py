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
from bodoge.games.dead_cells.position.kits import kit
from bodoge.games.dead_cells.position.stats import health, is_guarded, is_immune
from bodoge.games.dead_cells.quick.forecast import (
    Plan,
    forecast,
    guess,
    harm_to_come,
    hauls,
    menace_of,
    plan_of,
)
from bodoge.games.dead_cells.quick.worth import step_worth
from bodoge.games.dead_cells.rules.actions import line_to_freeze
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.verbs.worth import STATUS
from bodoge.kit import PASS, Decision, Option, Step, steps_of

_TELLING = {"loot": 3, "block": 1, "skill": -1, "other": -1}  # Damage and statuses count 2.


def life(table: Run, hero: Hero) -> int:
    return health(table, hero) - hero.damage


def _best_skill(table: Run, hero: Hero) -> Step | None:
    skills = kit(table, hero).on.get("skill", ())
    return max((power.ability.body for power in skills), key=step_worth, default=None)


def lay(table: Run, decision: Decision, option: Option) -> float:
    scripts = table.content.scripts
    plans: list[Plan] = []
    for hero in fighters(table.state):
        if hero.at == decision.seat:
            skill = _best_skill(table, hero)
            faces = [laid.card.face for laid in hero.laid] + [option.arg]
            plans += [plan_of(scripts[face], skill) for face in faces]
        else:
            plans += [guess(laid.action, laid.round) for laid in hero.laid]
    plans += [guess("", 0)] * (3 - len(plans))
    return forecast(table, plans)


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


def _shields(body: Hero | Enemy) -> int:
    return body.tokens.get("shield", 0) + body.tokens.get("golden", 0)


def target(table: Run, decision: Decision, option: Option) -> float:
    enemy = _enemy(table, option)
    left = health(table, enemy) - enemy.damage
    n = decision.values["n"] - (0 if decision.values["unblockable"] else _shields(enemy))
    dealt = n + enemy.tokens.get("mark", 0) if n > 0 else 0.3
    doomed = "bleeding" in enemy.tokens or enemy.tokens.get("poison", 0) >= left
    share = 1.3 if dealt >= left else 0.8 * dealt / left
    return float(_prize(table, enemy) * share * (0.5 if doomed else 1))


def assign(table: Run, decision: Decision, option: Option) -> float:
    hero, n = hero_named(table.state, option.arg), decision.values["n"]
    if option.kind == "companion":
        card = option.args[1]
        survives = hero.wounds.get(card, 0) + n < table.content.equipment[card].health
        return 5 if survives else 0.5
    through = n if decision.values["unblockable"] else max(0, n - _shields(hero))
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
        return -1 if n is None else menace_of(table.content.script(enemy)).harm[n]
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
    worthwhile = hero.damage >= 3 or (hero.damage >= 2 and needed) or spare < 2
    return hero.damage + hero.malaise if worthwhile else -1


def loot(table: Run, decision: Decision, option: Option) -> float:
    if option.kind == "loot":
        return hauls(fight_of(table.state).loot)[option.arg]
    return potion(table, decision, option)


def _useful(act: Act, step: Step) -> float:
    return sum(step_worth(each) for each in steps_of(step) if each.can(act))


def use(table: Run, decision: Decision, option: Option) -> float:
    """Skills and timed equipment, against the line that a "/" would replace."""
    state = table.state
    n = fight_of(state).round
    own = [hero for hero in state.heroes if hero.seat == decision.seat]
    hero = ([each for each in own if each.acted == n and not each.dead] or own)[-1]
    act = Act(table, hero.seat, option.arg if option.kind == "use" else hero.id, None, hero)
    if option is not PASS:
        powers = [power for power in kit(table, hero).powers if power.option == option]
        return max((_useful(act, power.ability.body) for power in powers), default=0)
    if decision.prompt != "instead":
        return 0
    return sum(
        _useful(act, step) for step in table.content.scripts[decision.values["card"]].lines[n]
    )
