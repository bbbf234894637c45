"""Whom an effect falls on. A selector lists those who fit; the verb asks which, if it must."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from bodoge.games.warhammer_quest.listeners import Scope, bearer_of
from bodoge.games.warhammer_quest.rules.choices import choose_enemy, choose_hero
from bodoge.games.warhammer_quest.rules.enemies import reveal
from bodoge.games.warhammer_quest.state import Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import measure_of
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import Bearer, Phrase, Step, Text, extremes

T = TypeVar("T")

phrase = VOCABULARY.phrase


class Pick(Struct, Generic[T], frozen=True):
    """All of `among`, one of the hero's choice, perhaps one, or one that the party chooses."""

    among: list[T]
    how: Literal["all", "one", "perhaps", "tie"] = "all"
    gone: Sequence[T] = ()  # Those who have just left play, of whom a condition may still ask.


async def enemies_for(
    scope: Scope, whom: Phrase, prompt: str, fit: Callable[[Enemy], object] | None = None
) -> list[Enemy]:
    """The enemies that a verb acts on, of those that `fit` it."""
    pick: Pick[Enemy] = whom.run(scope)
    among = pick.among if fit is None else [enemy for enemy in pick.among if fit(enemy)]
    if pick.how == "all":
        return among
    optional = pick.how == "perhaps"
    if len(among) <= 1 and not optional:
        return among.copy()
    enemy = await choose_enemy(scope.table, scope.you, prompt, among, optional, card=scope.card)
    return [] if enemy is None else [enemy]


async def heroes_for(
    scope: Scope, who: Phrase, prompt: str, fit: Callable[[Hero], object] | None = None
) -> list[Hero]:
    """The heroes that a verb acts on. WQ-2: the party settles a tie."""
    pick: Pick[Hero] = who.run(scope)
    among = [hero for hero in pick.among if not hero.defeated and (fit is None or fit(hero))]
    if pick.how == "all" or len(among) < 2:
        return among
    seat = scope.table.state.party_seat() if pick.how == "tie" else scope.you.seat
    return [await choose_hero(scope.table, seat, prompt, among, card=scope.card)]


async def heroes_to_mark(scope: Scope, who: Phrase) -> list[Bearer]:
    return [bearer_of(hero) for hero in await heroes_for(scope, who, "which_hero")]


async def face_up_enemies_for(scope: Scope, whom: Phrase, prompt: str) -> list[Enemy]:
    """WQ-32: an enemy that an effect picks turns face up, and its text may remove it."""
    enemies = await enemies_for(scope, whom, prompt)
    for enemy in enemies:
        if enemy in scope.table.state.enemies:
            await reveal(scope.table, enemy, scope.you)
    return [enemy for enemy in enemies if enemy in scope.table.state.enemies]


async def enemies_to_mark(scope: Scope, whom: Phrase) -> list[Bearer]:
    return [bearer_of(enemy) for enemy in await face_up_enemies_for(scope, whom, "which_enemy")]


# Heroes


@phrase("heroes", "you", "you", "自分", aside=Text("the hero", "ヒーロー"))
@phrase("heroes", "the hero", "the hero", "ヒーロー")  # Reads better on an enemy's card.
def you(scope: Scope) -> Pick[Hero]:
    return Pick([scope.you])


@phrase("heroes", "a hero", "a hero", "ヒーロー1人")
def a_hero(scope: Scope) -> Pick[Hero]:
    return Pick(scope.table.state.living(), "one")


@phrase("heroes", "another hero", "another hero", "他のヒーロー1人")
def another_hero(scope: Scope) -> Pick[Hero]:
    return Pick(each_other_hero(scope).among, "one")


@phrase(
    "heroes", "each hero", "each hero", "各ヒーロー", tags=[Tag.WHOLE_PARTY], facts={"crowd": 2.5}
)
def each_hero(scope: Scope) -> Pick[Hero]:
    return Pick(scope.table.state.living())


@phrase("heroes", "each other hero", "each other hero", "他の各ヒーロー", facts={"crowd": 2.5})
def each_other_hero(scope: Scope) -> Pick[Hero]:
    you = scope.you
    return Pick([hero for hero in scope.table.state.living() if hero is not you])


@phrase("heroes", "the leader", "the leader", "リーダー")
def the_leader(scope: Scope) -> Pick[Hero]:
    return Pick(scope.table.state.living()[:1])


@phrase("heroes", "the aided hero", "the aided hero", "支援相手")
def the_aided_hero(scope: Scope) -> Pick[Hero]:
    state = scope.table.state
    aided = None if state.roll is None else state.roll.aided
    return Pick([] if aided is None else [state.heroes[aided]])


@phrase("heroes", "that hero", "that hero", "そのヒーロー")
def that_hero(scope: Scope) -> Pick[Hero]:
    return Pick([scope.other or scope.you])


@phrase("heroes", "the active hero", "the active hero", "手番のヒーロー")
def the_active_hero(scope: Scope) -> Pick[Hero]:
    return Pick([scope.table.state.acting()])


@phrase("heroes", "the most wounded hero", "the most wounded hero", "負傷が最多のヒーロー")
def most_wounded(scope: Scope) -> Pick[Hero]:
    return with_most(scope, "wounds")


@phrase("heroes", "the least wounded hero", "the least wounded hero", "負傷が最少のヒーロー")
def least_wounded(scope: Scope) -> Pick[Hero]:
    return with_least(scope, "wounds")


@phrase(
    "heroes",
    "the hero with the most {measure:measure}",
    "the hero with the most {measure}",
    "{measure}が最多のヒーロー",
)
def with_most(scope: Scope, measure: str, most: bool = True) -> Pick[Hero]:
    table = scope.table
    return Pick(
        extremes(table.state.living(), lambda h: measure_of(table, h, measure), most), "tie"
    )


@phrase(
    "heroes",
    "the hero with the least {measure:measure}",
    "the hero with the least {measure}",
    "{measure}が最少のヒーロー",
)
def with_least(scope: Scope, measure: str) -> Pick[Hero]:
    return with_most(scope, measure, False)


# After "for" and "for each"


@phrase("each", "hero", "hero", "ヒーロー")
def every_hero(scope: Scope) -> list[Hero]:
    return scope.table.state.living()


@phrase("each", "other hero", "other hero", "他のヒーロー")
def every_other_hero(scope: Scope) -> list[Hero]:
    return each_other_hero(scope).among


def _anyone(scope: Scope, who: Phrase) -> bool:
    return bool(who(scope).among)


@VOCABULARY.block("for {who:heroes}", "for {who}", "{who}について", _anyone, weight=lambda _: 1)
async def for_heroes(scope: Scope, who: Phrase, body: Step, otherwise: Step | None) -> None:
    """They are "you" in what follows."""
    await _for(scope, await heroes_for(scope, who, "which_hero"), body, otherwise)


@VOCABULARY.block("for {whom:enemies}", "for {whom}", "{whom}について", _anyone, weight=lambda _: 1)
async def for_enemies(scope: Scope, whom: Phrase, body: Step, otherwise: Step | None) -> None:
    """It is "that enemy" in what follows."""
    await _for(scope, await face_up_enemies_for(scope, whom, "which_enemy"), body, otherwise)


async def _for(scope: Scope, chosen: list[T], body: Step, otherwise: Step | None) -> None:
    outer = scope.it
    for scope.it in chosen:
        await body.do(scope)
    scope.it = outer
    if otherwise and not chosen:
        await otherwise.do(scope)
