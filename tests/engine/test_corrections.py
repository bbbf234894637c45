"""Stored games, opened by a later release: its rules, its state or its messages have changed."""

import sys

import msgspec
import pytest

import bodoge
from bodoge.engine import Match, Record, Table, campaigns, journal, only, replay
from bodoge.engine.reopening import read_head
from bodoge.engine.seal import seal
from bodoge.kit.testing import finish, keys, pack_with, play
from bodoge.language import Text
from bodoge.matches import restore
from bodoge.packs import PackError, stored_pack
from bodoge.packs.building.builder import from_source
from bodoge.ui.speaker import Speaker
from tests.engine.test_match import duel

encode = msgspec.msgpack.encode


@pytest.fixture
def game():
    return bodoge.catalog()["duel"]


@pytest.fixture(params=[1, 2], ids="format {}".format)
def stored(request):
    """Stores a match, and returns what opens it: with other cards, for a changed rule."""

    def store(match):
        head, scenes = journal.head(match), journal.scenes(match)
        if request.param == 1:
            head = without(head, "version", "events")
            scenes = [without(scene, "digest") for scene in scenes]
        return lambda pack=match.pack: restore(head, scenes, pack.data)

    return store


def without(packed, *fields):
    return encode({k: v for k, v in msgspec.msgpack.decode(packed).items() if k not in fields})


def cards(**effects):
    return pack_with("duel", moves=[{"id": id, "effect": text} for id, text in effects.items()])


def watched(match):
    """Plays to the end, and returns what seat 0 saw at each step."""
    seen = []
    while match.decision is not None:
        seen.append((match.view(0), match.log(0)))
        match.play(match.decision.options[0])
    return seen


def replayed(match):
    """The same from a replay, with None for each step that it will not show."""
    positions = (replay.at(match, step) for step in range(match.steps))
    return [(p.view(0), p.log(0)) if isinstance(p, Match) else None for p in positions]


def new_state(monkeypatch, game, state):
    monkeypatch.setattr(type(game.rules), "state", state)
    monkeypatch.setitem(vars(game), "state_decoder", msgspec.msgpack.Decoder(state))


def test_under_the_same_rules_every_step_is_replayed(stored):
    match = duel()
    seen = watched(match)
    assert replayed(stored(match)()) == seen


def test_a_conceded_scene_is_replayed(stored):
    match = play(duel(["parry"]), "play:parry")
    match.concede(1)
    assert replayed(stored(match)())[0][0]["hands"][0] == ["parry"]


def test_after_a_correction_every_step_shown_is_one_that_happened(stored):
    match = duel(["jab", "lunge"], pack=cards(jab="deal 1; may heal 1"))
    seen = watched(match)
    shown = replayed(stored(match)(cards(jab="deal 2; may heal 1")))
    assert shown[:2] == [None, None]
    assert any(shown)
    assert all(now in (then, None) for now, then in zip(shown, seen, strict=True))


def test_a_corrected_scene_is_shown_as_it_was_stored(stored):
    match = play(duel(pack=cards(jab="deal 1; may heal 1")), "play:jab", "yes")
    view, events = match.view(0), match.events(only(0))
    stretch = replay.at(stored(finish(match))(cards(jab="deal 2; may heal 1")), 1)
    assert stretch.steps == range(2)
    assert match.game.rules.view(stretch.table(), 0) == view
    assert stretch.events(only(0)) == events
    assert (stretch.played_on().view(0), stretch.played_on().steps) == (view, 2)


def test_a_digest_notices_what_is_neither_logged_nor_lasting(monkeypatch):
    match = finish(play(duel(["parry"]), "play:parry"))
    save, rules = match.save(), sys.modules["bodoge_duel.rules"]
    take_turn = rules.take_turn

    async def with_a_passing_wound(table, seat):
        table.state.health[seat] -= 1
        await take_turn(table, seat)
        table.state.health[seat] += 1

    monkeypatch.setattr(rules, "take_turn", with_a_passing_wound)
    assert not any(replayed(bodoge.load(save)))


def test_undo_stops_before_a_scene_that_would_go_another_way(stored, game, monkeypatch):
    async def two_questions_a_scene(self, table):
        await table.confirm(0, "may")
        table.state.health[1] -= harm
        await table.confirm(0, "may")

    monkeypatch.setattr(type(game.rules), "scene", two_questions_a_scene)
    harm = 1
    reopen = stored(play(bodoge.new_match("duel", seed=1), "yes", "yes"))
    assert reopen().can_undo
    harm = 2
    assert (reopen().can_undo, keys(reopen()), reopen().view(0)["health"]) == (False, [], [8, 7])


def test_new_events_and_new_values_are_no_correction(stored, monkeypatch):
    match = duel()
    seen, reopen = watched(match), stored(match)
    log = Table.log

    def wordier(table, key, rule, /, **values):
        log(table, key, rule, **values, loudly=True)
        log(table, "echo", rule)

    monkeypatch.setattr(Table, "log", wordier)
    assert [view for view, _ in replayed(reopen())] == [view for view, _ in seen]


