"""How good each answer to each prompt is. Passing, where it is on offer, scores 0."""

from collections.abc import Callable

from bodoge.games.warhammer_quest.listeners import scope_of
from bodoge.games.warhammer_quest.options import DISCARD, EQUIP, FINISH, MARKET, SMITH, TRAVEL
from bodoge.games.warhammer_quest.quick import actions, effects, worth
from bodoge.games.warhammer_quest.rules.gear import fits
from bodoge.games.warhammer_quest.rules.heroes import room_for_tokens
from bodoge.games.warhammer_quest.rules.locations import progress_needed
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero, Roll
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import shields_of
from bodoge.games.warhammer_quest.verbs import VOCABULARY
from bodoge.kit import PASS, YES, Decision, Option, Step

_TOKEN_WORTH = {"attack": 4.0, "explore": 3.0, "rest": 2.0, "aid": 1.0}


class Asked:
    """A decision, with the pieces that it names."""

    __slots__ = ("content", "hero", "table", "values")

    def __init__(self, table: Dungeon, decision: Decision) -> None:
        self.table, self.content, self.values = table, table.content, decision.values
        named = decision.values.get("hero")
        self.hero = table.state.acting() if named is None else self.hero_named(named)

    def hero_named(self, card: str) -> Hero:
        for hero in self.table.state.heroes:
            if hero.id == card:
                return hero
        raise LookupError(card)

    def enemy(self, option: Option) -> Enemy:
        return next(enemy for enemy in self.table.state.enemies if enemy.slot == option.args[0])

    @property
    def roll(self) -> Roll:
        roll = self.table.state.roll
        assert roll is not None
        return roll

    def step_worth(self, step: Step, card: str) -> float:
        return effects.step_worth(scope_of(self.table, card, self.hero), step)


def _action(asked: Asked, option: Option) -> float:
    if option.kind == "action":
        return actions.action_worth(asked.table, asked.hero, option.arg)
    # An item costs no action, so it goes first as soon as it would do most of what it can.
    abilities = [power.ability for power in asked.content.powers["use"][option.arg]]
    now = sum(asked.step_worth(ability.body, option.arg) for ability in abilities)
    usual = sum(ability.body.worth() for ability in abilities)
    return 1000 + now if now > 0 and now >= 0.55 * usual else -1000


def _may(asked: Asked, option: Option) -> float:
    if option is not YES:
        return 0.0
    step, table, roll = VOCABULARY.step(asked.values["step"]), asked.table, asked.table.state.roll
    rerolls = [verb for verb in step.verbs() if verb.has(Tag.REROLLS)]
    if rerolls and roll is not None:
        faces = roll.black if rerolls[-1]["colour"] == "black" else [c[0] for c in roll.white]
        return max(_reroll_gain(asked, face) for face in faces)
    if step.mentions(Tag.PREVENTS):
        incoming = table.state.incoming
        return 1.0 if incoming >= min(2, worth.life_left(table, asked.hero)) else -1.0
    if step.mentions(Tag.TIRES) and not any(
        ready and not asked.content.actions[card].prepare
        for card, ready in zip(asked.hero.actions, asked.hero.ready, strict=True)
        if roll is None or card != roll.action
    ):
        return -1.0
    return asked.step_worth(step, asked.values["card"]) - 0.05


def _either(asked: Asked, option: Option) -> float:
    step = VOCABULARY.step(asked.values["branches"][option.arg])
    return asked.step_worth(step, asked.values["card"])


def _reroll_gain(asked: Asked, face_id: str) -> float:
    face = asked.content.faces[face_id]
    if face.die == "white":
        return -1.0 if face.again else 0.9 - face.successes - 0.3 * face.shields
    roll = asked.roll
    hurts = face.claw and roll.threats[0][1] > shields_of(asked.content, roll)
    return 1.0 if hurts or face.demon else -1.0


def _engage(asked: Asked, option: Option) -> float:
    table, hero, roll = asked.table, asked.hero, asked.table.state.roll
    enemy = None if option is PASS else asked.enemy(option)
    attacking = roll is not None and not roll.white and roll.action == hero.actions[0]
    if attacking:
        return actions.attack_worth(table, hero, hero.actions[0], enemy)
    if enemy is None:
        return 0.0
    # Otherwise it is worth taking an enemy only to spare a weaker hero, or to exhaust it.
    card = asked.content.actions.get(asked.values["card"])
    pinning = card is not None and Tag.PINS in worth.tags_in(card.effect) and enemy.ready
    owner = table.state.heroes[enemy.zone] if enemy.zone >= 0 else hero
    relief = worth.wound_cost(table, owner) - worth.wound_cost(table, hero) - 0.2
    return worth.attack_value(table, enemy) * (relief + pinning)


def _target(asked: Asked, option: Option) -> float:
    if option is PASS:
        return 0.0
    _, chances = actions.roll_of(asked.table, asked.hero, asked.roll.action)
    return 0.01 + actions.harm(asked.table, [asked.enemy(option)], 1, chances)


def _spend(asked: Asked, option: Option) -> float:
    """All, unless they would mostly be wasted."""
    table, hero, roll = asked.table, asked.hero, asked.roll
    useful = {
        "attack": sum(target.needs for target in roll.targets),
        "explore": progress_needed(table),
        "rest": hero.wounds,
        "aid": 8,
    }[asked.content.actions[roll.action].kind]
    chances = actions.at_least(asked.content, roll.dice, roll.bonus + option.arg)
    return float(sum(chances[1 : useful + 1]) - 0.25 * option.arg)


