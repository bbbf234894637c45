"""The guided first game: two rounds with the Priest and the Scout, who then play the quest out."""

from bodoge.engine import Match, take
from bodoge.engine.staging import arrange
from bodoge.games.warhammer_quest.rules.setup import lay_out
from bodoge.games.warhammer_quest.state import Dungeon, Enemy
from bodoge.matches import new_match
from bodoge.ui.lesson import Lesson, Step

_DICE = (
    *("spark", "shield", "claw", "two-axes"),  # Righteous Fury against the wolf.
    *("two-axes", "axe"),  # Light the Way.
    *("axe", "axe", "blank"),  # Covering Shot.
    *("axe-shield", "shield", "demon"),  # Snap Shot.
    *("axe", "two-axes"),  # Slip Away.
    *("axe", "axe", "shield"),  # Read the Ground.
    *("axe", "axe-shield", "claw"),  # Quiet Vigil.
    *("axe", "shield", "blank"),  # Righteous Fury again.
)


def _start() -> Match:
    match = new_match("warhammer-quest", 1, seed=1)
    match.play("hero:warrior-priest")
    match.play("hero:fen-scout")
    with arrange(match, _DICE):
        _first_round(match.table)
    return match


def _first_round(table: Dungeon) -> None:
    lay_out(table)
    state, deck = table.state, table.state.enemy_deck.cards
    state.enemies = [
        Enemy(table.show(take(deck, "giant-wolf")), slot=0, zone=0),
        Enemy(table.show(take(deck, "goblin-cutter")), slot=1, zone=1),
        Enemy(take(deck, "giant-wolf"), slot=2),
    ]
    state.location = "root-cellar"
    state.dungeon_deck.cards[-1].face = "iron-chest"
    state.dungeon_deck.cards[-2].face = "bitter-tonic"
    state.gear_deck.cards[-1].face = "storm-lantern"
    state.unboxed += ["root-cellar", "iron-chest", "bitter-tonic", "storm-lantern"]
    state.phase, state.round, state.turns = "hero", 1, [0, 0, 1, 1]


LESSON = Lesson(
    _start,
    seat=0,
    steps=(
        Step("wolf", ".engaged .foe"),
        Step("fury", ".dock [data-kind=attack]", "action:righteous-fury"),
        Step("decline", ".dice", "pass"),
        Step("spark", ".dice"),
        Step("claw", "#damage"),
        Step("kill", "#successes"),
        Step("explore", ".location", "action:light-the-way"),
        Step("gear", ".tray .card", "equip"),
        Step("aid", ".dock [data-kind=aid]", "action:covering-shot"),
        Step("token", ".dock [data-kind=attack]", "action:righteous-fury"),
        Step("second_token", ".dock [data-kind=attack]", "action:righteous-fury"),
        Step("next_line", ".engaged .foe", "enemy:1>goblin-cutter"),
        Step("shadows", ".shadows", "action:snap-shot"),
        Step("target", ".engaged .foe", "enemy:1>goblin-cutter"),
        Step("demon", ".dice"),
        Step("enemy_phase", ".allies .foe"),
        Step("peril", ".quest .peril"),
        Step("rest", ".me .bleeding", "action:slip-away"),
        Step("own_token", ".dock [data-kind=explore]", "action:read-the-ground"),
        Step("prepare", ".dock .prepares", "action:read-the-ground"),
        Step("spend", ".sums", "spend:1"),
        Step("threat", ".threats", "action:quiet-vigil"),
        Step("again", ".dock [data-kind=attack]", "action:righteous-fury"),
        Step("sure", ".sums", "spend:2"),
        Step("travel", ".location", "travel"),
        Step("goal", ".quest"),
    ),
)
