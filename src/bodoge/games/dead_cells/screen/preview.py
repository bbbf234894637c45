"""What a card in hand would do to the enemies as they stand.

The real rules play a fight rebuilt from the view, so the preview can know no secret.
"""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from bodoge.engine import Card, Chance, Table
from bodoge.games.dead_cells import quick
from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.rules.acting import Run
from bodoge.games.dead_cells.rules.actions import FormFalls
from bodoge.games.dead_cells.rules.rounds import play_rounds
from bodoge.games.dead_cells.state import Campaign, Enemy, Fight, Hero, Laid, State

View = dict[str, Any]


class Preview(NamedTuple):
    dealt: dict[str, int]  # By the space in which the enemy stands now.
    killed: list[str]
    taken: int


def _hero(at: int, seen: View, cards: list[str]) -> Hero:
    hero = Hero(seen["id"], at, seen["damage"], dict(seen["tokens"]), seat=seen["seat"])
    hero.levels = [*seen["levels"].values(), 0, 0][:3]
    hero.equipment = [item["id"] for item in seen["equipment"]]
    hero.laid = [Laid(Card(face)) for face in cards]
    hero.frozen = [1, 2, 3] if seen["serenade"] else []  # Its card is not known yet.
    return hero


def _rebuild(view: View, seat: int, card: str) -> State:
    seen = view["fight"]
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
    own = [laid["card"] for laid in view["heroes"][seat]["laid"]] + [card]
    heroes = [_hero(at, hero, own if at == seat else []) for at, hero in enumerate(view["heroes"])]
    board = Campaign(mutations=view["campaign"]["mutations"][:], runes=view["campaign"]["runes"][:])
    return State(board, phase="round", heroes=heroes, first=view["first_player"], fight=fight)


def preview(content: Content, view: View, players: int, seat: int, card: str) -> Preview:
    """With that seat's cards alone, and the quick bot making each choice."""
    state = _rebuild(view, seat, card)
    assert state.fight is not None
    table: Run = Table(state, content, players, Chance(b"preview"), 0)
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
