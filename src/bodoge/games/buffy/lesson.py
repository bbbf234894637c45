"""The guided first game: a challenge in turn 1, and a fight for the Park in turn 2."""

from collections.abc import Callable, Sequence

from bodoge.kit import NOBODY, Lesson, LessonStep, Match, Pile, arrange, new_match, take

DRAWS = (
    "hank tyre-iron uppercut mara mara-2 pia bree shortcut brawling mara flying-kick",
    "frenzy vesper digger roadie jinx prom-queen vesper-2 vesper early-dusk",
)
CHALLENGES = ("alley-brawl hold-the-line", "turf-war grave-robbing")


def _put_on_top(pile: Pile, ids: Sequence[str]) -> None:
    pile += [take(pile, card) for card in reversed(ids)]


def start() -> Match:
    match = new_match("buffy", 2, seed=1, options={"deck0": "night-shift", "deck1": "fresh-blood"})
    with arrange(match) as state:
        for player, draws, challenges in zip(state.players, DRAWS, CHALLENGES, strict=True):
            player.challenges[-1].seen = NOBODY
            _put_on_top(player.deck, draws.split())
            _put_on_top(player.challenges, challenges.split())
            match.table.show(player.challenges[-1])
    return match


def _on_to(prompt: str) -> Callable[[Match], None]:
    """Both players do as little as they may, until the learner is asked this."""

    def play_on(match: Match) -> None:
        while (decision := match.decision) and (decision.seat, decision.prompt) != (0, prompt):
            lazy = [option for option in decision.options if option.id in ("pass", "keep")]
            match.play((lazy or decision.options)[0])

    return play_on


LESSON = Lesson(
    start,
    seat=0,
    steps=(
        LessonStep("welcome", ".town"),
        LessonStep("victory", ".when > b, #player-0 .tracks"),
        LessonStep(
            "home", play="space:A2", then=["space:B2", "time:night", "play:graves", "space:B1"]
        ),
        LessonStep("location", play="play:gym"),
        LessonStep("location_space", play="space:A2", then=[*["pass"] * 6, "challenge:B4"]),
        LessonStep("challenge", play="challenge:A2", then=["pass"]),
        LessonStep("watches", play="pass", then=["move:vesper", "space:park"]),
        LessonStep("talents", "[data-key='who-0-mara']"),
        LessonStep("park", "#space-park", play="pass", then=["pass", "pass"]),
        LessonStep("place", play="place:hank"),
        LessonStep("place_space", play="space:A2", then=["pass"]),
        LessonStep("item", play="attach:tyre-iron"),
        LessonStep("item_holder", play="who:0>mara", then=["pass"]),
        LessonStep("level", "#hand", play="pass", then=["pass"]),
        LessonStep("face", play="face:alley-brawl"),
        LessonStep("group", play="who:0>mara"),
        LessonStep("group_more", play="who:0>hank", then=[_on_to("battle")]),
        LessonStep("battle", ".board .goal", play="pass", then=["stack:frenzy>butt-kicking"]),
        LessonStep("stack", play="stack:uppercut>butt-kicking", then=["pass"]),
        LessonStep("wait", play="pass", then=[_on_to("excess")]),
        LessonStep("discard", play="discard:mara"),
        LessonStep("discard_more", play="discard:pia", then=[_on_to("keep")]),
        LessonStep("draw", "#hand", play="keep", then=[_on_to("movement")]),
        LessonStep("move", play="move:mara"),
        LessonStep("move_space", play="space:park", then=[_on_to("conflict")]),
        LessonStep(
            "fight",
            play="fight:mara",
            then=[_on_to("battle"), "pass", "stack:early-dusk>butt-kicking"],
        ),
        LessonStep("action", ".board .tally", play="play:flying-kick", then=[_on_to("excess")]),
        LessonStep("result", ".board .verdict"),
        LessonStep("onward", "#hand"),
    ),
)
