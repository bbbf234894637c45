"""Whose effect is running, which cards answer to a moment, and what they say always holds."""

from typing import Any

from bodoge.games.warhammer_quest.content import ANY, NOBODY_LISTENS, powers_of
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import Bearer, Context, Granted, Option, Power, in_force

PARTY = "party"  # The key under which a location's or a quest's counters are kept.


def bearer_of(piece: Hero | Enemy) -> Bearer:
    if isinstance(piece, Hero):
        return Bearer(f"hero-{piece.id}", piece.id)
    return Bearer(enemy_key(piece.slot), piece.card.face if piece.card.seen else "")


def enemy_key(slot: int) -> str:
    return f"enemy-{slot}"


class Scope(Context):
    """`enemy` is the enemy whose card it is. The moment is about `it`, and the hero `other`."""

    table: Dungeon
    hero: Hero = None  # type: ignore[assignment]  # Only to follow a field with a default.
    enemy: Enemy | None = None
    on_bar: bool = False
    other: Hero | None = None

    @property
    def you(self) -> Hero:
        """The hero on whom the effect falls. WQ-73: a keyword hits whoever its enemy is on."""
        if type(self.it) is Hero:
            return self.it
        if self.on_bar and self.enemy is not None and self.enemy.zone != SHADOWS:
            return self.table.state.heroes[self.enemy.zone]
        return self.hero

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        if len(options) == 1:
            return options[0]
        hero = self.you
        return await self.table.ask(
            hero.seat, prompt, options, card=self.card, hero=hero.id, **values
        )

    def put_off(self, ability: str) -> None:
        """A change by hand that is made ahead of its moment waits for it."""
        self.grant(Granted(self.bearer_of_you(), self.card, self.seat, ability, once=True))

    def bearer(self) -> Bearer:
        if self.table.content.is_shared(self.card):
            return Bearer(PARTY, self.card)
        return bearer_of(self.enemy or self.hero)

    def bearer_of_you(self) -> Bearer:
        return bearer_of(self.you)

    def bearer_of_it(self) -> Bearer:
        piece = self.it or self.enemy
        is_gone = isinstance(piece, Enemy) and piece not in self.table.state.enemies
        return Bearer() if piece is None or is_gone else bearer_of(piece)


def scope_of(table: Dungeon, card: str, hero: Hero, enemy: Enemy | None = None) -> Scope:
    return Scope(table, hero.seat, card, None, hero, enemy)


# One card's powers for the moment, the hero they fall on, the enemy that the card is, if any, and
# what gave them, unless they are printed.
Source = tuple[tuple[Power, ...], Hero, Enemy | None, Granted | None]


def scope_for(table: Dungeon, source: Source, about: Enemy | None = None) -> Scope:
    powers, hero, enemy, granted = source
    scope = Scope(table, hero.seat, powers[0].card, about, hero, enemy)
    if granted is not None:
        scope.x = granted.x
        for named in table.state.enemies:
            if enemy_key(named.slot) == granted.it.key:
                is_own = named is enemy or granted.it.row == granted.card
                scope.enemy = named if is_own else enemy
                scope.it = about if is_own and about else named
    return scope


def hears(table: Dungeon, hook: str) -> bool:
    """Whether any card in the pack, or any effect that has been given, could answer to it."""
    return hook in table.content.hooks or bool(table.state.traces.granted)


def around_hero(table: Dungeon, when: str, hero: Hero) -> list[Source]:
    """What answers to a hero: their own cards, their enemies, the location and the sheet."""
    state, hook = table.state, table.content.listening.get(when, NOBODY_LISTENS)
    granted, cards = state.traces.granted, hook.cards
    if hook is NOBODY_LISTENS and not granted:
        return []
    may_hold = hook.held and (hero.gear or hero.items or table.content.own_hooks)
    found = _held(table, when, hero) if may_hold else []
    if hook.enemies:
        for enemy in state.enemies:
            if enemy.card.face in cards and enemy.zone == hero.number:
                found.append((cards[enemy.card.face], hero, enemy, None))
    if granted:
        found += _given(table, when, hero, state.engaged(hero))
    if granted or (hook.sheet and (hook.far or state.location in cards or state.quest in cards)):
        found += _the_rest(table, when, hero)
    return found


def around_enemy(table: Dungeon, when: str, enemy: Enemy, hero: Hero) -> list[Source]:
    """What answers to an enemy: its own card, that hero's, the location and the sheet."""
    state, hook = table.state, table.content.listening.get(when, NOBODY_LISTENS)
    granted, cards = state.traces.granted, hook.cards
    if hook is NOBODY_LISTENS and not granted:
        return []
    may_hold = hook.held and (hero.gear or hero.items or table.content.own_hooks)
    found = _held(table, when, hero) if may_hold else []
    if enemy.card.face in cards and enemy.card.seen:
        found.append((cards[enemy.card.face], hero, enemy, None))
    if granted:
        found += _given(table, when, hero, [enemy])
    if granted or (hook.sheet and (hook.far or state.location in cards or state.quest in cards)):
        found += _the_rest(table, when, hero)
    return found