def _assign(asked: Asked, option: Option) -> float:
    if option is FINISH:
        return 1000.0
    target = next(each for each in asked.roll.targets if each.slot == option.args[0])
    lacking = target.needs - target.assigned
    if lacking <= 0:
        return -1.0
    kills = lacking <= asked.values["n"]
    return worth.menace(asked.table, asked.enemy(option)) / lacking * (1.6 if kills else 1.0)


def _token(asked: Asked, option: Option) -> float:
    card, hero = asked.content.actions[option.arg], asked.hero
    ready = hero.ready[hero.actions.index(option.arg)]
    return _TOKEN_WORTH[card.kind] + 1.2 * ready + 0.5 * card.prepare


def _keep_ready(asked: Asked, option: Option) -> float:
    card = asked.content.actions[option.arg]
    return _TOKEN_WORTH[card.kind] + 10 * card.prepare


def _aid(asked: Asked, option: Option) -> float:
    table, other = asked.table, asked.hero_named(option.arg)
    still_to_act = other.number in table.state.turns
    return min(room_for_tokens(other), 5) + len(table.state.engaged(other)) + 0.5 * still_to_act


def _sturdy(asked: Asked, option: Option) -> float:
    return worth.life_left(asked.table, asked.hero_named(option.arg))


def _dangerous(asked: Asked, option: Option) -> float:
    return 0.0 if option is PASS else 0.1 + worth.attack_value(asked.table, asked.enemy(option))


def _wound(asked: Asked, option: Option) -> float:
    return 0.0 if option is PASS else effects.wound_worth(asked.table, asked.enemy(option), 1)


def _activate(asked: Asked, option: Option) -> float:
    """From the shadows, the sturdiest hero calls the strongest enemy and the others the weakest."""
    table = asked.table
    sturdiest = max(table.state.living(), key=lambda hero: worth.life_left(table, hero))
    return _dangerous(asked, option) * (1 if asked.hero is sturdiest else -1)


def _travel(asked: Asked, option: Option) -> float:
    return option is TRAVEL


def _inspect(asked: Asked, option: Option) -> float:
    return 0.0 if option is PASS else 0.3 - worth.dungeon_worth(asked.content, option.arg)


def _card(asked: Asked, option: Option) -> float:
    is_gear = option.arg in asked.content.gear
    return (worth.gear_worth if is_gear else worth.dungeon_worth)(asked.content, option.arg)


def _equip(asked: Asked, option: Option) -> float:
    if option is DISCARD:
        return 0.0
    gain = worth.gear_worth(asked.content, asked.values["card"])
    return gain if option is EQUIP else gain - worth.gear_worth(asked.content, option.arg)


def _market(asked: Asked, option: Option) -> float:
    if option is PASS:
        return 0.0
    hero = asked.hero
    room = fits(asked.content, [*hero.gear, option.arg], hero.gear_limit)
    return worth.gear_worth(asked.content, option.arg) + 3 * room


def _improve(asked: Asked, option: Option) -> float:
    hero, content = asked.hero, asked.content
    room = hero.gear_limit - len(hero.gear)
    if option is SMITH:
        return 4.5 - 2.5 * room
    if option is MARKET:
        return 4.0 if room else 1.5
    basic = content.action_of[hero.id, content.actions[option.arg].kind, "basic"]
    return worth.action_worth(content, option.arg) - worth.action_worth(content, basic)


def _trade(asked: Asked, option: Option) -> float:
    """Gear goes to a hero who has room and at least two cards fewer."""
    if option is PASS:
        return 0.0
    needy = (
        fits(asked.content, [*other.gear, option.arg], other.gear_limit)
        for other in asked.table.state.heroes
        if len(other.gear) + 1 < len(asked.hero.gear)
    )
    return 1.0 if any(needy) else -1.0


def _taker(asked: Asked, option: Option) -> float:
    return -len(asked.hero_named(option.arg).gear) if option.kind == "hero" else -10


def _reversed(score: Callable[[Asked, Option], float]) -> Callable[[Asked, Option], float]:
    return lambda asked, option: -score(asked, option)


SCORES: dict[str, Callable[[Asked, Option], float]] = {
    "action": _action,
    "may": _may,
    "either": _either,
    "engage": _engage,
    "target": _target,
    "spend": _spend,
    "assign": _assign,
    "reroll": lambda asked, option: 0.0 if option is PASS else _reroll_gain(asked, option.args[1]),
    "nemesis": lambda asked, option: 0.0,
    "aid": _aid,
    "favour": _aid,
    "token": _token,
    "lose_token": _reversed(_token),
    "ready_action": _keep_ready,
    "exhaust_action": _reversed(_keep_ready),
    "leader": _sturdy,
    "prey": _sturdy,
    "victim": _sturdy,
    "heal": _reversed(_sturdy),
    "wound": _wound,
    "exhaust": _dangerous,
    "send": _dangerous,
    "reveal": _dangerous,
    "weaken": _dangerous,
    "strengthen": _reversed(_dangerous),
    "activate": _activate,
    "travel": _travel,
    "inspect": _inspect,
    "resolve": _card,
    "arrange": _card,
    "restore": _card,
    "give_up": _reversed(_card),
    "which_hero": _aid,
    "which_enemy": _dangerous,
    "equip": _equip,
    "market": _market,
    "settle": _improve,
    "improve": _improve,
    "trade": _trade,
    "taker": _taker,
}
