"""What a card in hand, or a single hit, would do to the fighters as they stand.

The real rules play a fight rebuilt from the view, so the preview can know no secret.
"""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from bodoge.games.dead_cells import quick
from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.position.fighters import Act, Run
from bodoge.games.dead_cells.rules.actions import FormFalls, hit
from bodoge.games.dead_cells.rules.rounds import play_rounds
from bodoge.games.dead_cells.state import Campaign, Enemy, Fight, Hero, Laid, State
from bodoge.kit import Card, Chance, Table

View = dict[str, Any]


class Preview(NamedTuple):
    dealt: dict[str, int]  # By the space in which the enemy stands now.
    killed: list[str]
    taken: int


def _hero(at: int, seen: View) -> Hero:
    hero = Hero(seen["id"], at, seen["damage"], dict(seen["tokens"]), seat=seen["seat"])
    hero.levels = [*seen["levels"].values(), 0, 0][:3]
    hero.equipment = [item["id"] for item in seen["equipment"]]
    hero.power = seen["power"] or ""
    return hero


def _fight(seen: View) -> Fight:
    fight = Fight(terrain=seen["terrain"] or "", constraint=seen["constraint"] or "", revealed=True)
    fight.round, fight.passer = seen["round"], seen["passer"]
    for space, enemy in seen["enemies"].items():
        at = SPACES.index(space)
        fight.spaces[at] = Enemy(
            enemy["id"],
            at,
            enemy["damage"],
            dict(enemy["tokens"]),
            action=enemy["action"] or "",
            shuriken=enemy["shuriken"],
        )
    return fight


def _rebuild(content: Content, view: View, players: int) -> Run:
    heroes = [_hero(at, hero) for at, hero in enumerate(view["heroes"])]
    board = Campaign(mutations=view["campaign"]["mutations"][:], runes=view["campaign"]["runes"][:])
    fight = _fight(view["fight"]) if view["fight"] else None
    state = State(board, phase="round", heroes=heroes, first=view["first_player"], fight=fight)
    return Table(state, content, players, Chance(b"preview"), 0)


def try_hit(
    content: Content, view: View, players: int, by: int | None, on: str, n: int, unblockable: bool
) -> tuple[int, bool]:
    """The damage that a character's id or an enemy's space would take, and whether it dies."""
    table = _rebuild(content, view, players)
    state = table.state
    attacker = None if by is None else state.heroes[by]
    target: Hero | Enemy | None = next((hero for hero in state.heroes if hero.id == on), None)
    if target is None and state.fight:
        target = state.fight.spaces[SPACES.index(on)]
    assert target is not None
    before = target.damage
    blow = hit(Act(table, 0, "", None, attacker, reaction=True), target, n, unblockable)
    with suppress(StopIteration, FormFalls):
        blow.send(None)  # Any question comes after the damage.
    blow.close()
    return target.damage - before, target.dead


def preview(content: Content, view: View, players: int, seat: int, card: str) -> Preview:
    """With that seat's cards alone, and the quick bot making each choice."""
    table = _rebuild(content, view, players)
    state = table.state
    assert state.fight is not None
    own = [laid["card"] for laid in view["heroes"][seat]["laid"]] + [card]
    state.heroes[seat].laid = [Laid(Card(face)) for face in own]
    if state.heroes[-1].is_serenade:
        state.heroes[-1].frozen = [1, 2, 3]  # Its card is not known yet.
    before = {SPACES[enemy.at]: (enemy, enemy.damage) for enemy in state.fight.spaces if enemy}
    scene, answer, random = play_rounds(table, state.fight), None, Random(0)
    with suppress(StopIteration, FormFalls):
        while True:
            answer = quick.choose(table, scene.send(answer), random)
    hurt = zip(state.heroes, view["heroes"], strict=True)
    return Preview(
        {
            at: enemy.damage - damage
            for at, (enemy, damage) in before.items()
            if enemy.damage > damage
        },
        [at for at, (enemy, _) in before.items() if enemy.dead],
        max(0, sum(hero.damage - seen["damage"] for hero, seen in hurt)),
    )
