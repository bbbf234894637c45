"""The words that the editor offers."""

from random import Random

import pytest

from bodoge.effects.completion import Completer
from bodoge.effects.grammar import tokens
from bodoge.effects.patterns import Hole, pieces
from bodoge.packs.model.columns import effects_of
from tests.packs.sheets import GAMES, starter
from tests.packs.test_loose_effects import WORDS


def after(text, triggers=None):
    return [each.words for each in Completer(WORDS, triggers, lambda _: []).after(text)]


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("", ["on kill:", "draw", "if"], [";", "cards"]),
        ("dr", ["draw"], ["spend"]),
        ("draw ", ["1", "your gold"], ["cards", ";"]),
        ("draw 2 ", ["cards", "per"], [";"]),
        ("draw 2 cards", [";", "|"], ["draw"]),
        ("on kill: ", ["once per", "spend"], ["on kill:"]),
        ("if your gold is 2 ", [":", "and", "or more"], ["draw"]),
        ("if your gold is 2: draw 1 card; ", ["else:"], ["or:"]),
    ],
)
def test_what_can_come_next(text, offered, not_offered):
    found = after(text)
    assert set(offered) <= set(found)
    assert not set(not_offered) & set(found)


def test_only_the_triggers_of_the_column_are_offered():
    assert after("", ["kill"]) == ["on kill:"]


@pytest.mark.parametrize("game", GAMES)
def test_the_starters_effects_can_be_tapped_in(game):
    pack = starter(game)
    vocabulary = pack.schema.vocabulary
    completer = Completer(vocabulary, None, lambda _: [(row, None) for row in pack.rows])
    effects = [effect for row in pack.rows.values() for effect in effects_of(row).values()]
    for effect in Random(1).sample(effects, 12):
        ways = (pieces(phrase.term.pattern) for phrase in effect.phrases())
        if any(isinstance(p, Hole) and p.sort == "word" for way in ways for p in way):
            continue
        words = tokens(effect.source)
        for at, word in enumerate(words):
            offered = {tokens(n.words)[0] for n in completer.after(" ".join(words[:at]) + " ")}
            is_typed = word.lstrip("+-").isdigit() or word in "()"
            assert is_typed or offered & {word, f"{word}s"}, (words[:at], word)
