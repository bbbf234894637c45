"""A person's answers in Buffy against bots: python -m benchmarks.answers.buffy

The person chooses as the quick bot would, so each game is the same with and without the table's
help. A forced pass is an answer given where every option is a way to pass.
"""

import argparse
import json
from collections import Counter

import bodoge
from bodoge.games.buffy.screen.hand import DISCARDING
from bodoge.games.buffy.screen.orders import WAITING
from bodoge.kit.testing import pack_with, quick_choice
from tests.viewing.person import Controls, Person


def discard_together(person):
    """Marks all that the bot would discard, and presses the page's one button."""
    ahead, marks, controls = person.match.clone(), [], Controls(person.page()).found
    pickable = [each for each in controls if "data-pick" in each]
    while (asked := ahead.decision) and asked.seat == 0 and asked.prompt in DISCARDING:
        option = quick_choice(ahead)
        if not option.startswith("discard:"):
            break
        marks.append(next(each for each in pickable if json.loads(each["data-pick"]) == [option]))
        pickable.remove(marks[-1])
        ahead.play(option)
    person.press(next(each for each in controls if "data-commit" in each), marks)
    return len(marks)


def count(match, helped):
    person, tally = Person(match, orders=None if helped else ()), Counter()
    while decision := match.decision:
        option = quick_choice(match)
        tally["forced"] += all(each.kind in WAITING for each in decision.options)
        if helped and decision.prompt in DISCARDING and option.startswith("discard:"):
            tally["marks"] += discard_together(person)
        else:
            person.press(option)
    tally["answers"] = person.answers.total()
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each row")
    games = parser.parse_args().games
    by_hand = [{"id": card, "effect": "", "text": "By hand."} for card in ("shortcut", "cram")]
    manual = pack_with("buffy", actions=by_hand)
    reactions = {
        "shortcut": "when each opponent plays action: cancel it",
        "cram": "instead of one friendly character dying: return it to hand",
        "outwit": "when one friendly character is attacked: decide by smarts",
        "rummage": "when each opponent draws: draw 1",
    }
    rows = [{"id": card, "timing": "", "effect": effect} for card, effect in reactions.items()]
    print("table | orders | answers a game | forced passes | cards marked a game")
    for name, players, pack in (
        ("2 players", 2, None),
        ("3 players", 3, None),
        ("4 players", 4, None),
        ("2 players, manual controls", 2, manual),
        ("2 players, four more reactions", 2, pack_with("buffy", actions=rows)),
    ):
        for helped in (False, True):
            tally = Counter()
            for seed in range(games):
                tally += count(bodoge.new_match("buffy", players, seed=seed, pack=pack), helped)
            print(
                f"{name} | {'on' if helped else 'off'} | {tally['answers'] / games:.0f}"
                f" | {tally['forced'] / tally['answers']:.1%} | {tally['marks'] / games:.0f}"
            )


if __name__ == "__main__":
    main()