def around_party(table: Dungeon, when: str) -> list[Source]:
    """Every card in play with an ability for the moment. WQ-32: face-down cards have none."""
    state, hook = table.state, table.content.listening.get(when, NOBODY_LISTENS)
    granted, cards = state.traces.granted, hook.cards
    if hook is NOBODY_LISTENS and not granted:
        return []
    found: list[Source] = []
    if hook.held:
        for hero in state.heroes:
            if hero.gear or hero.items or table.content.own_hooks:
                found += _held(table, when, hero)
    if hook.enemies:
        for enemy in state.enemies:
            if enemy.card.face in cards and enemy.card.seen:
                hero = state.acting() if enemy.zone == SHADOWS else state.heroes[enemy.zone]
                found.append((cards[enemy.card.face], hero, enemy, None))
    if granted:
        for hero in state.heroes:
            lurking = state.shadows() if hero is state.acting() else []
            found += _given(table, when, hero, state.engaged(hero) + lurking)
    if granted or (hook.sheet and (hook.far or state.location in cards or state.quest in cards)):
        found += _the_rest(table, when, state.acting())
    return found


def _held(table: Dungeon, when: str, hero: Hero) -> list[Source]:
    """The hero's own card, the action in use, and their gear and items."""
    found: list[Source] = []
    cards, held = table.content.powers[when], hero.gear + hero.items
    if when in table.content.own_hooks:
        roll = table.state.roll
        held = [hero.id, *([roll.action] if roll and roll.hero == hero.number else ()), *held]
    for card in held:
        if card in cards and card not in hero.depleted and not hero.defeated:
            found.append((cards[card], hero, None, None))
    return found


def _given(table: Dungeon, when: str, hero: Hero, enemies: list[Enemy]) -> list[Source]:
    """The lasting effects and the conditions of this hero and these enemies."""
    bearers = {bearer_of(hero).key: None} | {enemy_key(enemy.slot): enemy for enemy in enemies}
    return [
        ((power,), hero, bearers[granted.bearer.key], granted)
        for granted, power in VOCABULARY.granted(table.state.traces, when, powers_of)
        if granted.bearer.key in bearers
    ]


def _the_rest(table: Dungeon, when: str, hero: Hero) -> list[Source]:
    """What listens to anyone, the location and the sheet. WQ-1: the sheet has the last word."""
    state, content = table.state, table.content
    found: list[Source] = []
    if when in content.wide_hooks or (state.traces.granted and not when.startswith(ANY)):
        found += around_party(table, ANY + when)
    cards = content.powers[when]
    for card in (state.location, *content.ladder[: state.campaign.level], state.twist, state.quest):
        if card in cards:
            found.append((cards[card], hero, None, None))
    return found


def standing(table: Dungeon, sources: list[Source], *about: Any) -> list[Any]:
    """What each of their standing verbs that is now in force says of `about`."""
    said = []
    for source in sources:
        said += in_force(source[0], scope_for(table, source), *about)
    return said


def holds(table: Dungeon, hook: str, hero: Hero, *about: Any) -> bool:
    """Whether a standing verb is in force for the hero."""
    sources = around_hero(table, hook, hero)
    return bool(sources) and any(standing(table, sources, *about))


def bars(table: Dungeon, hero: Hero, deed: str) -> bool:
    """WQ-1: a "cannot" outranks everything. The `deed` is a word of the list of that name."""
    if deed not in table.content.bans and not table.state.traces.granted:
        return False
    return holds(table, "ban", hero, hero, deed)


def restrains(table: Dungeon, enemy: Enemy, restraint: str) -> bool:
    """Likewise of an enemy, and the list ``restraint``."""
    if not hears(table, "restraint"):
        return False
    return any(standing(table, around_party(table, "restraint"), enemy, restraint))


def capped(table: Dungeon, hero: Hero, what: str, n: int) -> int:
    """No more of `what` than the lowest cap on the hero allows."""
    if not hears(table, "cap"):
        return n
    caps = standing(table, around_hero(table, "cap", hero), what)
    return min([n, *(cap for cap in caps if cap is not None)])


def says(table: Dungeon, enemy: Enemy, hook: str) -> bool:
    """Whether a standing verb is in force for the enemy, by its own text or by text around it."""
    sources = around_enemy(table, hook, enemy, table.state.acting())
    return bool(sources) and any(standing(table, sources))
