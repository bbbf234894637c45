"""Which deck is best, and which card to swap. Nothing here depends on which ready deck wins."""

import json
import re
from collections import Counter
from html import unescape
from random import Random

import pytest
from msgspec import json as wire
from typer.testing import CliRunner

from bodoge.cli import app
from bodoge.games.buffy.decks import sparring
from bodoge.games.buffy.decks.construction import Deck as Written
from bodoge.games.buffy.decks.text import write_deck
from bodoge.kit.testing import pack_with
from bodoge.simulation.decks.games import Change, Deck, Game, Meeting, Uses, ready_decks
from bodoge.simulation.decks.ranking import Ranking
from bodoge.simulation.decks.swaps import DeckTest, Tried
from bodoge.simulation.decks.words import Words
from bodoge.simulation.standing import Course
from tests.games.buffy.test_builder import BUILDER, Owner
from tests.releases.visiting import deck_on
from tests.simulation.commands import totals
from tests.web.conftest import anyio_backend, site  # noqa: F401

DUDS = [f"dud-{n}" for n in range(20)]
PACK = pack_with("buffy", items=[{"id": dud, "name": f"<i>{dud}"} for dud in DUDS])
FIELD = ready_decks(PACK)
READY = FIELD[0]
FREE = sparring.may_leave(PACK, READY.cards)
OUT = max(FREE, key=READY.cards.get)
PLANTED = sparring.swapped(PACK, READY.cards, OUT, DUDS[0])
EMPTIED = {
    card: n
    for card, n in READY.cards.items()
    if card not in FREE and PACK.content.cards[card].pile != "sequels"
} | dict.fromkeys(DUDS, 3)
OPTIONS = {"casual": False, "tournament": False}
NAME = "=<b>{n}[red]"


def as_list(cards, name=""):
    return write_deck(PACK.content, Written(name, cards))


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/pack.csv").write_text("key,value\ngame,buffy\nextends,starter\n")
    (tmp_path / "pack/items.csv").write_text("id,name\n" + "".join(f"{d},<i>{d}\n" for d in DUDS))
    for file, cards, name in (
        ("whole", READY.cards, f"{NAME}\x1b"),
        ("duds", EMPTIED, ""),
        ("short", dict.fromkeys(READY.cards, 1), ""),
    ):
        (tmp_path / f"{file}.txt").write_text(as_list(cards, name), encoding="utf-8")
    return tmp_path


def deck(command, *arguments):
    given = ["deck", command, "buffy", "--pack", "pack", "--jobs", 1, *arguments]
    return CliRunner().invoke(app, list(map(str, given)), catch_exceptions=False)


