"""What things are worth to the party, in wounds. Cards are valued by their effects alone."""

from functools import lru_cache

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import attack_of, health_of, health_of_enemy, nemesis_of
from bodoge.games.warhammer_quest.words import DIE_WORTH, DRAW_WORTH, GEAR_WORTH
from bodoge.kit import Ability, Effect, Phrase, per_pack

# How often a hero's gear gets its turn in one quest.
MOMENTS = {
    "attack": 5.0,
    "explore": 3.0,
    "rest": 2.0,
    "aid": 1.5,
    "roll": 10.0,
    "rolled": 6.0,
    "before": 10.0,
    "after": 10.0,
    "always": 10.0,
    "wounded": 6.0,
    "use": 1.0,
    "equip": 1.0,
    "start": 1.0,
    "fall": 0.3,
    "arrival": 3.0,
    "travel": 3.0,
}
# How many of each span a quest has.
SPANS = {"activation": 10.0, "round": 8.0, "location": 4.0, "quest": 1.0}
_ONCE = ("spawn", "reveal", "engage", "defeat")  # An enemy's moments that its death will not spare.
UNKNOWN_ATTACK, UNKNOWN_HEALTH = 1.7, 3  # Of a face-down enemy.


@lru_cache(maxsize=4096)
def effect_worth(effect: Effect) -> float:
    """A card's worth over a whole quest."""
    total = 0.0
    for ability in effect.abilities:
        total += ability.body.worth() * _times(ability)
    return total


def _times(ability: Ability) -> float:
    if not ability.when or ability.body.mentions(Tag.USES_UP):
        return 1.0
    moments = MOMENTS.get(ability.when, 4.0)
    if ability.limit is None:
        return moments
    spans = SPANS[ability.limit["span"]] * ability.limit.holes.get(
        "uses", ability.limit.fact("uses", 1)
    )
    return spans if ability.when == "use" else min(spans, moments)


def gear_worth(content: Content, card: str) -> float:
    gear = content.gear[card]
    return effect_worth(gear.effect) + 0.9 * gear.health


def dungeon_worth(content: Content, card: str) -> float:
    row = content.dungeon[card]
    return effect_worth(row.effect) + row.treasure * GEAR_WORTH


@per_pack(4096)
def action_worth(content: Content, card: str) -> float:
    """An action card's worth over a whole quest."""
    action, printed = content.actions[card], content.rolls[card]
    once = effect_worth(action.effect) + printed.dice * DIE_WORTH + 0.4 * printed.targets
    return once * MOMENTS[action.kind] * (1.5 if action.prepare else 1.0)


@lru_cache(maxsize=4096)
def tags_in(effect: Effect) -> frozenset[str]:
    return frozenset(tag for phrase in effect.phrases() for tag in phrase.term.tags)


@lru_cache(maxsize=4096)
def waits_for_the_roll(condition: Phrase) -> bool:
    return condition.mentions(Tag.READS) or condition.mentions(Tag.TARGETS)


@per_pack(4096)
def _mischief(content: Content, card: str, enraged: bool) -> float:
    """What an enemy does in a round besides its attack, by its bar and by its text."""
    row = content.enemies[card]
    lasting = (each.body.worth() for each in row.effect.abilities if each.when not in _ONCE)
    return -min(0.0, effect_worth(row.enraged if enraged else row.bar) + sum(lasting))


def life_left(table: Dungeon, hero: Hero) -> int:
    return health_of(table, hero) - hero.wounds


def wound_cost(table: Dungeon, hero: Hero) -> float:
    """One wound matters more the nearer the hero is to falling."""
    return 0.45 + 3.6 / (max(life_left(table, hero), 1) + 1)


def haste(table: Dungeon) -> float:
    """Rises once a quest drags on, so that a party that only just holds out still presses ahead."""
    state = table.state
    return 1.0 + max(0, state.round - 3 * len(state.visited) - 5) / 2


def progress_worth(table: Dungeon) -> float:
    """Of one progress on this location."""
    return exploring_worth(table) if progress_needed(table) else 0.0


def exploring_worth(table: Dungeon) -> float:
    """The same, supposing that it is still needed."""
    state, content = table.state, table.content
    quest = content.quests[state.quest]
    if locations_left(table) or Tag.SURVEY in tags_in(quest.ending):
        return haste(table) * (1.5 if Tag.LOSES in tags_in(quest.peril(-1)) else 1.0)
    return 0.5 if Tag.SURVEY in tags_in(content.locations[state.location].effect) else 0.0


def time_worth(table: Dungeon) -> float:
    """Of a peril space, against the usual: more in a race, and less than none in a holdout."""
    tags = tags_in(table.content.quests[table.state.quest].peril(-1))
    if Tag.WINS in tags and not locations_left(table):
        return -1.0
    return 2.0 if Tag.LOSES in tags else 1.0


def is_digging(table: Dungeon) -> bool:
    quest = table.content.quests[table.state.quest]
    return bool(quest.buried or Tag.BURIES in tags_in(quest.effect)) and not table.state.counter


def draw_worth(table: Dungeon) -> float:
    """Of one dungeon card, which is more while the quest has one buried."""
    cards = table.state.dungeon_deck.cards
    return 2.5 * haste(table) if cards and is_digging(table) else DRAW_WORTH


def attack_value(table: Dungeon, enemy: Enemy) -> float:
    if not enemy.card.seen:
        return UNKNOWN_ATTACK
    return attack_of(table, enemy)


def health_left(table: Dungeon, enemy: Enemy) -> int:
    return health_of_enemy(table, enemy) - enemy.wounds if enemy.card.seen else UNKNOWN_HEALTH


def needs(table: Dungeon, enemy: Enemy) -> int:
    """About how many successes would defeat it."""
    resilience = table.content.enemies[enemy.card.face].resilience if enemy.card.seen else 0
    return health_left(table, enemy) + resilience


def menace(table: Dungeon, enemy: Enemy) -> float:
    """What defeating the enemy is worth."""
    if not enemy.card.seen:
        return 2.0 * UNKNOWN_ATTACK
    state, card = table.state, table.content.enemies[enemy.card.face]
    worth = 2.4 * (
        attack_value(table, enemy) + 0.4 * _mischief(table.content, card.id, enemy.enraged)
    )
    quest = table.content.quests[state.quest]
    is_quarry = card.id == nemesis_of(table) and Tag.HUNT in tags_in(quest.ending)
    if is_quarry or (Tag.BLOCKS in tags_in(card.effect) and locations_left(table)):
        return worth + 1.2 * card.health * haste(table)
    if enemy.zone == SHADOWS and card.rank != "nemesis" and locations_left(table):
        return worth * 0.7  # Travel will shake it off.
    return worth
