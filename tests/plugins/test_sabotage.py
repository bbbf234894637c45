"""Each inherited check fails on a duel with the fault that it is there to find."""

import inspect

import pytest

import bodoge
from bodoge.kit.testing import GameChecks, assert_twins
from bodoge.kit.testing.comparing import scrambled
from tests.plugins.duels import DUEL, install_variant

RULES, WORDS, BOARD = "rules.py", "locale/duel.toml", "screen/board.html"
DRAW = "hand.append(table.draw(state.deck, only(seat)))"
DISCARD = "state.discards.append(table.show(take(hand, played.arg)))"
HANDS = "[faces(hand, seat) for hand in state.hands]"
ENCODING = """
from bodoge.kit.encoding import NUMBER, Counts, Fields, Slots, every
from .rules import PLAY, RULES

VERSION = 0
actions = lambda moves: every(PLAY, moves)
asked = lambda moves: Fields()
view = lambda moves: Fields(
    health=Slots(2, NUMBER), deck=NUMBER, hands=Slots(2, Counts(moves)), discards=Counts(moves)
)
"""
ENCODED = ("encoding.py", ENCODING)
TRIALS = """
from bodoge.kit import AtHand, arrange, new_cards, new_match, only
from .rules import PLAY

def at_hand(pack, row_id, seed):
    match = new_match(pack.game, seed=seed, pack=pack)
    with arrange(match) as state:
        state.hands[0][:] = new_cards([row_id], seen=only(0))
    use = PLAY[row_id]
    return AtHand(match, 0, lambda _, asked: use if use in asked.options else None)
"""
TRIED = ("trials.py", TRIALS)
ASK = 'table.ask(seat, "play", [PLAY[face] for face in sorted({c.face for c in hand})])'
TURN = """
from bodoge.kit import BY_HAND, BY_HAND_SETTING
from .schema import CONTROLS

Duel.settings += (BY_HAND_SETTING,)

async def ask(table, seat, cards):
    offer = [PLAY[face] for face in sorted({card.face for card in cards})]
    offer += [BY_HAND] * table.state.by_hand
    while (answer := await table.ask(seat, "play", offer)) is BY_HAND:
        await CONTROLS.change(Context(table, seat, HAND))
    return answer
"""
CONTROLS = "from bodoge.kit import Controls\nCONTROLS = Controls(VOCABULARY)\nSCHEMA = Schema("
CONTROLLED = [
    ("schema.py", "SCHEMA = Schema(", CONTROLS),
    (RULES, "    turn: int = 0", "    by_hand: bool\n    turn: int = 0"),
    (RULES, "[[], []], [])", '[[], []], [], setup.options["by_hand"])'),
    (RULES, ASK, "ask(table, seat, hand)"),
    (RULES, "from bodoge.kit import HAND" + TURN),
]


def instead(old, *lines):
    return RULES, old, "\n    ".join(lines)


