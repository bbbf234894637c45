"""What may follow "if"."""

from bodoge.games.warhammer_quest.listeners import Scope
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.verbs.words import VOCABULARY
from bodoge.kit import Phrase

condition = VOCABULARY.condition


@condition("you are {status:status}", "you are {status}", "{status}状態")
def you_are(scope: Scope, status: str) -> bool:
    return status in scope.you.conditions


@condition("you have {n:number} wound(s)", "you have {n} or more wounds", "負傷が{n}以上")
def you_have_wounds(scope: Scope, n: int) -> bool:
    return scope.you.wounds >= n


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


@condition(
    "the nemesis is defeated", "the nemesis is defeated", "ネメシスが倒されている", tags=[Tag.HUNT]
)
def nemesis_is_defeated(scope: Scope) -> bool:
    state = scope.table.state
    return scope.table.content.quests[state.quest].nemesis in state.slain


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


@condition("the counter is {n:number}", "the counter is {n}", "カウンターが{n}")
def counter_is(scope: Scope, n: int) -> bool:
    return scope.table.state.counter == n


@condition(
    "the counter is at least {n:number}", "the counter is {n} or more", "カウンターが{n}以上"
)
def counter_at_least(scope: Scope, n: int) -> bool:
    return scope.table.state.counter >= n


@condition("peril is at least {n:number}", "peril is at {n} or more", "危機が{n}以上")
def peril_at_least(scope: Scope, n: int) -> bool:
    return scope.table.state.peril + 1 >= n
