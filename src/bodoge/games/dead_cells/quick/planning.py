"""The quick bot's choices outside fights: routes, rewards, shopping and upgrades."""

from bodoge.games.dead_cells.cards import COLOURS
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.fighters import Run, hero_named
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.quick.fighting import life
from bodoge.games.dead_cells.quick.worth import ability_worth, step_worth, worth
from bodoge.games.dead_cells.rules.exploring import barrier
from bodoge.games.dead_cells.rules.interbiome import teeth
from bodoge.games.dead_cells.rules.upgrades import area_of
from bodoge.games.dead_cells.verbs import VOCABULARY
from bodoge.kit import PASS, YES, Decision, Option

_SHAPES = {"treasure": 2.0, "teleporter": 4.0, "door": 0.8, "exit": 0.0}


def vigour(table: Run) -> float:
    """The share of its health that the group has left."""
    heroes = table.state.heroes
    return sum(life(table, hero) for hero in heroes) / sum(health(table, hero) for hero in heroes)


def _route(table: Run, space_id: str, fitness: float) -> float:
    """The worth of a space, and of the best open way on from it."""
    state, content = table.state, table.content
    space = content.spaces[space_id]
    if space.shape == "merchant":
        value = min(teeth(state), 6) * 0.3
    elif space.shape in ("encounter", "elite"):
        value = (fitness - 0.9) * 3 - (space.shape == "elite")
    else:
        value = _SHAPES[space.shape]
    for phrase in space.effect.phrases() if space.effect and fitness > 0.6 else ():
        value += 4 * ("rune" in phrase.holes and phrase["rune"] not in state.campaign.runes)
    onward = (way for way in content.corridors[space_id] if not barrier(table, way))
    return value + 0.8 * max((_route(table, way.end, fitness) for way in onward), default=0)


def move(table: Run, decision: Decision, option: Option) -> float:
    return _route(table, option.arg, vigour(table))


def start(table: Run, decision: Decision, option: Option) -> float:
    return decision.options.index(option)


def prepare(table: Run, decision: Decision, option: Option) -> float:
    """Brings back what there is room for."""
    if option.kind != "recall":
        return 0 if option is PASS else -1
    upgrades, campaign = table.content.upgrades, table.state.campaign
    area = area_of(upgrades[option.arg])
    held = sum(area_of(upgrades[card]) == area for card in campaign.feats + campaign.mutations)
    return 1 if held < table.content.room[area] else -1


def branch(table: Run, decision: Decision, option: Option) -> float:
    """A choice, a "may", or a merchant tile."""
    values = decision.values
    if option.kind == "branch":
        value = step_worth(VOCABULARY.step(values["branches"][option.arg]))
    elif option is YES:
        value = step_worth(VOCABULARY.step(values["step"])) if "step" in values else 1.5
    else:
        return 0
    return float(value - 0.3 * values.get("price", 0))


def discard(table: Run, decision: Decision, option: Option) -> float:
    return -2.0 if option is PASS else -worth(table.content.cards[option.arg].effect)


def weakest(table: Run, decision: Decision, option: Option) -> float:
    """Who rests, or is healed."""
    if option.kind != "hero":
        return -9
    hero = hero_named(table.state, option.arg)
    return hero.damage / 10 - life(table, hero)


def strongest(table: Run, decision: Decision, option: Option) -> float:
    return life(table, hero_named(table.state, option.arg)) if option.kind == "hero" else 0


def scroll(table: Run, decision: Decision, option: Option) -> float:
    hero, colour = hero_named(table.state, option.arg), COLOURS.index(option.args[1])
    steps = table.content.track(hero, colour).abilities
    level = hero.levels[0 if hero.is_serenade else colour]
    if level == len(steps):
        return 3 + hero.damage  # Power Up.
    return ability_worth(steps[level]) + hero.damage / 10 + (0.6 if hero.is_serenade else 0)


def symbol(table: Run, decision: Decision, option: Option) -> float:
    if decision.prompt == "power":
        side = table.content.sides[table.state.heroes[1].id]
        return worth(getattr(side, option.arg))
    return -COLOURS.index(option.arg)


def gear(table: Run, card: str) -> float:
    row = table.content.equipment[card]
    return worth(row.effect) + 0.4 * row.health


def equip(table: Run, decision: Decision, option: Option) -> float:
    if option is PASS:
        return 0
    gained = gear(table, decision.values["card"]) if decision.prompt == "equip" else 0
    if option.kind == "drop":
        return gained - gear(table, option.args[1])
    return gained - len(hero_named(table.state, option.arg).equipment) / 10


def buy(table: Run, decision: Decision, option: Option) -> float:
    if option.kind != "buy":
        return 0 if option is PASS else -1
    return gear(table, option.arg) - 0.8


def spend(table: Run, decision: Decision, option: Option) -> float:
    """The three colours in turn, and the odd cell into the well."""
    if option is PASS:
        return -1
    content = table.content
    if option.arg == "well":
        return 0
    left = decklists.unopened(content, table.state.campaign, option.arg)
    return len(left) / len(content.ordered[option.arg])


def learn(table: Run, decision: Decision, option: Option) -> float:
    """To whoever has fewest for the number of cards they play."""
    hero = hero_named(table.state, option.arg)
    held = len(table.state.campaign.learnt.get(decklists.deck_name(hero), ()))
    return -held * (2 if hero.is_serenade else 1)


def aside(table: Run, decision: Decision, option: Option) -> float:
    progress = table.state.campaign.progress.get(option.arg, 0)
    return -worth(table.content.upgrades[option.arg].effect) - progress


def purge_from(table: Run, decision: Decision, option: Option) -> float:
    if option.kind != "deck":
        return 0
    name = decklists.deck_name(hero_named(table.state, option.arg))
    return len(decklists.combat_deck(table.content, table.state.campaign, name))


def purge(table: Run, decision: Decision, option: Option) -> float:
    cards = table.content.cards
    return -(worth(cards[option.arg].effect) if option.arg in cards else gear(table, option.arg))


def number(table: Run, decision: Decision, option: Option) -> float:
    return float(option.arg if decision.values["gains"] else -option.arg)