# Each fault: words of the name of the check that finds it, words of its message, and the changes.
FAULTS = {
    "lost_card": (
        "loses_no_card",
        "The census has changed",
        instead(DISCARD, "table.show(take(hand, played.arg))"),
    ),
    "card_twice": (
        "loses_no_card",
        "A card is in two places",
        instead("played = await", "state.discards += hand[:1] * state.turn", "played = await"),
        (RULES, "hand[:1] * state.turn", "hand[:1] * (state.turn > 1)"),
    ),
    "option_twice": (
        "always_ends",
        "Options must differ",
        instead("sorted({c.face for c in hand})", "[c.face for c in hand]"),
    ),
    "endless": (
        "always_ends",
        "still running",
        instead(DISCARD, "return"),
        (RULES, "(table.state.turn - 1) % 2", "0"),
    ),
    "own_luck": (
        "a_seed_decides",
        "not from table.chance",
        instead("table.shuffle(table.state.deck)", "LUCK.shuffle(table.state.deck)"),
        (RULES, "import random\nLUCK = random.Random(0)"),
    ),
    "quitter_wins": (
        "concede",
        "conceded, yet wins",
        (RULES, '[1 - seat], "conceded"', '[seat], "conceded"'),
    ),
    "state_outside": (
        "a_clone_at_every_step",
        "outside the checkpoint",
        instead(DRAW, DRAW, "TURNS[table] += 1", "state.health[seat] += TURNS[table] > 1"),
        (RULES, "from collections import Counter\nTURNS = Counter()"),
    ),
    "shared_state": (
        "the_same_future",
        "A clone and a loaded save part",
        instead(DRAW, DRAW, 'table.log("healed", "DU-2", seat=seat, n=next(TURNS))'),
        (RULES, "from itertools import count\nTURNS = count()"),
    ),
    "ending_outside": (
        "saved_whole",
        "changes when it is loaded: view.fell",
        instead(
            '    table.end([seat], "fall")', "    FELL.add(table)", '    table.end([0], "fall")'
        ),
        (RULES, '"deck": len', '"fell": table in FELL, "deck": len'),
        (RULES, "FELL = set()"),
    ),
    "undo_after_secret": (
        "undo",
        "can be undone, though it showed seat . a secret",
        instead(DRAW, "hand.append(state.deck.pop())", "hand[-1].seen = only(seat)"),
    ),
    "open_hand": (
        "twins",
        r"A secret reaches a spectator: view.hands\[",
        (RULES, HANDS, "[[card.face for card in hand] for hand in state.hands]"),
    ),
    "open_to_rival": (
        "twins",
        r"A secret reaches seat .: view.hands\[",
        (RULES, HANDS, "[faces(state.hands[n], None if seat is None else n) for n in (0, 1)]"),
    ),
    "telling_recap": (
        "a_sample_looks_the_same",
        "can tell a sample from the match: recap",
        (RULES, "turn=table.state.turn", "turn=table.state.deck[0].face"),
    ),
    "never_dealt_again": (
        "twins",
        "A sample keeps a secret",
        (RULES, "Duel.redeal = lambda self, table, seat: None"),
    ),
    "no_japanese": (
        "every_message",
        "prompt.play has no Japanese",
        (WORDS, ', "カードを1枚使ってください"', ""),
    ),
    "other_holes": ("every_message", "recap.turn has the holes", (WORDS, "第{turn}", "第{n}")),
    "no_choice": ("every_message", "no message choice.health.12", (WORDS, "health.12", "health.9")),
    "no_log_line": ("can_be_said", "log.hit", (WORDS, "\nhit =", "\nhurt =")),
    "not_json": (
        "is_json",
        "through JSON: health",
        (RULES, "list(state.health)", "tuple(state.health)"),
    ),
    "unknown_rule": ("can_be_said", "cites DU-9", (RULES, '"played", "DU-2"', '"played", "DU-9"')),
    "unnamed_card": ("is_named", "jab has no Japanese name", ("pack/moves.csv", "突き", "")),
    "unplayable_card": ("at_hand", "be used", TRIED, ("trials.py", "PLAY[row_id]", "PLAY[0]")),
    "lost_control": (
        "manual_control",
        "never on offer",
        *CONTROLLED,
        ("schema.py", "CONTROLS.suits = lambda context, term: term.act is not heal"),
    ),
    "untested_rule": (
        "cited_by_a_test",
        r"cites \['DU-4'\]",
        (WORDS, "DU-1 =", 'DU-4 = ["No biting.", "噛みつき禁止。"]\nDU-1 ='),
    ),
    "missing_rule": ("cited_by_a_test", "with no gap", (WORDS, "DU-2 =", "DU-5 =")),
    "false_button": (
        "the_page_offers",
        r"disagree on \['flee'\]",
        (BOARD, '<button data-option="flee"></button>'),
    ),
    "rule_remembers": (
        "repeats_itself",
        "go another way",
        instead(DISCARD, DISCARD, "state.health[seat] += next(CLOCK) % 5"),
        (
            RULES,
            'PLAY = OptionKind("play")',
            'PLAY = OptionKind("play")\nCLOCK = iter(range(9999))',
        ),
    ),
    "board_needs_a_turn": (
        "between_any_two_scenes",
        "gone",
        (BOARD, '{{ t("gone") if b.waiting_for is none and not b.outcome }}'),
    ),
    "stuck_lesson": ("lesson", "not offered play:parry", ("lesson.py", "play:lunge", "play:parry")),
    "silent_lesson": ("lesson", "no message lesson.onward", (WORDS, "onward =", "on =")),
    "no_action": (
        "has_a_number",
        r"no action for \['play:jab'\]",
        ENCODED,
        ("encoding.py", "every(PLAY, moves)", "every(PLAY, ['lunge', 'parry'])"),
    ),
    "no_cell": ("a_cell", "view.deck: no shape", ENCODED, ("encoding.py", "deck=NUMBER, ", "")),
    "cell_twice": (
        "numbers_mean_the_same",
        "Two cells have one name",
        ENCODED,
        ("encoding.py", "deck=NUMBER", "deck=Both(NUMBER, NUMBER)"),
        ("encoding.py", "from bodoge.kit.encoding import Both"),
    ),
    "observed_secret": (
        "an_observation",
        "observes a secret",
        ENCODED,
        ("encoding.py", "bare_view = lambda table, seat: RULES.view(table, 1 - seat)"),
    ),
}
SOUND = {
    "whole": [ENCODED, TRIED, *CONTROLLED],
    "bare": [("screen", None), ("lesson.py", None), (WORDS, "[rules.play]", "[unused]")],
}
CHECKS = [name for name in dir(GameChecks) if name.startswith("test_")]


