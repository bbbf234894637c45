"""The guided first game: four turns of a hunt, as the only human."""

from bodoge.engine import Match
from bodoge.engine.staging import arrange
from bodoge.matches import new_match
from bodoge.ui.lesson import Lesson, Step

HAND = ("sonar", "mine", "levee")
DRAWS = ("sonar", "mine", "sonar", "levee", "set-sail")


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
        Step("welcome", ".fleet"),
        Step("capture", "#supply"),
        Step("defeat", "#floods, #ships, #deck"),
        Step("possible", "#aid"),
        Step("sail", play="ship:10>11"),
        Step("sail_again", play="ship:11>20"),
        Step("card", play="play:sonar"),
        Step("zone", play="zone:7"),
        Step("second_zone", play="zone:8", then=["silence"]),
        Step("answers", "#aid"),
        Step("energy", "#energy"),
        Step("close_in", play="ship:20>19"),
        Step("stop", play="done"),
        Step("mine_card", play="play:mine"),
        Step("mine", play="mine:27", then=["go:28", "tsunami", "wave:E"]),
        Step("tsunami", "#floods"),
        Step("lines", "#land-E"),
        Step("wait", "#land-A", play="done"),
        Step("levee_card", play="play:levee"),
        Step("levee", play="levee:A", then=["silence"]),
        Step("predation", "#ships", play="ship:14>13"),
        Step("bring_up", play="ship:13>22"),
        Step("discard", play="discard:sonar"),
        Step("extra_step", play="ship:22>21"),
        Step("keep_off", play="done", then=["tsunami", "wave:A"]),
        Step("blocked", "#levees"),
        Step("days", "#deck, #evolutions"),
        Step("guess", "#guess"),
        Step("onward", ".hand"),
    ),
)
