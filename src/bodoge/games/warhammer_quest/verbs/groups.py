"""Which enemies an effect means: qualities make groups, of which a selector takes one or all."""

from collections.abc import Callable

from bodoge.games.warhammer_quest.listeners import Scope, bearer_of
from bodoge.games.warhammer_quest.state import SHADOWS, Enemy
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import gauge_of, nemesis_of
from bodoge.games.warhammer_quest.verbs.selectors import Pick, the_aided_hero
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import Card, Phrase, Text, add_alternatives, extremes

phrase = VOCABULARY.phrase

# Qualities. WQ-32: a face-down enemy has no rank, trait or name.

_PLAIN: dict[tuple[str, str], Callable[[Scope, Enemy], bool]] = {
    ("wounded", "負傷中"): lambda scope, enemy: enemy.wounds > 0,
    ("unwounded", "無傷"): lambda scope, enemy: not enemy.wounds,
    ("enraged", "激昂中"): lambda scope, enemy: enemy.enraged,
    ("ready", "アンタップ状態"): lambda scope, enemy: enemy.ready,
    ("exhausted", "タップ状態"): lambda scope, enemy: not enemy.ready,
    ("engaged", "接敵中"): lambda scope, enemy: enemy.zone == scope.you.number,
    ("in the shadows", "シャドウゾーン内"): lambda scope, enemy: enemy.zone == SHADOWS,
    ("face-up", "表向き"): lambda scope, enemy: bool(enemy.card.seen),
}
for (_en, _ja), _fits in _PLAIN.items():
    phrase("quality", _en, _en, _ja)(_fits)


@phrase("quality", "other", "other", "他")
def other(scope: Scope, enemy: Enemy) -> bool:
    """Than this enemy; or else than that enemy, and the targets."""
    if scope.enemy is not None:
        return enemy is not scope.enemy
    return enemy is not scope.it and enemy not in target(scope)


@phrase("quality", "{rank:rank}", "{rank}", "{rank}")
def of_rank(scope: Scope, rank: str, enemy: Enemy) -> bool:
    return bool(enemy.card.seen) and scope.table.content.enemies[enemy.card.face].rank == rank


add_alternatives(VOCABULARY, "quality")


@phrase("quality", "{kind:@traits|enemies|keywords}", "{kind}", "{kind}")
def of_kind(scope: Scope, kind: str, enemy: Enemy) -> bool:
    """With that trait, name or condition."""
    if not enemy.card.seen:
        return False
    content, face = scope.table.content, enemy.card.face
    if kind in content.keywords:
        return scope.traces.has(bearer_of(enemy), kind)
    return kind in (face, content.enemies[face].trait)


@phrase("quality", "an {quality:quality}", "{quality}", "{quality}")
@phrase("quality", "a {quality:quality}", "{quality}", "{quality}")
def with_article(scope: Scope, quality: Phrase, enemy: Enemy) -> bool:
    return bool(quality.run(scope, enemy))


# Groups


@phrase("group", "enemy", "enemy", "敵")
def any_enemy(scope: Scope) -> list[Enemy]:
    return list(scope.table.state.enemies)


@phrase(
    "group",
    "engaged enemy",
    "enemy engaged with you",
    "自分と接敵中の敵",
    aside=Text("enemy engaged with the hero", "ヒーローと接敵中の敵"),
)
def engaged_enemy(scope: Scope) -> list[Enemy]:
    return scope.table.state.engaged(scope.you)


# In Japanese, “other” before the whole group would read as another hero.
@phrase(
    "group",
    "other engaged enemy",
    "other enemy engaged with you",
    "自分と接敵中の他の敵",
    aside=Text("other enemy engaged with the hero", "ヒーローと接敵中の他の敵"),
)
def other_engaged_enemy(scope: Scope) -> list[Enemy]:
    return [enemy for enemy in engaged_enemy(scope) if other(scope, enemy)]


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


@phrase("group", "target", "target", "攻撃対象", tags=[Tag.TARGETS])
def target(scope: Scope) -> list[Enemy]:
    state = scope.table.state
    aimed = [] if state.roll is None else [(each.slot, each.card) for each in state.roll.targets]
    return [e for e in state.enemies if e.card.seen and (e.slot, e.card.face) in aimed]


