"""The guided first game: four turns of a hunt, as the only human."""

from bodoge.kit import Lesson, LessonStep, Match, arrange, new_match

HAND = ("sonar", "mine", "levee")
DRAWS = ("sonar", "mine", "sonar", "levee", "set-sail")

# A phone has these three in its top row.
ENERGY = ".of-energy, .when .count:nth-child(1)"
FLOODS = ".of-floods, .when .count:nth-child(2)"
DECK = ".of-deck, .when .count:nth-child(3)"


def start() -> Match:
    match = new_match("leviath", 2, seed=1)
    match.play("go:27")
    with arrange(match) as state:
        first_day = state.hands[1] + state.deck[::-1][: len(DRAWS)]
        for card, face in zip(first_day, HAND + DRAWS, strict=True):
            card.face = face
    return match


LESSON = Lesson(
    start,
    seat=1,
    steps=(
        LessonStep("welcome", ".piece.ship"),
        LessonStep("capture", ".of-mines"),
        LessonStep("defeat", f"{FLOODS}, {DECK}"),
        LessonStep("possible", "#aid"),
        LessonStep("sail", play="ship:10>11"),
        LessonStep("sail_again", play="ship:11>20"),
        LessonStep("card", play="play:sonar"),
        LessonStep("zone", play="zone:7"),
        LessonStep("second_zone", play="zone:9", then=["silence"]),
        LessonStep("answers", ".clue"),
        LessonStep("energy", ENERGY),
        LessonStep("close_in", play="ship:20>19"),
        LessonStep("stop", play="done"),
        LessonStep("mine_card", play="play:mine"),
        LessonStep("mine", play="mine:27", then=["go:28", "tsunami", "wave:E"]),
        LessonStep("tsunami", FLOODS),
        LessonStep("lines", "#land-E"),
        LessonStep("wait", "#land-A", play="done"),
        LessonStep("levee_card", play="play:levee"),
        LessonStep("levee", play="levee:A", then=["silence"]),
        LessonStep("predation", play="ship:14>13"),
        LessonStep("bring_up", play="ship:13>22"),
        LessonStep("discard", play="discard:sonar"),
        LessonStep("extra_step", play="ship:22>21"),
        LessonStep("keep_off", play="done", then=["tsunami", "wave:A"]),
        LessonStep("blocked", ".of-levees"),
        LessonStep("days", f"{DECK}, .of-evolutions"),
        LessonStep("guess", "#piece-guess"),
        LessonStep("onward", ".hand"),
    ),
)
