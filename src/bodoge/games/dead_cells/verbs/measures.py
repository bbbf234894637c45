"""What effects count, and the qualities by which they narrow their targets."""

from collections.abc import Callable, Sequence
from typing import Unpack

from bodoge.games.dead_cells.cards import COLOURS, STATUSES
from bodoge.games.dead_cells.position.fighters import Act, enemies, fighters
from bodoge.games.dead_cells.position.kits import printed_kit
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.rules.actions import shields_of
from bodoge.games.dead_cells.state import Enemy, Hero
from bodoge.games.dead_cells.verbs.selectors import Aim
from bodoge.games.dead_cells.verbs.words import ITEMS, RANGES, is_a
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Declared, Phrase, Text, add_alternatives, extremes

Fighter = Hero | Enemy

VOCABULARY.words(
    "measure",
    {
        "health": ("health left", "残り体力"),
        "maximum health": ("maximum health", "最大体力"),
        "damage": ("damage tokens", "ダメージトークン"),
        "shields": ("shields", "盾"),
        "statuses": ("statuses", "状態異常"),
        "poison": ("poison", "毒"),
        "bleeding": ("bleeding", "出血"),
        "burning": ("burning", "炎上"),
        "freeze": ("freezes", "凍結"),
        "mark": ("marks", "標的"),
        "equipment": ("equipment", "装備"),
        "worms": ("worms", "ワーム"),
        "malaise": ("malaise", "病疫"),
        "scrolls": ("scroll steps", "巻物の段階"),
        "survival": ("Survival level", "サバイバルの段階"),
        "tactics": ("Tactics level", "タクティクスの段階"),
        "brutality": ("Brutality level", "ブルータリティの段階"),
    },
)


def measured(act: Act, body: object, measure: str) -> int:
    if not isinstance(body, Hero | Enemy):
        return 0
    if measure in ("health", "maximum health"):
        steady = printed_kit(act.table, body).fixed["health"]
        most = steady if act.reckoning else health(act.table, body)
        return max(0, most - body.damage) if measure == "health" else most
    found: dict[str, int] = {status: body.tokens.get(status, 0) for status in STATUSES}
    found["freeze"] = len(body.frozen)
    counts = {**found, "statuses": sum(found.values())}
    counts |= {"damage": body.damage, "shields": shields_of(body)}
    if isinstance(body, Hero):
        levels = body.levels[:1] * 3 if body.is_serenade else body.levels
        counts |= zip(COLOURS, levels, strict=True)
        counts |= {"equipment": len(body.equipment), "scrolls": sum(body.levels)}
        counts |= {"worms": body.worms, "malaise": int(body.malaise)}
    return counts.get(measure, 0)


# Amounts. The worth of each is what it usually comes to.


def _amount(
    pattern: str, en: str, ja: str, usual: float = 1, **declared: Unpack[Declared]
) -> Callable[[Callable[..., int]], Callable[..., int]]:
    return VOCABULARY.phrase("amount", pattern, en, ja, **declared | Declared(worth=usual))


_FOES = Text("this enemy's {measure}", "この敵の{measure}")


@_amount("your {measure:measure}", "your {measure}", "自分の{measure}", aside=_FOES)
@_amount("{measure:measure} on you", "the {measure} on you", "自分の{measure}の数", aside=_FOES)
def yours(act: Act, measure: str) -> int:
    return measured(act, act.actor, measure)


@_amount("its {measure:measure}", "the target's {measure}", "対象の{measure}")
@_amount("{measure:measure} on it", "the {measure} on the target", "対象の{measure}の数")
def its(act: Act, measure: str) -> int:
    return measured(act, act.it, measure)


@_amount("{item:token} in the bag", "the {item} in the bag", "バッグの{item}の数", 3)
def in_the_bag(act: Act, item: str) -> int:
    return act.table.state.bag.tokens.get(ITEMS[item], 0)


@_amount("{item:token} in the loot", "the {item} in the loot", "戦利品の{item}の数")
def in_the_loot(act: Act, item: str) -> int:
    fight = act.table.state.fight
    return fight.loot.tokens.get(ITEMS[item], 0) if fight else 0