@phrase(
    "group",
    "{group:group} engaged with {who:heroes}",
    "{group} engaged with {who}",
    "{who}と接敵中の{group}",
)
def engaged_with(scope: Scope, group: Phrase, who: Phrase) -> list[Enemy]:
    zones = [hero.number for hero in who(scope).among]
    return [enemy for enemy in group.run(scope) if enemy.zone in zones]


@phrase("group", "{quality:quality} {group:group}", "{quality} {group}", "{quality}の{group}")
def such(scope: Scope, quality: Phrase, group: Phrase) -> list[Enemy]:
    return [enemy for enemy in group.run(scope) if quality.run(scope, enemy)]


@phrase("each", "{group:group}", "{group}", "{group}")
def every_enemy(scope: Scope, group: Phrase) -> list[Enemy]:
    enemies: list[Enemy] = group.run(scope)
    return enemies


# Selectors. Those of the sort "those" leave nothing to choose, so that standing text can use them.


def _named(scope: Scope, piece: object) -> Pick[Enemy]:
    if not isinstance(piece, Enemy):
        return Pick([])
    return Pick([piece]) if piece in scope.table.state.enemies else Pick([], gone=[piece])


for _sort in ("enemies", "those"):

    @phrase(_sort, "this enemy", "this enemy", "この敵", tags=[Tag.ITSELF])
    def this_enemy(scope: Scope) -> Pick[Enemy]:
        return _named(scope, scope.enemy)

    @phrase(_sort, "that enemy", "that enemy", "その敵")
    def that_enemy(scope: Scope) -> Pick[Enemy]:
        return _named(scope, scope.it)

    @phrase(_sort, "it", "it", "それ")
    def it(scope: Scope) -> Pick[Enemy]:
        return _named(scope, scope.it if type(scope.it) is Enemy else scope.enemy)

    @phrase(_sort, "the nemesis", "the nemesis", "ネメシス")
    def the_nemesis(scope: Scope) -> Pick[Enemy]:
        state, nemesis = scope.table.state, nemesis_of(scope.table)
        return Pick([e for e in state.enemies if e.card.seen and e.card.face == nemesis])

    @phrase(_sort, "the target", "the target", "攻撃対象", tags=[Tag.TARGETS])
    def the_target(scope: Scope) -> Pick[Enemy]:
        roll, standing = scope.table.state.roll, target(scope)
        slots = [enemy.slot for enemy in standing]
        fallen = (each for each in (roll.targets if roll else ()) if each.slot not in slots)
        return Pick(
            standing, "one", [Enemy(Card(each.card, "enemy"), each.slot) for each in fallen]
        )

    @phrase(_sort, "each {group:group}", "each {group}", "{group}すべて", facts={"crowd": 1.4})
    def each_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
        return Pick(group.run(scope))


@phrase("enemies", "an {group:group}", "one {group}", "{group}1体")
@phrase("enemies", "a {group:group}", "one {group}", "{group}1体")
@phrase("enemies", "one {group:group}", "one {group}", "{group}1体")
def one_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
    return Pick(group.run(scope), "one")


@phrase("enemies", "up to one {group:group}", "up to one {group}", "{group}1体まで")
def up_to_one_enemy(scope: Scope, group: Phrase) -> Pick[Enemy]:
    return Pick(group.run(scope), "perhaps")


@phrase(
    "enemies",
    "the {group:group} with the most {gauge:gauge}",
    "the {group} with the most {gauge}",
    "{gauge}が最大の{group}",
)
def greatest(scope: Scope, group: Phrase, gauge: str, most: bool = True) -> Pick[Enemy]:
    face_up = [enemy for enemy in group.run(scope) if enemy.card.seen]
    return Pick(extremes(face_up, lambda enemy: gauge_of(scope.table, enemy, gauge), most), "one")


@phrase(
    "enemies",
    "the {group:group} with the least {gauge:gauge}",
    "the {group} with the least {gauge}",
    "{gauge}が最小の{group}",
)
def least(scope: Scope, group: Phrase, gauge: str) -> Pick[Enemy]:
    return greatest(scope, group, gauge, False)
