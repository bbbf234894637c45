"""How many answers does Too Many Bones ask of a person? python -m benchmarks.answers.too_many_bones

Two people play the same seeds, and both want what the quick bot wants. One gives plain options with
no standing orders. The other has the usual orders, and uses what the page offers: ticked dice, Use
all, and a lab slot that takes the ticked die. Changing a tick is counted beside the answers.
"""

import argparse
import json
from collections import Counter

import bodoge
from bodoge.kit.testing import quick_choice
from tests.viewing.person import Person

DRAFT = ("lab-die", "lab-slot")


def wanted(match):
    move = quick_choice(match)
    return next(option for option in match.decision.options if option.id == move)


def wanted_dice(match):
    """The dice that the quick bot would add before it rolls."""
    twin, dice = match.clone(), []
    while twin.decision.prompt == "act" and (move := wanted(twin)).kind in ("die", "skill"):
        dice.append(move.id)
        twin.play(move)
    return dice


def answer_by_page(person, counts):
    match = person.match
    prompt, move = match.decision.prompt, wanted(match)
    if prompt == "act" and move.kind == "baddie" and not has_other_targets(match):
        # A roll names a lone target by itself, so the dice are picked as if it were named.
        named = match.clone()
        named.play(move)
        dice = wanted_dice(named)
    else:
        dice = wanted_dice(match) if prompt == "act" else []
    if dice:
        picks = person.controls("pick")
        ticked = Counter(
            json.loads(pick["data-pick"])[0] for pick in picks if pick["aria-pressed"] == "true"
        )
        counts["ticks"] += (Counter(dice) - ticked).total() + (ticked - Counter(dice)).total()
        by_die = {json.loads(pick["data-pick"])[0]: pick for pick in picks}
        person.press(person.controls("commit")[0], [by_die[die] for die in dice])
    elif prompt == "resolve" and move.kind in ("all", "rolled"):
        person.press([*person.controls("follow"), move.id][0])
    elif prompt == "lab-die":
        person.press(person.controls("plan")[0])
    else:
        person.press(move.id)


def has_other_targets(match):
    return sum(option.kind == "baddie" for option in match.decision.options) > 1


def rolls_of(match, seat):
    """The seat's turns in which it rolled."""
    rolls, is_due = 0, False
    for entry in match.log(seat):
        if entry["key"] in ("turn", "battle_won", "battle_lost"):
            is_due = entry["values"].get("seat") == seat
        elif is_due and entry["key"] in ("rolls", "rolls_skill"):
            rolls, is_due = rolls + 1, False
    return rolls


def count(players, seeds, plain, lab_by_order=False):
    """The person has seat 0, and so answers for the party too."""
    counts = Counter()
    for seed in seeds:
        match = bodoge.new_match("too-many-bones", players, seed=seed)
        person = Person(match, orders=[] if plain else None)
        while match.decision is not None:
            is_draft = match.decision.prompt in DRAFT
            counts["battle"] += match.view(0)["battle"] is not None
            counts["draft"] += is_draft
            if plain:
                person.press(quick_choice(match))
            elif is_draft and lab_by_order:
                person.press(person.controls("follow")[0])
            else:
                answer_by_page(person, counts)
        counts["rolls"] += rolls_of(match, 0)
        counts["days"] += match.view(0)["day"] - 1
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    seeds = range(parser.parse_args().games)
    for players in (1, 2, 4):
        for plain in (True, False):
            counts = count(players, seeds, plain)
            battle, rolls = counts["battle"], counts["rolls"]
            print(
                f"{players} players, {'plain options' if plain else 'by the page'}: "
                f"{battle / rolls:.1f} answers a roll ({battle} for {rolls}), "
                f"{(battle + counts['ticks']) / rolls:.1f} with ticks; "
                f"{counts['draft'] / counts['days']:.1f} a draft"
            )
    counts = count(1, seeds, plain=False, lab_by_order=True)
    print(f"1 player, placed for them: {counts['draft'] / counts['days']:.1f} a draft")


if __name__ == "__main__":
    main()
