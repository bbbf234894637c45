"""What may follow "if"."""

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules import actions
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import health_of, measure_of, nemesis_of
from bodoge.games.warhammer_quest.verbs.amounts import rolled
from bodoge.games.warhammer_quest.verbs.groups import target
from bodoge.games.warhammer_quest.words import VOCABULARY
from bodoge.kit import Phrase, Text

condition = VOCABULARY.condition


@condition(
    "you are {status:status}",
    "you are {status}",
    "{status}状態",
    aside=Text("the hero is {status}", "ヒーローが{status}状態"),
)
def you_are(scope: Scope, status: str) -> bool:
    return status in scope.you.conditions


@condition(
    "you have {n:number} wound(s)",
    "you have {n} or more wounds",
    "負傷が{n}以上",
    aside=Text("the hero has {n} or more wounds", "ヒーローの負傷が{n}以上"),
)
def you_have_wounds(scope: Scope, n: int) -> bool:
    return scope.you.wounds >= n


@condition(
    "you are at half health",
    "you are at half health or less",
    "残り体力が半分以下",
    aside=Text("the hero is at half health or less", "ヒーローの残り体力が半分以下"),
)
def at_half_health(scope: Scope) -> bool:
    return 2 * scope.you.wounds >= health_of(scope.table, scope.you)


@condition("there is no {group:group}", "there is no {group}", "{group}がいない")
def there_is_no(scope: Scope, group: Phrase) -> bool:
    return not group(scope)


@condition("there is any {group:group}", "there is any {group}", "{group}がいる")
def there_is_any(scope: Scope, group: Phrase) -> bool:
    return bool(group(scope))


@condition("{n:number} enemies are in play", "{n} or more enemies are in play", "場の敵が{n}体以上")
def enemies_in_play(scope: Scope, n: int) -> bool:
    return len(scope.table.state.enemies) >= n


@condition("the party has {n:number} heroes", "the party has {n} heroes", "パーティーが{n}人")
def party_has(scope: Scope, n: int) -> bool:
    return len(scope.table.state.heroes) == n


@condition("every hero is defeated", "every hero is defeated", "ヒーローが全員倒されている")
def every_hero_is_defeated(scope: Scope) -> bool:
    return not scope.table.state.living()


@condition("a hero is defeated", "a hero is defeated", "倒されたヒーローがいる")
def a_hero_is_defeated(scope: Scope) -> bool:
    return any(hero.defeated for hero in scope.table.state.heroes)


@condition("the nemesis is in the lair", "the nemesis is in the lair", "ネメシスが棲み処にいる")
def nemesis_is_in_the_lair(scope: Scope) -> bool:
    return bool(scope.table.state.lair)


@condition(
    "the nemesis is defeated", "the nemesis is defeated", "ネメシスが倒されている", tags=[Tag.HUNT]
)
def nemesis_is_defeated(scope: Scope) -> bool:
    slain = scope.table.state.slain
    return bool(slain) and nemesis_of(scope.table) in slain


@condition(
    "the location is explored", "the location is fully explored", "踏破済み", tags=[Tag.SURVEY]
)
def explored(scope: Scope) -> bool:
    return not progress_needed(scope.table)


@condition("at the last location", "this is the last location", "最後のロケーションにいる")
def at_the_last_location(scope: Scope) -> bool:
    return not locations_left(scope.table)


@condition("at location {n:number}", "this is location {n}", "{n}番目のロケーションにいる")
def at_location(scope: Scope, n: int) -> bool:
    return len(scope.table.state.visited) + 1 == n


@condition("the counter is {n:number}", "the counter is {n}", "カウンターが{n}", tags=[Tag.COUNTER])
def counter_is(scope: Scope, n: int) -> bool:
    return scope.table.state.counter == n


@condition(
    "the counter is at least {n:number}",
    "the counter is {n} or more",
    "カウンターが{n}以上",
    tags=[Tag.COUNTER],
)
def counter_at_least(scope: Scope, n: int) -> bool:
    return scope.table.state.counter >= n


