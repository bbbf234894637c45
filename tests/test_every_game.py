"""The checks that every game inherits by being registered.

A game may add tests/games/NAME/invariants.py with `check(match)`, run at every decision, and
`census(match)`, whose result must never change; by default that is every card in the state.
"""

import json
import re
from collections import Counter
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

import bodoge
from bodoge.engine import Chance, only, replay
from bodoge.engine.cards import cards_in
from bodoge.language import LANGUAGES, holes
from bodoge.packs import Named, starter_pack
from bodoge.ui.speaker import Speaker
from tests.kit import assert_same_future, finish, positions, seen_by

GAMES = list(bodoge.catalog().values())
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
every_table = pytest.mark.parametrize(
    ("game", "players"), [(game.id, players) for game in GAMES for players in game.players]
)


def folder_of(game):
    return Path(__file__).parent / "games" / game.package.rpartition(".")[2]


def invariants_of(game):
    folder = folder_of(game)
    found = (folder / "invariants.py").exists()
    module = import_module(f"tests.games.{folder.name}.invariants") if found else None
    return getattr(module, "check", lambda match: None), getattr(module, "census", every_card)


def every_card(match):
    return Counter(card.face for card in cards_in(match.table.state))


@contextmanager
def saved_on_failure(match, folder):
    try:
        yield
    except Exception as error:
        path = folder / "failure.bodoge"
        path.write_bytes(match.save())
        error.add_note(f"Step {match.steps} of {match}; bodoge.load opens {path}")
        raise


@cache
def finished(game, players, bot, seed):
    return finish(bodoge.new_match(game, players, seed=seed), bot, seed)


