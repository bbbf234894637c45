"""The guided first game: two rounds with the Priest and the Scout, who then play the quest out."""

from bodoge.games.warhammer_quest.rules.setup import lay_out
from bodoge.games.warhammer_quest.state import Dungeon, Enemy
from bodoge.kit import Lesson, LessonStep, Match, arrange, new_match, take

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
        LessonStep("wolf", ".front.acting .tile"),
        LessonStep("fury", ".dock [data-kind=attack]", "action:righteous-fury"),
        LessonStep("decline", ".dice", "pass"),
        LessonStep("spark", ".dice"),
        LessonStep("claw", "#damage"),
        LessonStep("kill", "#successes"),
        LessonStep("explore", ".location", "action:light-the-way"),
        LessonStep("gear", ".tray .ware", "equip"),
        LessonStep("aid", ".dock [data-kind=aid]", "action:covering-shot"),
        LessonStep("token", ".dock [data-kind=attack]", "action:righteous-fury"),
        LessonStep("second_token", ".dock [data-kind=attack]", "action:righteous-fury"),
        LessonStep("next_line", ".tile.legal", "enemy:1>goblin-cutter"),
        LessonStep("shadows", ".shadows", "action:snap-shot"),
        LessonStep("target", ".tile.legal", "enemy:1>goblin-cutter"),
        LessonStep("demon", ".dice"),
        LessonStep("enemy_phase", ".front .tile"),
        LessonStep("peril", ".quest"),
        LessonStep("rest", ".head .bleeding", "action:slip-away"),
        LessonStep("own_token", ".dock [data-kind=explore]", "action:read-the-ground"),
        LessonStep("prepare", ".dock .prepares", "action:read-the-ground"),
        LessonStep("spend", ".spend", "spend:1"),
        LessonStep("threat", ".front .tile", "action:quiet-vigil"),
        LessonStep("again", ".dock [data-kind=attack]", "action:righteous-fury"),
        LessonStep("sure", ".spend", "spend:2"),
        LessonStep("travel", ".location", "travel"),
        LessonStep("shortcuts", ".dock .hand"),
        LessonStep("goal", ".quest"),
    ),
)