@_amount("that much", "that much", "その値")
def that_much(act: Act) -> int:
    """The damage that was dealt, taken or stopped, in an ability that answers it."""
    return act.n


@_amount("damage dealt", "the damage dealt", "与えたダメージ")
def damage_dealt(act: Act) -> int:
    return act.n if act.when == "hit" else act.dealt


@_amount("the round", "the round's number", "ラウンドの数字", 2)
def the_round(act: Act) -> int:
    fight = act.table.state.fight
    return fight.round if fight else 0


@_amount("damage taken in this fight", "the damage taken in this fight", "この戦闘で受けたダメージ")
def damage_taken(act: Act) -> int:
    fight = act.table.state.fight
    return fight.taken if fight else 0


@VOCABULARY.phrase(
    "amount",
    "{deed:deed} in this fight",
    "the {deed} in this fight",
    "この戦闘での{deed}の回数",
    facts={"tallied": True},
    worth=1,
)
def deeds(act: Act, deed: str) -> int:
    fight = act.table.state.fight
    return fight.deeds.get(deed, 0) if fight else 0


@VOCABULARY.phrase(
    "amount",
    "{deed:deed} in this round",
    "the {deed} in this round",
    "このラウンドでの{deed}の回数",
    facts={"tallied": True},
    worth=1,
)
def deeds_of_the_round(act: Act, deed: str) -> int:
    fight = act.table.state.fight
    return deeds(act, deed) - fight.earlier_deeds.get(deed, 0) if fight else 0


@_amount("lit lanterns", "the lit lanterns", "灯っているランタンの数", 2)
def lanterns(act: Act) -> int:
    return act.table.state.lanterns or 0


@_amount("bells rung", "the bells rung", "鳴らした鐘の数")
def bells(act: Act) -> int:
    return act.table.state.bells


@_amount("bosses beaten", "the bosses beaten", "撃破したボスの数")
def bosses(act: Act) -> int:
    return len(act.table.state.campaign.bosses)


@_amount("party size", "the number of players", "プレイヤーの人数", 2)
def party_size(act: Act) -> int:
    """The passer counts, and Serenade does not."""
    return act.table.players


# Qualities. Each is given some fighters, and keeps those that have it.


def _quality(
    pattern: str, en: str, ja: str
) -> Callable[[Callable[..., list[Fighter]]], Callable[..., list[Fighter]]]:
    return VOCABULARY.phrase("quality", pattern, en, ja)


