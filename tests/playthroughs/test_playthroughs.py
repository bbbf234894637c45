"""A whole game of each game at its fewest and most players, so that a change of rules is a diff.

After changing a rule or a card on purpose, record them again and read the diff:

    python -m tests.playthroughs.test_playthroughs
"""

import json
import re
from pathlib import Path

import pytest

import bodoge

FOLDER = Path(__file__).parent
SEED = 1
TABLES = [(game.id, game.players[end]) for game in bodoge.catalog().values() for end in (0, -1)]


def path_of(game, players):
    return FOLDER / f"{game}-{players}.txt"


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pairs(values):
    return "".join(f" {name}={compact(value)}" for name, value in values.items())


def news(match, known):
    """What was logged since the last call: what all saw, and the whole of it for any other."""
    heard = {seat: match.log(seat, count) for seat, count in known.items()}
    for seat, entries in heard.items():
        known[seat] += len(entries)
        if seat is None or entries != heard[None]:
            for entry in entries:
                who = "" if seat is None else f"to seat {seat}: "
                yield f"    {who}{entry['key']} [{entry['rule']}]{pairs(entry['values'])}"


def last_views(match):
    public = match.view(None)
    for seat in (None, *range(match.players)):
        yield "\nA spectator sees:" if seat is None else f"\nSeat {seat} sees that, but for:"
        for key, value in match.view(seat).items():
            if seat is None or value != public.get(key):
                yield f"    {key}={compact(value)}"


def playthrough(game, players, moves):
    """The recorded moves for as long as they are legal, and a careless bot's from there on."""
    match, bot = bodoge.new_match(game, players, seed=SEED), bodoge.bot("easy", SEED)
    known, moves = dict.fromkeys((None, *range(players)), 0), iter(moves)
    lines = [f"{game}, {players} players, seed {SEED}", *news(match, known)]
    while decision := match.decision:
        offered, move = [option.id for option in decision.options], next(moves, None)
        if move not in offered:
            move, moves = bot.choose(match).id, iter(())
        asked = f"{decision.prompt}{pairs(decision.values)}"
        lines.append(f"seat {decision.seat}, {asked} ? {' '.join(offered)} => {move}")
        match.play(move)
        lines += news(match, known)
    lines.append(f"\nWon by {list(match.outcome.winners)}: {match.outcome.reason}")
    return "\n".join([*lines, *last_views(match)]) + "\n"


def moves_in(text):
    return re.findall(r"^seat .* => (.+)$", text, re.MULTILINE)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_game_goes_as_recorded(game, players):
    recorded = path_of(game, players).read_text(encoding="utf-8")
    assert playthrough(game, players, moves_in(recorded)).split("\n") == recorded.split("\n")


if __name__ == "__main__":
    for table in TABLES:
        path = path_of(*table)
        earlier = path.read_text(encoding="utf-8") if path.exists() else ""
        path.write_text(playthrough(*table, moves_in(earlier)), encoding="utf-8", newline="\n")