def test_a_deck_of_duds_ranks_last_and_compares_worse(files):
    ranked = json.loads(deck("rank", "duds.txt", "whole.txt", "--games", 2, "--json").stdout)
    assert [(d["name"], d["wins"], d["games"]) for d in ranked["decks"]] == [
        (NAME, 2, 2),
        ("duds", 0, 2),
    ]
    assert not ranked["clear"]
    said = deck("compare", "whole.txt", "duds.txt", "--games", 2, "--lang", "ja").stdout
    assert re.match(rf".*「{re.escape(NAME)}」.*勝率 50% → 0%", said)  # It meets itself first.
    assert "ボット同士の結果です" in said


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["whole.txt"], "two decks or more"),
        (["whole.txt", "gone.txt"], "gone.txt is neither a file nor a ready deck"),
        (["whole.txt", "short.txt"], "short.txt: "),
        (["whole.txt", READY.id, "--option", f"deck0={READY.id}"], "--option deck0 cannot"),
    ],
)
def test_what_cannot_be_ranked_is_refused(files, arguments, words):
    result = deck("rank", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_two_lists_of_one_essence_keep_their_rows_and_cards_in_a_report(files):
    lists = ("--option", "deck0=@whole.txt", "--option", "deck1=@duds.txt", "--pack", "pack")
    roles = totals("buffy", *lists, "--games", 1, "--jobs", 1, "--report", "r.html")["roles"]
    (nameless,) = roles.keys() - {NAME}
    assert nameless.endswith("(deck1)")
    page = (files / "r.html").read_text(encoding="utf-8")
    tables = re.findall(r'<section id="cards.*?</h2>(.*?)</section>', page, re.S)
    assert ["dud-" in table for table in tables] == [False, True]
    assert NAME not in page


def test_a_swapped_card_lies_where_the_old_one_did():
    def order(cards):
        match = sparring.dealt(PACK, [cards, READY.cards], [READY.cards] * 2, {}, 7)
        return [[card.face for card in player.deck] for player in match.table.state.players]

    (own, rivals), (changed, same) = order(READY.cards), order(PLANTED)
    assert (changed, same) == ([DUDS[0] if card == OUT else card for card in own], rivals)
    assert own != rivals


@pytest.mark.parametrize(("wins", "is_clear"), [(58, False), (62, True)])
def test_a_lead_within_noise_is_not_called_best(wins, is_clear):
    job, study = Meeting(PACK.data, FIELD[:2], (), 100, {}), Ranking()
    for task in study.tasks(job):
        study.add(job, task, Game(won=task >= wins, lost=task < wins))
    assert study.places(job)[0].deck == FIELD[1]
    assert ("is the best deck" in Words(job, "en").which_deck(study)) == is_clear


def imagined(gain, seed=0, games=80):
    """A test in which the dud is never used, and its swaps raise the chances by `gain`."""
    job = Meeting(PACK.data, (Deck("mine", READY.name, PLANTED),), FIELD, games, OPTIONS)
    random, study, drawn = Random(seed), DeckTest(), Counter(FREE + DUDS[:1])
    uses = Uses(drawn, Counter(DUDS[:1] * (seed % 2)), Counter(FREE * 9), {})
    while tasks := study.tasks(job):
        for task in tasks:
            chance = 0.3 + gain * (task.out == DUDS[0])
            won = random.random() < chance
            study.add(job, task, Game(won, not won, (uses, uses), Course([chance] * 6, float(won))))
        study = wire.decode(wire.encode(study), type=DeckTest)  # As a page keeps it.
    return job, study


def test_the_swap_that_helps_is_the_answer():
    job, study = imagined(0.4, seed=1)
    best = study.tried(job)[0]
    assert (best.out, best.verdict, best.wins.games) == (DUDS[0], "better", job.games)
    assert Words(job, "en").which_card(study).startswith(f"Swap {best.copies} “<i>dud-0” for")
    assert study.progress(job) == (study.played, study.played)
    assert study.cards[DUDS[0]].early == study.overall()
    assert study.cards[OUT].early.trials == 0


def test_a_promising_swap_plays_on_until_it_is_proved():
    job, study = imagined(0.06, seed=4)
    best, *others = study.tried(job)
    assert (best.out, best.verdict) == (DUDS[0], "better")
    assert best.wins.games == study.overall().trials > job.games
    assert max(each.wins.games for each in others) == job.games
    assert study.progress(job) == (study.played, study.played)


def test_a_swap_that_changes_nothing_is_not_advised():
    job, study = imagined(0)
    assert {each.verdict for each in study.tried(job)} == {"unclear"}
    assert "No replacement has yet been shown" in Words(job, "en").which_card(study)


def test_the_idlest_card_is_tried_on_every_seed_even_after_a_bad_start():
    job, study = imagined(-0.3)
    finalists = [each for each in study.tried(job) if each.wins.games >= job.games]
    assert [each.verdict for each in finalists if each.out == DUDS[0]] == ["worse"]
    assert len(finalists) == 2


def test_a_better_standing_with_fewer_wins_has_not_helped():
    standing, wins = Change(99, 0.5, 0.6, 0.05, 0.15), Change(99, 0.5, 0.48, -0.1, 0.1)
    assert Tried("a", "b", 1, wins, standing).verdict == "unclear"


def test_a_crashed_game_is_counted_apart():
    job, study = Meeting(PACK.data, (READY,), FIELD, 1, OPTIONS), DeckTest()
    study.add(job, study.tasks(job)[0], Game(error="KeyError: x"))
    assert (study.failed, study.overall().trials, study.tasks(job)) == (1, 0, [])
    assert Words(job, "en").which_card(study) == "No game was played to its end."


def field_on(page, name):
    return unescape(re.search(f'name="{name}" value="(.*?)"', page)[1])


@pytest.mark.anyio
async def test_the_builder_finds_a_planted_card_and_swaps_it(site):  # noqa: F811
    owner = Owner(site)
    assert 'id="rank"' in await owner.get(BUILDER)  # The ready decks can be ranked alone.
    address = await owner.deck(await owner.pack(PACK))
    assert 'id="problems"' in await owner.get(f"{address}/test")
    built = await owner.post(address, {"list": as_list(PLANTED), "import": "all"})
    assert f'href="{address}/test"' in built.text
    assert 'id="study"' in await owner.get(f"{BUILDER}/ranking")

    page = await owner.get(test := f"{address}/test?games=10")
    while 'data-study="open"' in page:
        page = (await owner.post(test, {"state": field_on(page, "state")})).text
    assert "&lt;i&gt;dud-0" in page.partition('id="verdict"')[2].partition("</div>")[0]
    assert "<i>dud" not in page
    swap = {name: field_on(page, name) for name in ("seen", "swap_out", "swap_in")}
    mended = sparring.swapped(PACK, PLANTED, DUDS[0], swap["swap_in"])
    assert deck_on((await owner.post(address, swap)).text) == mended
    assert deck_on((await owner.post(address, swap)).text) == mended