def stops(game, players, folder, count):
    """About `count` positions from each of a random and a quick game, early to late."""
    for seed, bot in enumerate(("random", "quick"), players * 10):
        match = finished(game, players, bot, seed)
        for step in range(0, match.steps, max(1, match.steps // count)):
            position = replay.at(match, step)
            yield position, saved_on_failure(position, folder)


def scrambled(match, seat):
    """A twin made without `sample`: other luck to come, and unseen cards in other places."""
    twin = match.clone()
    lots = {}
    for card in cards_in(twin.table.state):
        if not card.seen & only(seat):
            lots.setdefault((card.back, card.lot), []).append(card)
    for lot in lots.values():
        for card, face in zip(lot, [card.face for card in lot[1:] + lot[:1]], strict=True):
            card.face = face
    twin.table.chance = Chance(b"another key")
    return twin


@every_table
def test_random_play_always_ends_and_loses_no_card(game, players, tmp_path):
    check, census = invariants_of(bodoge.catalog()[game])
    for seed in range(4):
        match = bodoge.new_match(game, players, seed=seed)
        with saved_on_failure(match, tmp_path):
            start = census(match)
            for _ in positions(match, seed=seed):
                ids = [option.id for option in match.decision.options]
                assert len(ids) == len(set(ids)) > 0
                assert match.decision.seat in range(players)
                assert match.outcome is None
                check(match)
                if match.steps % 7 == 0:
                    assert census(match) == start
                    cards = cards_in(match.table.state)
                    assert len(cards) == len(set(map(id, cards))), "a card is in two places"
            assert set(match.outcome.winners) <= set(range(players))


@every_table
def test_a_seed_decides_the_whole_game(game, players):
    one, other = (finish(bodoge.new_match(game, players, seed=5)) for _ in range(2))
    assert one.save() == other.save()


@every_table
def test_clones_and_saves_have_the_same_future(game, players, tmp_path):
    for match, guard in stops(game, players, tmp_path, 5):
        with guard:
            before = match.save()
            assert_same_future(match.clone(), bodoge.load(before), steps=25)
            assert match.save() == before


@every_table
def test_play_from_a_clone_at_every_step_matches_unbroken_play(game, players):
    """State that a checkpoint loses, or that rules keep elsewhere, shows here."""
    match = bodoge.new_match(game, players, seed=8)
    chain = match.clone()
    bot = bodoge.bot("random", seed=8)
    while match.decision is not None and match.steps < 600:
        assert chain.decision == match.decision
        move = bot.choose(match)
        match.play(move)
        chain.play(move)
        chain = chain.clone()
    assert msgspec.msgpack.encode(chain.table.state) == msgspec.msgpack.encode(match.table.state)
    assert chain.events() == match.events()


@every_table
def test_a_finished_game_is_saved_whole(game, players):
    match = finish(bodoge.new_match(game, players, seed=6))
    loaded = bodoge.load(match.save())
    assert (loaded.decision, loaded.outcome) == (None, match.outcome)
    assert loaded.campaign == match.campaign
    assert (match.campaign is None) or bodoge.new_match(game, campaign=match.campaign).decision
    assert seen_by(loaded, 0) == seen_by(match, 0)


@every_table
def test_undo_restores_everything_and_never_follows_a_discovery(game, players, tmp_path):
    for match, guard in stops(game, players, tmp_path, 25):
        with guard:
            seat, move = match.decision.seat, bodoge.bot("random", match.steps).choose(match)
            before, sample = seen_by(match, seat, pages=False), match.sample(1)
            match.play(move)
            if match.can_undo:
                sample.play(move)
                if sample.outcome is None:
                    assert seen_by(sample, seat, pages=False) == seen_by(match, seat, pages=False)
                match.undo()
                assert seen_by(match, seat, pages=False) == before


@every_table
def test_a_sample_looks_the_same_to_its_seat_and_plays_on(game, players, tmp_path):
    check, _ = invariants_of(bodoge.catalog()[game])
    for match, guard in stops(game, players, tmp_path, 10):
        with guard:
            seat, sample = match.decision.seat, match.sample(match.steps)
            assert seen_by(sample, seat, pages=False) == seen_by(match, seat, pages=False)
            assert not sample.can_undo
            check(sample)
            assert_same_future(sample, sample.clone(), steps=25)
            check(sample)


@every_table
def test_twins_that_differ_in_secrets_look_and_sample_alike(game, players, tmp_path):
    for match, guard in stops(game, players, tmp_path, 6):
        with guard:
            deciding = match.decision.seat
            for seat in {None, deciding, (deciding + 1) % players}:
                assert seen_by(scrambled(match, seat), seat) == seen_by(match, seat)
            twin = scrambled(match, deciding)
            twin._deal_again(3)  # As `sample` does, but a clone would undo the scrambling.
            assert_same_future(twin, match.sample(3), steps=25)


@every_table
def test_any_seat_can_concede_at_any_time(game, players, tmp_path):
    for match, guard in stops(game, players, tmp_path, 2):
        with guard:
            seat = match.steps % players
            match.concede(seat)
            match = bodoge.load(match.save())
            assert all(position.decision.seat != seat for position in positions(match))
            assert seat not in match.outcome.winners


@every_table
def test_everything_is_json_and_can_be_said_in_both_languages(game, players, tmp_path):
    for bot in ("random", "quick"):
        match = bodoge.new_match(game, players, seed=9)
        speakers = [Speaker(match, lang) for lang in LANGUAGES]
        asked = Counter()
        with saved_on_failure(match, tmp_path):
            for _ in positions(match, bot):
                decision = match.decision
                asked[decision.prompt] += 1
                if asked[decision.prompt] > 10:
                    continue
                view = match.view(decision.seat)
                assert json.loads(json.dumps(view)) == view
                for say in speakers:
                    assert say.prompt(decision) + say.detail(decision)
                    assert say.recap(match.game.rules.recap(match.table))
                    assert all(say.label(decision, option) for option in decision.options)
                    assert all(say.refusal(why) for why in match.refusals().values())
        rules = rule_ids(match.game) | {""}
        for key, rule, _, values in match.events():
            assert json.loads(json.dumps(values)) == msgspec.json.decode(
                msgspec.json.encode(values)
            )
            assert rule in rules
            assert all(say.say(f"log.{key}", values) for say in speakers)
        assert all(say(f"reason.{match.outcome.reason}") for say in speakers)


@every_game
def test_every_message_has_both_languages_with_the_same_holes(game):
    for key, text in game.messages.texts.items():
        assert text.en, key
        assert text.ja, key
        en, ja = ({name for _, name, _ in holes(template)} - {None} for template in text)
        assert en == ja, key
    for setting in game.rules.settings:
        assert f"setting.{setting.name}" in game.messages
        assert all(f"choice.{setting.name}.{choice}" in game.messages for choice in setting.choices)


@every_game
def test_every_starter_card_is_named_and_worded_in_both_languages(game):
    pack = starter_pack(game)
    for row in pack.rows.values():
        if isinstance(row, Named):
            assert row.name.en, row.id
            assert row.name.ja, row.id
        en, ja = (pack.text_of(row.id, lang) for lang in LANGUAGES)
        assert bool(en) == bool(ja), row.id
        assert not re.search("[a-z]{4}", ja), f"English in the Japanese of {row.id}: {ja}"


def rule_ids(game):
    """The rules of the game's rules page."""
    keys = " ".join(key for key in game.messages.texts if key.startswith("rules."))
    return set(re.findall(r"[A-Z]+-[0-9]+", keys))


@every_game
def test_every_rule_is_on_the_rules_page_and_cited_by_a_test(game):
    rules = rule_ids(game)
    prefix = next(iter(rules)).partition("-")[0]
    assert rules == {f"{prefix}-{number}" for number in range(1, len(rules) + 1)}
    tests = " ".join(path.read_text(encoding="utf-8") for path in folder_of(game).rglob("*.py"))
    cited = {f"{prefix}-{n}" for n in re.findall(rf"(?i){prefix}[-_]([0-9]+)", tests)}
    assert not rules - cited
    assert not cited - rules
