"""The guided first game: a challenge in turn 1, and a fight for the Park in turn 2."""

from collections.abc import Callable, Sequence

from bodoge.engine import NOBODY, Match, Pile, take
from bodoge.engine.staging import arrange
from bodoge.matches import new_match
from bodoge.ui.lesson import Lesson, Step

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
        Step("welcome", ".town"),
        Step("victory", "#player-0 .tracks"),
        Step("home", play="space:A2", then=["space:B2", "time:night", "play:graves", "space:B1"]),
        Step("location", play="play:gym"),
        Step("location_space", play="space:A2", then=[*["pass"] * 6, "challenge:B4"]),
        Step("challenge", play="challenge:A2", then=["pass"]),
        Step("watches", play="until:step", then=["move:vesper", "space:park"]),
        Step("talents", "#space-A2 .chip"),
        Step("park", "#space-park", play="until:step", then=["pass", "pass"]),
        Step("place", play="place:hank"),
        Step("place_space", play="space:A2", then=["pass"]),
        Step("item", play="attach:tyre-iron"),
        Step("item_holder", play="who:0>mara", then=["pass"]),
        Step("level", "#hand", play="until:step", then=["pass"]),
        Step("face", play="face:alley-brawl"),
        Step("group", play="who:0>mara"),
        Step("group_more", play="who:0>hank", then=[_on_to("battle")]),
        Step("battle", "#conflict", play="pass", then=["stack:frenzy>butt-kicking"]),
        Step("stack", play="stack:uppercut>butt-kicking", then=["pass"]),
        Step("wait", play="until:change", then=["pass"]),
        Step("discard", play="discard:mara"),
        Step("discard_more", play="discard:pia", then=[_on_to("movement")]),
        Step("move", play="move:mara"),
        Step("move_space", play="space:park", then=[_on_to("conflict")]),
        Step(
            "fight",
            play="fight:mara",
            then=[_on_to("battle"), "pass", "stack:early-dusk>butt-kicking"],
        ),
        Step("action", "#conflict", play="play:flying-kick", then=[_on_to("excess")]),
        Step("result", "#player-0 .tracks"),
        Step("onward", "#hand"),
    ),
)
