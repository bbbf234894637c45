"""Does the test of a deck find three copies of a card that does nothing?

python -m benchmarks.swaps [DECK…] [--games N]

In each ready deck, they take the place of a card of which it has three, picked at random.
"""

import argparse
from random import Random
from time import process_time

from bodoge.games.buffy.decks import sparring
from bodoge.kit.testing import pack_with
from bodoge.simulation.decks.games import Deck, Meeting, ready_decks
from bodoge.simulation.decks.swaps import DeckTest
from bodoge.simulation.decks.words import Words
from bodoge.simulation.studies import for_a_while

PACK = pack_with("buffy", items=[{"id": "dud", "name": "Dud"}])


def planted(deck, seed):
    triples = [card for card in sparring.may_leave(PACK, deck.cards) if deck.cards[card] == 3]
    out = Random(seed).choice(triples)
    return out, Deck(deck.id, deck.name, sparring.swapped(PACK, deck.cards, out, "dud"))


def main():
    field = ready_decks(PACK)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=[deck.id for deck in field])
    parser.add_argument("--games", type=int, default=320)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for ready in (deck for deck in field if deck.id in given.decks):
        (out, deck), began = planted(ready, given.seed), process_time()
        options = {"casual": False, "tournament": False}
        job = Meeting(PACK.data, (deck,), field, given.games, options, given.seed)
        study, say = for_a_while(DeckTest(), job, float("inf")), Words(job, "en")
        print(f"{deck.id} without {out}: {say.which_card(study)}")
        for each in study.tried(job):
            print(f"  {say.swap(each)}: {each.verdict}, {say.effect(each)}")
        print(f"  {study.played} games, {process_time() - began:.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    main()