@pytest.fixture
def checks_of(tmp_path, monkeypatch):
    def install(name, *changes, **own):
        install_variant(tmp_path, name, *changes)
        monkeypatch.syspath_prepend(tmp_path)
        bodoge.catalog.cache_clear()
        return type("Checks", (GameChecks,), {"game": name, "folder": DUEL / "tests", **own})()

    yield install
    bodoge.catalog.cache_clear()


def run(checks, words, tmp_path):
    [check] = [getattr(checks, name) for name in CHECKS if words in name]
    given = {"players": 2, "tmp_path": tmp_path}
    check(*(given[name] for name in inspect.signature(check).parameters))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_its_check(fault, checks_of, tmp_path):
    check, message, *changes = FAULTS[fault]
    checks = checks_of(fault, *changes)
    with pytest.raises((AssertionError, KeyError), match=message):
        run(checks, check, tmp_path)


def test_every_check_has_a_fault_to_find():
    assert [name for name in CHECKS if not any(f[0] in name for f in FAULTS.values())] == []


@pytest.mark.parametrize(("duel", "skips"), [("whole", 0), ("bare", 9)])
def test_a_sound_duel_passes_and_only_what_it_lacks_is_skipped(duel, skips, checks_of, tmp_path):
    checks, skipped = checks_of(duel, *SOUND[duel]), []
    for name in CHECKS:
        try:
            run(checks, name, tmp_path)
        except pytest.skip.Exception:
            skipped.append(name)
    assert len(skipped) == skips


def test_a_games_own_check_fails_with_a_save_of_the_position(checks_of, tmp_path):
    def check(self, match):
        assert match.table.state.turn < 3

    with pytest.raises(AssertionError, match=r"failure\.bodoge"):
        run(checks_of("own_check", check=check), "always_ends", tmp_path)
    assert bodoge.load((tmp_path / "failure.bodoge").read_bytes()).table.state.turn == 3


def test_a_games_own_census_is_taken(checks_of, tmp_path):
    checks = checks_of("own_census", census=lambda self, match: len(match.table.state.deck))
    with pytest.raises(AssertionError, match="The census has changed"):
        run(checks, "loses_no_card", tmp_path)


def test_twins_are_told_apart_by_an_open_hand(checks_of):
    checks_of("twins", *FAULTS["open_hand"][2:])
    match = bodoge.new_match("twins", seed=1)
    with pytest.raises(AssertionError, match="A secret reaches seat 0"):
        assert_twins(match, scrambled(match, 0), 0)
