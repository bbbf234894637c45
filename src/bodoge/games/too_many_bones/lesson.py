"""The guided first game: two days on the road as a lone gearloc, with one battle and one splice."""

from bodoge.games.too_many_bones.rules.stacks import build_stacks
from bodoge.games.too_many_bones.splice import found
from bodoge.kit import Lesson, LessonStep, Match, Pile, arrange, new_match

FOUNDATION = ["bottle-washer", "lab-lookout", "chief-assistant", "antlered-cat"]
OPENING = ("town-gate", "first-milestone")
FIRST_BADDIES = ("mist-fang", "goblin-spitballer")
# Initiative; the first turn's three dice; the spitballer's Def and Atk; the last blow.
BATTLE_DICE = (3, 1, 1, 0, 0, 1, 1)


def start() -> Match:
    match = new_match("too-many-bones", 1, seed=1, options={"party": "brom"})
    with arrange(match, dice=[1]) as state:
        state.box += [chip.face for stack in state.stacks.values() for chip in stack]
        state.foundation = list(FOUNDATION)
        state.tyrant = found([match.table.content.chips[chip] for chip in FOUNDATION])
        build_stacks(match.table)
        _put_on_top(state.deck, OPENING, state.unused)
        _put_on_top(state.stacks["1"], ("tinder-thief", *FIRST_BADDIES), [])
    return match


def _put_on_top(pile: Pile, faces: tuple[str, ...], spares: Pile) -> None:
    """Swaps faces among face-down cards, so that none is lost."""
    for place, face in enumerate(faces, 1):
        card = next(card for card in pile + spares if card.face == face)
        card.face, pile[-place].face = pile[-place].face, face


def _second_day(match: Match) -> None:
    with arrange(match, dice=BATTLE_DICE) as state:
        state.lab.rolled = ["skill", "initiative", "form", "hp"]


LESSON = Lesson(
    start,
    seat=0,
    steps=(
        LessonStep("welcome", "#tyrant"),
        LessonStep("journey", "#journey"),
        LessonStep("foundation", "#foundation"),
        LessonStep("skill", play="learn:shield-bash"),
        LessonStep("encounter", play="choice:town-gate-1"),
        LessonStep("train_attack", play="train:attack"),
        LessonStep("train_dex", play="train:dex"),
        LessonStep("recovery", play="done", then=[_second_day]),
        LessonStep("lab_die", play="lab-die:skill"),
        LessonStep(
            "lab_slot",
            play="lab-slot:C",
            then=["lab-die:initiative", "lab-slot:A", "lab-die:form", "lab-slot:B"],
        ),
        LessonStep("battle", play="choice:first-milestone-2"),
        LessonStep("deploy", play="cell:23"),
        LessonStep("move", play="cell:13"),
        LessonStep("target", play="baddie:1"),
        LessonStep("attack_die", play="die:attack"),
        LessonStep("skill_die", play="skill:shield-bash"),
        LessonStep("last_die", play="die:attack"),
        LessonStep("roll", play="roll"),
        LessonStep("hit", play="rolled:1"),
        LessonStep("bash", play="rolled:1"),
        LessonStep("bones", play="rolled:1"),
        LessonStep("baddies", "#foes"),
        LessonStep("close_in", play="cell:22"),
        LessonStep("plan", play="plan:elbow"),
        LessonStep("again", play="die:attack"),
        LessonStep("roll_again", play="roll"),
        LessonStep("finish", play="rolled:1"),
        LessonStep("splice", "#small-lab"),
        LessonStep("onward", "#tracks"),
    ),
)
