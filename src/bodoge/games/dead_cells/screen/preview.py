"""What a card in hand, or a single hit, would do to the fighters as they stand.

The real rules play a fight rebuilt from the view, so the preview can know no secret.
"""

from collections.abc import Coroutine
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from msgspec import convert

from bodoge.games.dead_cells import quick
from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.position.fighters import Act, Run, enemies
from bodoge.games.dead_cells.rules.actions import FormFalls, afflict, hit
from bodoge.games.dead_cells.rules.rounds import play_rounds
from bodoge.games.dead_cells.state import Campaign, Enemy, Fight, Hero, Laid, State
from bodoge.kit import NO, Card, Chance, EffectLoop, Table, Traces

View = dict[str, Any]


class Preview(NamedTuple):
    """Enemies go by the spaces in which they now stand."""

    dealt: dict[str, int]
    killed: dict[str, int]  # In which round.
    last_lines: dict[str, int]  # The last round in which each of the killed would act.
    taken: int
    is_fatal: bool  # To one of the group.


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


def rebuilt(content: Content, view: View, players: int) -> Run:
    heroes = [_hero(at, hero) for at, hero in enumerate(view["heroes"])]
    board = Campaign(mutations=view["campaign"]["mutations"][:], runes=view["campaign"]["runes"][:])
    board.level = view["level"]
    fight = _fight(view["fight"]) if view["fight"] else None
    state = State(board, phase="round", heroes=heroes, first=view["first_player"], fight=fight)
    state.intricate = content.is_intricate or "traces" in view
    state.bag.tokens = dict(view["bag"]["tokens"])
    if "traces" in view:
        state.traces = convert(view["traces"], Traces)
    return Table(state, content, players, Chance(b"preview"), 0)


def _bodies(table: Run) -> dict[str, Hero | Enemy]:
    """Characters by id, and enemies by space."""
    bodies: dict[str, Hero | Enemy] = {hero.id: hero for hero in table.state.heroes}
    return bodies | {SPACES[enemy.at]: enemy for enemy in enemies(table.state)}


def _carry_out(action: Coroutine[Any, Any, None]) -> None:
    """Whatever may be done about it is declined."""
    with suppress(StopIteration, FormFalls, EffectLoop):
        asked = action.send(None)
        while True:
            asked = action.send(NO if NO in asked.options else asked.options[0])


def try_hit(
    table: Run, card: str, by: str, on: str, *blow: Any, in_return: bool = False
) -> tuple[int, bool]:
    """The damage that the target takes, or the attacker in return, and whether it kills."""
    bodies = _bodies(table)
    hurt = bodies[by if in_return else on]
    before, act = hurt.damage, Act(table, 0, card, None, bodies.get(by), reaction=not in_return)
    _carry_out(hit(act, bodies[on], *blow))
    return hurt.damage - before, hurt.dead


def try_status(
    content: Content, view: View, players: int, on: str, status: str
) -> tuple[str, bool]:
    """Whether the target is "immune", "warded" or "afflicted", and whether it dies."""
    table = rebuilt(content, view, players)
    target = _bodies(table)[on]
    _carry_out(afflict(Act(table, 0, "", None, None, reaction=True), target, status))
    told = [key for key, *_ in table.events[:1] if key in ("immune", "warded")]
    return (told or ["afflicted"])[0], target.dead


def _rounds_of_death(table: Run, dead: dict[str, Enemy]) -> dict[str, int]:
    """An enemy that destroys itself is no card's kill: a kill follows some harm to it."""
    found, now = dict[str, int](), 0
    for (cause, _, _, before), (key, _, _, values) in pairwise(table.events):
        if cause == "round":
            now = before["round"]
        elif key == "killed" and cause != "enemy_acts" and before.get("who") == values["who"]:
            for at, enemy in dead.items():
                if at not in found and (enemy.id, enemy.at) == (values["who"], values["at"]):
                    found[at] = now
                    break
    return found


def preview(content: Content, view: View, players: int, seat: int, card: str) -> Preview:
    """With that seat's cards alone, and the quick bot making each choice."""
    table = rebuilt(content, view, players)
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
            asked = scene.send(answer)
            is_left = asked.prompt in ("potion", "carry_out")  # The first answer does nothing.
            answer = asked.options[0] if is_left else quick.choose(table, asked, random)
    dead = {at: enemy for at, (enemy, _) in before.items() if enemy.dead}
    hurt = zip(state.heroes, view["heroes"], strict=True)
    return Preview(
        {
            at: enemy.damage - damage
            for at, (enemy, damage) in before.items()
            if enemy.damage > damage
        },
        _rounds_of_death(table, dead),
        {at: enemy.acted for at, enemy in dead.items()},
        max(0, sum(hero.damage - seen["damage"] for hero, seen in hurt)),
        any(hero.dead for hero in state.heroes),
    )
