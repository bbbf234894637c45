"""The answers that a person gives for each action: python -m benchmarks.answers.warhammer_quest

The players read the real page, play every hero, and want what the quick bot would do. The plain
one gives each option by itself, with no standing order. The sensible one keeps the usual orders
and takes a button that gives several answers: the one that goes furthest along the bot's line, or
the main button for sharing successes, placing tokens and ordering enemies. Where no listed use of
a card is the bot's own, they go step by step. The trusting one then takes the first use that is
listed, and has every standing order on.
"""

import argparse
import json
from collections import Counter

import bodoge
from bodoge.kit.testing import logged, quick_choice
from bodoge.viewing.orders import standing_orders
from tests.viewing.person import Controls, Person

GAME = "warhammer-quest"
CAMP = ("muster", "settle", "market", "trade", "taker", "leader")


def is_wanted(match, plan):
    """Whether the bot would give these answers too. The order of targets makes no difference."""
    match, left = match.clone(), list(plan)
    while left:
        choice = quick_choice(match) if match.decision else None
        if choice != left[0] and not (choice in left and match.decision.prompt == "target"):
            return False
        left.remove(choice)
        match.play(choice)
    return True


def plain(person):
    return quick_choice(person.match)


def sensible(person, trusts=False):
    match = person.match
    if match.decision.prompt not in ("action", "assign", "token", "activate", "settle"):
        return plain(person)
    controls = Controls(person.page().partition("<main")[2].partition("</main")[0]).found
    if main := [each for each in controls if "main" in each.get("class", "").split()]:
        return main[0]
    plans = [(json.loads(each["data-plan"]), each) for each in controls if "data-plan" in each]
    wanted = [(len(plan), each) for plan, each in plans if is_wanted(match, plan)]
    if wanted:
        return max(wanted, key=lambda pair: pair[0])[1]
    choice = plain(person)
    return next((each for plan, each in plans if trusts and plan[0] == choice), choice)


def trusting(person):
    return sensible(person, trusts=True)


EVERY_ORDER = [order.id for order in standing_orders(bodoge.catalog()[GAME])]
ORDERS = {plain: (), sensible: None, trusting: EVERY_ORDER}


def count(player, players, seeds, quests):
    """The answers by prompt, the actions taken, and the quests won."""
    answers, actions, won = Counter(), 0, 0
    for seed in range(seeds):
        campaign = None
        for _ in range(quests):
            match = bodoge.new_match(GAME, players, seed=seed, campaign=campaign)
            person = Person(match, range(players), ORDERS[player])
            while match.decision:
                person.press(player(person))
            answers += person.answers
            actions += len(logged(match, "acted"))
            won += bool(match.outcome.winners)
            campaign = match.campaign
    return answers, actions, won


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--players", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--quests", type=int, nargs="+", default=[1, 5])
    given = parser.parse_args()
    for quests in given.quests:
        for players in given.players:
            for player in ORDERS:
                answers, actions, won = count(player, players, given.seeds, quests)
                most = ", ".join(f"{k} {n / actions:.2f}" for k, n in answers.most_common(8))
                in_camp = sum(answers[prompt] for prompt in CAMP)
                print(
                    f"{quests} quests, {players} players, {player.__name__}: "
                    f"{answers.total() / actions:.2f} an action over {actions}, "
                    f"{in_camp / actions:.2f} of them in camp; {won} won ({most})"
                )


if __name__ == "__main__":
    main()
