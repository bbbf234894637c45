"""Whom an effect falls on. A selector lists those who fit; the verb asks which, if it must."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules.choices import choose_enemy, choose_hero
from bodoge.games.warhammer_quest.state import Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.verbs.words import VOCABULARY
from bodoge.kit import Phrase

T = TypeVar("T")

phrase = VOCABULARY.phrase


class Pick(Struct, Generic[T], frozen=True):
    """All of `among`, one of the hero's choice, perhaps one, or one that the party chooses."""

    among: list[T]
    how: Literal["all", "one", "perhaps", "tie"] = "all"


async def enemies_for(
    scope: Scope, whom: Phrase, prompt: str, fit: Callable[[Enemy], object] | None = None
) -> list[Enemy]:
    """The enemies that a verb acts on, of those that `fit` it."""
    pick: Pick[Enemy] = whom.run(scope)
    among = pick.among if fit is None else [enemy for enemy in pick.among if fit(enemy)]
    if pick.how == "all":
        return among
    optional = pick.how == "perhaps"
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


# Heroes


@phrase("heroes", "you", "you", "自分")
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


@phrase("heroes", "the most wounded hero", "the most wounded hero", "負傷が最多のヒーロー")
def most_wounded(scope: Scope) -> Pick[Hero]:
    return _by_wounds(scope, max)


@phrase("heroes", "the least wounded hero", "the least wounded hero", "負傷が最少のヒーロー")
def least_wounded(scope: Scope) -> Pick[Hero]:
    return _by_wounds(scope, min)


def _by_wounds(scope: Scope, extreme: Callable[[list[int]], int]) -> Pick[Hero]:
    living = scope.table.state.living()
    wounds = extreme([hero.wounds for hero in living] or [0])
    return Pick([hero for hero in living if hero.wounds == wounds], "tie")


# Groups of enemies


@phrase("group", "enemy", "enemy", "敵")
def any_enemy(scope: Scope) -> list[Enemy]:
    return list(scope.table.state.enemies)


@phrase("group", "engaged enemy", "enemy engaged with you", "自分と接敵中の敵")
def engaged_enemy(scope: Scope) -> list[Enemy]:
    return scope.table.state.engaged(scope.you)


@phrase("group", "shadow enemy", "enemy in the shadows", "シャドウゾーンの敵")
def shadow_enemy(scope: Scope) -> list[Enemy]:
    return scope.table.state.shadows()


@phrase("group", "face-down enemy", "face-down enemy", "裏向きの敵")
def face_down_enemy(scope: Scope) -> list[Enemy]:
    return [enemy for enemy in scope.table.state.enemies if not enemy.card.seen]


@phrase("group", "enemy on the aided hero", "enemy on the aided hero", "支援相手と接敵中の敵")
def enemy_on_the_aided(scope: Scope) -> list[Enemy]:
    state = scope.table.state
    return [enemy for hero in the_aided_hero(scope).among for enemy in state.engaged(hero)]


@phrase("group", "target", "target", "攻撃対象")
def target(scope: Scope) -> list[Enemy]:
    roll = scope.table.state.roll
    aimed = [] if roll is None else [(each.slot, each.card) for each in roll.targets]
    return [enemy for enemy in _face_up(scope) if (enemy.slot, enemy.card.face) in aimed]


@phrase("group", "{rank:rank} enemy", "{rank} enemy", "{rank}の敵")
def enemy_of_rank(scope: Scope, rank: str) -> list[Enemy]:
    cards = scope.table.content.enemies
    return [enemy for enemy in _face_up(scope) if cards[enemy.card.face].rank == rank]


@phrase("group", "{trait:@traits} enemy", "{trait} enemy", "{trait}の敵")
def enemy_with_trait(scope: Scope, trait: str) -> list[Enemy]:
    cards = scope.table.content.enemies
    return [enemy for enemy in _face_up(scope) if cards[enemy.card.face].trait == trait]


def _face_up(scope: Scope) -> list[Enemy]:
    """WQ-32: a face-down enemy has no rank or trait."""
    return [enemy for enemy in scope.table.state.enemies if enemy.card.seen]


# Enemies


@phrase("enemies", "this enemy", "this enemy", "この敵")
def this_enemy(scope: Scope) -> Pick[Enemy]:
    return Pick([enemy for enemy in scope.table.state.enemies if enemy is scope.enemy])


@phrase("enemies", "that enemy", "that enemy", "その敵")
def that_enemy(scope: Scope) -> Pick[Enemy]:
    return Pick([enemy for enemy in scope.table.state.enemies if enemy is scope.it])


@phrase("enemies", "one {group:group}", "one {group}", "{group}1体")
def one_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
    return Pick(group.run(scope), "one")


@phrase("enemies", "up to one {group:group}", "up to one {group}", "{group}1体まで")
def up_to_one_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
    return Pick(group.run(scope), "perhaps")


@phrase("enemies", "each {group:group}", "each {group}", "{group}すべて", facts={"crowd": 1.4})
def each_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
    return Pick(group.run(scope))


# After "for each"


@phrase("each", "hero", "hero", "ヒーロー")
def every_hero(scope: Scope) -> list[Hero]:
    return scope.table.state.living()


@phrase("each", "{group:group}", "{group}", "{group}")
def every_enemy(scope: Scope, group: Phrase) -> list[Enemy]:
    enemies: list[Enemy] = group.run(scope)
    return enemies