def test_a_new_field_restarts_nothing_and_spoils_no_replay(stored, game, monkeypatch):
    match = play(duel(["jab", "parry"]), "play:jab")
    play(match, match.decision.options[0])
    seen = play(match, "play:parry").view(0)
    reopen = stored(match)

    class Later(game.rules.state):
        questions: int = 0

    scene = type(game.rules).scene

    def counting(self, table):
        table.state.questions += 1
        return scene(self, table)

    new_state(monkeypatch, game, Later)
    monkeypatch.setattr(type(game.rules), "scene", counting)
    opened = reopen()
    assert (opened.view(0), keys(opened, "restarted")) == (seen, [])
    assert all(replayed(opened))
    assert keys(reopen(cards(parry="deal 1; either: heal 1; or: deal 1")), "restarted")


@pytest.fixture
def third_version(game, monkeypatch):
    """Rules whose first version stored the turn as `round`, and whose second counted from 1."""

    def upgrade(self, state, version, content):
        if version == 1:
            state["turn"] = state.pop("round") + 1
        else:
            state["turn"] -= 1

    def aged(packed):
        record = msgspec.msgpack.decode(packed)
        state = msgspec.msgpack.decode(record["checkpoint"]["state"])
        state["round"] = state.pop("turn")
        record["checkpoint"]["state"] = encode(state)
        return encode(record)

    def reopen(match, pack=None):
        head, scenes = aged(journal.head(match)), list(map(aged, journal.scenes(match)))
        monkeypatch.setattr(type(game.rules), "version", 3)
        monkeypatch.setattr(type(game.rules), "upgrade", upgrade)
        return restore(head, scenes, (pack or match.pack).data)

    return reopen


def test_an_old_state_is_upgraded_a_version_at_a_time(third_version):
    match = play(duel(["parry"]), "play:parry")
    twin = match.clone()
    seen = watched(twin)
    opened = third_version(match)
    assert (opened.steps, keys(opened, "restarted")) == (1, [])
    assert watched(opened) == seen
    assert replayed(bodoge.load(opened.save()))[1:] == seen


def test_an_upgraded_game_is_replayed(third_version):
    match = duel()
    seen = watched(match)
    assert replayed(third_version(match)) == seen


def test_an_upgrade_does_not_hide_a_correction(third_version):
    match = play(duel(pack=cards(jab="deal 1; may heal 1")), "play:jab")
    assert keys(third_version(match, cards(jab="deal 2; may heal 1")), "restarted")


def test_a_state_from_a_newer_version_or_with_no_upgrade_says_so(game, monkeypatch):
    first = duel().save()
    with monkeypatch.context() as later:
        later.setattr(type(game.rules), "version", 2)
        second = duel().save()
        with pytest.raises(bodoge.SaveError, match="cannot be upgraded from version 1"):
            bodoge.load(first)
    with pytest.raises(bodoge.SaveError, match="newer version of its game"):
        bodoge.load(second)


def test_a_head_of_a_newer_format_says_so_whatever_its_fields():
    with pytest.raises(bodoge.SaveError, match="newer bodoge"):
        read_head(encode({"format": 3, "novelty": 1}))


def test_a_campaign_is_upgraded(game, monkeypatch):
    class Old(Record):
        wins: int

    class New(Record):
        medals: int

    def upgrade_campaign(self, campaign, version):
        campaign["medals"] = 2 * campaign.pop("wins")

    data = campaigns.write(game, duel().pack.data, Old(3))
    for name, value in (("version", 2), ("campaign", New), ("upgrade_campaign", upgrade_campaign)):
        monkeypatch.setattr(type(game.rules), name, value)
    assert campaigns.read(data).carried_into(game) == New(6)


@pytest.mark.parametrize("values", [{}, {"seat": 0}, {"seat": None, "n": None}])
def test_a_log_line_survives_a_value_that_it_lacks(game, monkeypatch, values):
    monkeypatch.setitem(game.messages.texts, "log.new", Text("{n:+} hurts.", "{n:+}の痛み。"))
    said = [Speaker(duel(), lang).line({"key": "new", "values": values}) for lang in ("en", "ja")]
    assert said == ["… hurts.", "…の痛み。"]
    with pytest.raises((KeyError, TypeError)):  # Only what was stored is forgiven.
        Speaker(duel(), "en").say("log.new", values)


def with_cells(**cells):
    source = duel().pack.source
    moves = [row | cells for row in source.tables["moves"]]
    return msgspec.structs.replace(source, tables={"moves": moves})


@pytest.mark.parametrize("copies", ["1", "150"], ids=["the game's check", "a column's limit"])
def test_a_stored_pack_is_not_checked_again(copies):
    source = with_cells(copies=copies)
    with pytest.raises(PackError):
        from_source(source)
    assert stored_pack(seal("pack", source)).content["jab"].copies == int(copies)


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        ({"copies": "5000"}, "copies"),
        ({"effect": "juggle 3"}, "juggle"),
        ({"weight": "3"}, "weight"),
        ({"id": "<b>"}, "<b>"),
    ],
)
def test_a_stored_pack_that_cannot_be_understood_says_where(cells, why):
    with pytest.raises(PackError, match=f"moves, row 2.*{why}"):
        stored_pack(seal("pack", with_cells(**cells)))