@_quality("{measure:measure}", "{measure}", "{measure}がある")
def some(act: Act, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return at_least(act, 1, measure, among)


@_quality("no {measure:measure}", "no {measure}", "{measure}がない")
def none(act: Act, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return at_most(act, 0, measure, among)


@_quality("{n:count} {measure:measure} or more", "{n} or more {measure}", "{measure}が{n}以上ある")
def at_least(act: Act, n: int, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return [body for body in among if measured(act, body, measure) >= n]


@_quality(
    "{n:count} {measure:measure} or less", "{n} or less {measure}", "{measure}が{n}以下である"
)
def at_most(act: Act, n: int, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return [body for body in among if measured(act, body, measure) <= n]


@_quality("the most {measure:measure}", "the most {measure}", "{measure}が最も多い")
def most(act: Act, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return extremes(among, lambda body: measured(act, body, measure), True)


@_quality("the least {measure:measure}", "the least {measure}", "{measure}が最も少ない")
def least(act: Act, measure: str, among: Sequence[Fighter]) -> list[Fighter]:
    return extremes(among, lambda body: measured(act, body, measure), False)


@_quality("the name {card:@monsters|boss_cards}", "the name {card}", "名前が{card}である")
def named(act: Act, card: str, among: Sequence[Fighter]) -> list[Fighter]:
    return [body for body in among if body.id == card]


@_quality("the shortest range", "the shortest range", "最も近い")
def nearest(act: Act, among: Sequence[Fighter]) -> list[Fighter]:
    return extremes(among, lambda body: max(1, body.at), False)


@_quality("the longest range", "the longest range", "最も遠い")
def farthest(act: Act, among: Sequence[Fighter]) -> list[Fighter]:
    return extremes(among, lambda body: max(1, body.at), True)


add_alternatives(VOCABULARY, "quality")


@VOCABULARY.phrase(
    "targets",
    "{among:targets} with {quality:quality}",
    "{among} with {quality}",
    "{quality}{among}",
)
def narrowed(act: Act, among: Phrase, quality: Phrase) -> Aim:
    bodies, count = among.run(act)
    return quality.run(act, bodies), count


@VOCABULARY.phrase(
    "targets",
    "{among:targets} that is {kind:class}",
    "{among} that is {kind}",
    "{kind}である{among}",
)
def of_a_kind(act: Act, among: Phrase, kind: str) -> Aim:
    bodies, count = among.run(act)
    return [body for body in bodies if is_a(act, body, kind)], count


@VOCABULARY.condition("it has {quality:quality}", "the target has {quality}", "対象は{quality}")
def it_has(act: Act, quality: Phrase) -> bool:
    return isinstance(act.it, Hero | Enemy) and _has(act, act.it, quality)


@VOCABULARY.condition(
    "you have {quality:quality}",
    "you have {quality}",
    "自分は{quality}",
    aside=Text("this enemy has {quality}", "この敵は{quality}"),
)
def you_have(act: Act, quality: Phrase) -> bool:
    return act.actor is not None and _has(act, act.actor, quality)


def _has(act: Act, body: Fighter, quality: Phrase) -> bool:
    """The most and the least are among their own side."""
    state = act.table.state
    side: Sequence[Fighter] = fighters(state) if isinstance(body, Hero) else enemies(state)
    return body in quality.run(act, [*side, body])


# Groups, to count or to go through. The invisible are among them.


def _each(
    pattern: str, en: str, ja: str
) -> Callable[[Callable[..., Sequence[Fighter]]], Callable[..., Sequence[Fighter]]]:
    return VOCABULARY.phrase("each", pattern, en, ja)


@_each("enemy", "enemy", "敵")
def each_enemy(act: Act) -> Sequence[Fighter]:
    return enemies(act.table.state)


@_each("monster", "monster", "モンスター")
def each_monster(act: Act) -> Sequence[Fighter]:
    return [enemy for enemy in each_enemy(act) if is_a(act, enemy, "a monster")]


@_each("elite", "elite", "エリート")
def each_elite(act: Act) -> Sequence[Fighter]:
    return [enemy for enemy in each_enemy(act) if is_a(act, enemy, "an elite")]


@_each("boss", "boss", "ボス")
def each_boss(act: Act) -> Sequence[Fighter]:
    return [enemy for enemy in each_enemy(act) if is_a(act, enemy, "a boss")]


@_each("character", "character", "キャラクター")
def each_character(act: Act) -> Sequence[Fighter]:
    return fighters(act.table.state)


@_each("{group:each} with {quality:quality}", "{group} with {quality}", "{quality}{group}")
def each_with(act: Act, group: Phrase, quality: Phrase) -> Sequence[Fighter]:
    found: Sequence[Fighter] = quality.run(act, group.run(act))
    return found


@_each("{group:each} in {spaces:range}", "{group} in {spaces}", "{spaces}の{group}")
def each_in(act: Act, group: Phrase, spaces: str) -> Sequence[Fighter]:
    return [b for b in group.run(act) if isinstance(b, Enemy) and b.at in RANGES[spaces]]


@_each("other {group:each}", "other {group}", "ほかの{group}")
def each_other(act: Act, group: Phrase) -> Sequence[Fighter]:
    return [body for body in group.run(act) if body is not act.actor]


@VOCABULARY.condition("there is any {group:each}", "there is any {group}", "{group}がいる")
def there_is(act: Act, group: Phrase) -> bool:
    return bool(group.run(act))


@VOCABULARY.condition("there is no {group:each}", "there is no {group}", "{group}がいない")
def there_is_none(act: Act, group: Phrase) -> bool:
    return not group.run(act)
