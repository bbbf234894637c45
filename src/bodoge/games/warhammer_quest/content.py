"""A pack's tables, indexed once for the rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bodoge.games.warhammer_quest.cards import (
    KINDS,
    Action,
    DungeonCard,
    EnemyCard,
    Face,
    Gear,
    HeroCard,
    HouseRule,
    Location,
    Quest,
    Twist,
)
from bodoge.games.warhammer_quest.dice import Dice
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import (
    Ability,
    Effect,
    Keyword,
    Phrase,
    Power,
    Step,
    Tables,
    by_hook,
    is_by_hand,
    steps_of,
)

# A random card is picked from the box only when it is turned up. Until then its face is the
# name of the stock that it will come from, which no row's id can be.
ANY_DUNGEON, ANY_GEAR = "?dungeon", "?gear"
# Before a hook: for what listens wherever its card is, and whomever the moment is about.
ANY = "any "
_MOMENTS = {"wound": "wounded", "activation": "after"}


def stock_of(sort: str, tier: int) -> str:
    """The stock of standard enemies, elite enemies or locations of one tier."""
    return f"?{sort}-{tier}"


class PrintedRoll(NamedTuple):
    dice: int
    targets: int
    ranged: bool
    line: int


@dataclass(frozen=True, slots=True)
class Listening:
    """The cards that answer at one hook, and the places where they are worth looking for."""

    cards: dict[str, tuple[Power, ...]]
    held: bool = False
    enemies: bool = False
    sheet: bool = False  # On the location or the sheet, or else `far`.
    far: bool = False  # Wherever the party is: a twist, a level, or what listens to anyone.


NOBODY_LISTENS = Listening({})


class Content:
    def __init__(self, tables: Tables) -> None:
        self.faces = tables[Face]
        self.heroes = tables[HeroCard]
        self.actions = tables[Action]
        self.enemies = tables[EnemyCard]
        self.locations = tables[Location]
        self.dungeon = tables[DungeonCard]
        self.gear = tables[Gear]
        self.quests = tables[Quest]
        self.twists = tables[Twist]
        self.levels = tables[HouseRule]
        self.ladder = list(self.levels)
        self.keywords = tables[Keyword]
        self._shared = {*self.locations, *self.quests, *self.twists, *self.levels}
        self.has_unenforced = any(map(is_by_hand, tables.by_id().values()))

        self.white, self.black = self._die("white"), self._die("black")
        self.dice = Dice(*([self.faces[face] for face in die] for die in (self.white, self.black)))
        numbered = (quest for quest in self.quests.values() if quest.number)
        self.campaign = sorted(numbered, key=lambda quest: quest.number)
        self.delves = [quest for quest in self.quests.values() if not quest.number]
        self.action_of = {(a.hero, a.kind, a.level): a.id for a in self.actions.values()}
        # By kind, so that it holds for a card that is trained away while it is in use.
        self.place_of = {card.id: KINDS.index(card.kind) for card in self.actions.values()}
        self.lines = {card.id: lines_of(card.effect) for card in self.actions.values()}
        self.bars = {card.id: lines_of(card.bar) for card in self.enemies.values()}
        self.enraged_bars = {card.id: lines_of(card.enraged) for card in self.enemies.values()}
        self.location_texts = {card.id: card.effect.on("") for card in self.locations.values()}
        self.endings = {quest.id: lines_of(quest.ending) for quest in self.quests.values()}
        self.rolls = {
            card: PrintedRoll(
                step["n"], step.holes.get("targets", 1), step.fact("ranged", False), line
            )
            for card, lines in self.lines.items()
            for line, step in enumerate(lines)
            if isinstance(step, Phrase) and step.fact("rolls")
        }
        self.legendary = {
            hero: [gear.id for gear in self.gear.values() if gear.hero == hero]
            for hero in self.heroes
        }
        self.stocks: defaultdict[str, list[str]] = defaultdict(list)
        for stock, card, copies in self._box():
            self.stocks[stock] += [card] * copies
        # By hook, then by card.
        self.powers: defaultdict[str, dict[str, tuple[Power, ...]]] = defaultdict(dict)
        for row in self._with_text():
            for hook, powers in by_hook(powers_of(row.id, row.effect.abilities)).items():
                self.powers[hook][row.id] = powers
        # The hooks at which any card, and a hero's own or their actions, may answer.
        self.hooks = {*self.powers, *(hook.removeprefix(ANY) for hook in self.powers)}
        self.own_hooks = self._hooks_of({*self.heroes, *self.actions})
        held = self._hooks_of({*self.gear, *self.dungeon}) | self.own_hooks
        self.wide_hooks = {hook.removeprefix(ANY) for hook in self.powers if hook.startswith(ANY)}
        far = self.wide_hooks | self._hooks_of({*self.twists, *self.levels})
        enemies = self._hooks_of({*self.enemies})
        sheet = self._hooks_of({*self.locations, *self.quests}) | far
        self.listening = {
            hook: Listening(
                self.powers.get(hook, {}), hook in held, hook in enemies, hook in sheet, hook in far
            )
            for hook in self.hooks
        }
        self.bans = {verb["deed"] for verb in self._standing("ban", ANY + "ban")}
        self.changing = {
            verb.holes.get("stat", "resilience") for verb in self._standing("strength")
        }
        # The cards that change enemies' values, unless any of them is no enemy.
        strong = {*self.powers.get("strength", ()), *self.powers.get(ANY + "strength", ())}
        self.strengtheners = strong if strong <= self.enemies.keys() else None
        self.bans_actions = not self.bans.isdisjoint((*KINDS, "make ranged attacks"))

    def _standing(self, *hooks: str) -> Iterator[Phrase]:
        for hook in hooks:
            for powers in self.powers.get(hook, {}).values():
                yield from (power.verb for power in powers if power.verb)

    def _hooks_of(self, cards: set[str]) -> set[str]:
        return {hook for hook, listening in self.powers.items() if not cards.isdisjoint(listening)}

    def _with_text(
        self,
    ) -> list[
        Quest | Twist | HouseRule | Location | EnemyCard | DungeonCard | Gear | HeroCard | Action
    ]:
        """The rows whose effects may have triggers."""
        return [
            *self.quests.values(),
            *self.twists.values(),
            *self.levels.values(),
            *self.locations.values(),
            *self.enemies.values(),
            *self.dungeon.values(),
            *self.gear.values(),
            *self.heroes.values(),
            *self.actions.values(),
        ]

    def bar_of(self, enemy: str, enraged: bool) -> tuple[Step, ...]:
        return (self.enraged_bars if enraged else self.bars)[enemy]

    def keywords_of(self, enemy: str, enraged: bool) -> list[str]:
        """Those of the glossary that its bar uses, under a condition too."""
        verbs = (verb for step in self.bar_of(enemy, enraged) for verb in step.verbs())
        return list(dict.fromkeys(term for verb in verbs if (term := verb.fact("keyword"))))

    def is_shared(self, card: str) -> bool:
        """Whether its counters and limits are the whole party's."""
        return card in self._shared

    def may_pool(self, card: str) -> bool:
        """WQ-96: whether the campaign pool can hold this card."""
        return card in self.enemies or card in self.dungeon or self.is_fortune(card)

    def is_fortune(self, card: str) -> bool:
        return card in self.gear and self.gear[card].slot == "fortune"

    def _die(self, colour: str) -> tuple[str, ...]:
        sides = (face for face in self.faces.values() if face.die == colour)
        return tuple(face.id for face in sides for _ in range(face.copies))

    def _box(self) -> Iterator[tuple[str, str, int]]:
        for enemy in self.enemies.values():
            yield stock_of(enemy.rank, enemy.tier), enemy.id, enemy.copies
        for location in self.locations.values():
            if not location.final:
                yield stock_of("location", location.tier), location.id, 1
        for card in self.dungeon.values():
            if not card.quest_only:
                yield ANY_DUNGEON, card.id, card.copies
        for gear in self.gear.values():
            if gear.slot != "fortune" and not gear.hero:
                yield ANY_GEAR, gear.id, 1


def lines_of(effect: Effect) -> tuple[Step, ...]:
    """An effect's outermost steps that wait for no trigger, in order."""
    return tuple(step for ability in effect.on("") for step in steps_of(ability.body))


def powers_of(card: str, abilities: Iterable[Ability]) -> list[Power]:
    return [replace(each, hook=hook) for each in Power.of(card, abilities) for hook in _hooks(each)]


def _hooks(power: Power) -> list[str]:
    """ "On roll" is all four kinds, and "on attack" waits for the targets if it asks about them."""
    hook, wide, ability = power.hook, "", power.ability
    moment = ability.trigger.holes if ability.trigger else {}
    if hook == "any":
        hook, wide = _MOMENTS.get(moment["moment"], moment["moment"]), ANY
    elif hook == "done":
        return [f"done {moment['kind']}"]
    if hook == "attack" and ability.body.mentions(Tag.TARGETS):
        hook = hook if ability.body.mentions(Tag.AIMS) else "target"
    return [wide + each for each in (KINDS if hook == "roll" else (hook,))]