@condition(
    "peril is at least {n:number}", "peril is at {n} or more", "危機が{n}以上", tags=[Tag.CLOCK]
)
def peril_at_least(scope: Scope, n: int) -> bool:
    return scope.table.state.peril + 1 >= n


@condition(
    "you have {n:number} {measure:measure}",
    "you have {n} or more {measure}",
    "{measure}が{n}以上",
    aside=Text("the hero has {n} or more {measure}", "ヒーローの{measure}が{n}以上"),
)
def you_have(scope: Scope, n: int, measure: str) -> bool:
    return measure_of(scope.table, scope.you, measure) >= n


@condition(
    "you have no {measure:measure}",
    "you have no {measure}",
    "{measure}が0",
    aside=Text("the hero has no {measure}", "ヒーローの{measure}が0"),
)
def you_have_no(scope: Scope, measure: str) -> bool:
    return not you_have(scope, 1, measure)


@condition(
    "you are {who:heroes}",
    "you are {who}",
    "自分が{who}",
    aside=Text("the hero is {who}", "ヒーローが{who}"),
)
def you_are_one_of(scope: Scope, who: Phrase) -> bool:
    return scope.you in who(scope).among


@condition("{who:heroes} is {status:status}", "{who} is {status}", "{who}が{status}状態")
def hero_is(scope: Scope, who: Phrase, status: str) -> bool:
    return any(status in hero.conditions for hero in who(scope).among)


@condition(
    "{who:heroes} hold(s) {card:@dungeon|gear}",
    "{card} is held by {who}",
    "{who}が{card}を持っている",
)
def holds(scope: Scope, who: Phrase, card: str) -> bool:
    return any(card in hero.items + hero.gear for hero in who(scope).among)


@condition("the party is at {place:@locations}", "the party is at {place}", "{place}にいる")
def at_place(scope: Scope, place: str) -> bool:
    return scope.table.state.location == place


@condition("the action is {kind:kind}", "the action is {kind}", "アクションが{kind}")
def action_is(scope: Scope, kind: str) -> bool:
    roll, cards = scope.table.state.roll, scope.table.content.actions
    return roll is not None and bool(roll.action) and cards[roll.action].kind == kind


@condition("the attack is ranged", "the attack is ranged", "遠隔攻撃")
def is_ranged(scope: Scope) -> bool:
    roll = scope.table.state.roll
    if roll is None or not action_is(scope, "attack"):
        return False
    return actions.is_ranged(scope.table, scope.table.state.heroes[roll.hero], roll.action)


@condition(
    "you rolled a {symbol:symbol}",
    "the roll shows any {symbol}",
    "{symbol}が出た",
    tags=[Tag.READS],
)
def you_rolled(scope: Scope, symbol: str) -> bool:
    return rolled(scope, symbol) > 0


@condition(
    "you rolled no {symbol:symbol}",
    "the roll shows no {symbol}",
    "{symbol}が出なかった",
    tags=[Tag.READS],
)
def you_rolled_no(scope: Scope, symbol: str) -> bool:
    return not rolled(scope, symbol)


@condition(
    "you rolled {n:number} {symbol:symbol}",
    "the roll shows {n} or more {symbol}",
    "{symbol}が{n}以上出た",
    tags=[Tag.READS],
)
def you_rolled_many(scope: Scope, n: int, symbol: str) -> bool:
    return rolled(scope, symbol) >= n


@condition("the target is defeated", "a target was defeated", "攻撃対象を倒した", tags=[Tag.READS])
def target_is_defeated(scope: Scope) -> bool:
    roll = scope.table.state.roll
    return roll is not None and len(target(scope)) < len(roll.targets)


@condition(
    "{card:@enemies} is slain", "the nemesis {card} is defeated", "ネメシス{card}が倒されている"
)
def is_slain(scope: Scope, card: str) -> bool:
    return card in scope.table.state.slain


@condition("{whom:enemies} is {quality:quality}", "{whom} is {quality}", "{whom}が{quality}")
def enemy_is(scope: Scope, whom: Phrase, quality: Phrase) -> bool:
    pick = whom(scope)
    return any(quality.run(scope, enemy) for enemy in (*pick.among, *pick.gone))
