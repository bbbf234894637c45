"""The guided first game: one exchange of blows."""

from bodoge.kit import Lesson, LessonStep, Match, arrange, new_cards, new_match, only


def start() -> Match:
    match = new_match("duel", seed=1)
    with arrange(match, dice=[5]) as state:
        state.hands = [new_cards(["jab", "lunge"], seen=only(seat)) for seat in range(2)]
    return match


LESSON = Lesson(
    start,
    seat=0,
    steps=(
        LessonStep("lunge", play="play:lunge", then=["play:jab"]),
        LessonStep("onward", point=".hand"),
    ),
)
