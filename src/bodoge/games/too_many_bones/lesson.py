"""The guided first game: two days on the road as a lone gearloc, with one battle and one splice."""

from bodoge.kit import Lesson, LessonStep, Match, Pile, arrange, new_match

SEED = 56  # Its foundation has goblins, beasts and initiative 5, and its bag gives LAB_DICE.
OPENING = ("town-gate", "first-milestone")
FIRST_BADDIES = ("mist-fang", "goblin-spitballer")
LAB_DICE = ("skill", "initiative", "form", "hp")
# Initiative; Shield Bash and an Atk die; the Mist Fang's attack; the last two Atk dice.
BATTLE_DICE = (3, 1, 0, 1, 1, 1, 1)


def start() -> Match:
    match = new_match("too-many-bones", 1, seed=SEED, options={"party": "brom"})
    with arrange(match, dice=[1]) as state:
        _put_on_top(state.deck, OPENING, state.unused)
        _put_on_top(state.stacks["1"], ("tinder-thief", *FIRST_BADDIES), [])
    return match


def _put_on_top(pile: Pile, faces: tuple[str, ...], spares: Pile) -> None:
    """Swaps faces among face-down cards, so that none is lost."""
    for place, face in enumerate(faces, 1):
        card = next(card for card in pile + spares if card.face == face)
        card.face, pile[-place].face = pile[-place].face, face


def _load_the_dice(match: Match) -> None:
    with arrange(match, dice=(*LAB_DICE, *BATTLE_DICE)):
        pass


LESSON = Lesson(
    start,
    seat=0,
    steps=(
        LessonStep("welcome", ".vat"),
        LessonStep("journey", ".when > b, .when .counts, .board .journey"),
        LessonStep("skill", play="learn:shield-bash"),
        LessonStep("encounter", play="choice:town-gate-1"),
        LessonStep("train_attack", play="train:attack"),
        LessonStep("train_dex", play="train:dex", then=[_load_the_dice]),
        LessonStep("recovery", play="done"),
        LessonStep("lab_die", play="lab-die:skill"),
        LessonStep(
            "lab_slot",
            play="lab-slot:C",
            then=["lab-die:initiative", "lab-slot:A", "lab-die:form", "lab-slot:D"],
        ),
        LessonStep("battle", play="choice:first-milestone-2"),
        LessonStep("deploy", play="cell:33"),
        LessonStep("arrows", "#mat"),
        LessonStep("move", play="cell:31"),
        LessonStep("target", play="baddie:2"),
        LessonStep("skill_die", play="skill:shield-bash"),
        LessonStep("attack_die", play="die:attack"),
        LessonStep("roll", play="roll"),
        LessonStep("bash", play="rolled:1"),
        LessonStep("bones", play="rolled:1"),
        LessonStep("baddies", "#cell-21"),
        LessonStep("plan", play="plan:elbow", then=["die:attack", "die:attack"]),
        LessonStep("roll_again", play="roll"),
        LessonStep("finish", play="all"),
        LessonStep("splice", ".die-slot.dA"),
        LessonStep("peace", "#lab"),
        LessonStep("onward", ".menace, .board .tracks"),
    ),
)
