"""The checks that every game's screen inherits."""

import re

import pytest

import bodoge
from bodoge.ui.lesson import lesson_of
from bodoge.ui.screen import screen_of
from tests.browser.driving import CHANGE_INTO, serious_findings
from tests.browser.shots import phases
from tests.browser.sweep import SIZES, faults_of, faults_when_lifted, resize

GAMES = list(bodoge.catalog().values())
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
LAPTOP, PHONE = ("en", False), ("ja", True)
LONG = pytest.mark.long

WORDS = """() => [document.body.innerText, ...[...document.querySelectorAll('#live *')]
    .flatMap(e => [e.ariaLabel, e.dataset.tip, e.dataset.why])].join(' ')"""
KEPT_IN_ENGLISH = "bodoge|English|First Patrol|40 Days in Daelore|Age of Tyranny"


def english_in(page):
    words = re.sub(KEPT_IN_ENGLISH, "", page.evaluate(WORDS))
    return set(re.findall(r"[A-Za-z][a-z_]{3,}", words))


@every_game
@pytest.mark.parametrize(
    ("lang", "phone", "every"),
    [(*PHONE, 2), (*LAPTOP, 6), *(pytest.param(*each, 1, marks=LONG) for each in (PHONE, LAPTOP))],
)
def test_every_phase_is_in_sight_and_every_option_in_reach(tabletop, game, lang, phone, every):
    window = tabletop.visit("/healthz", lang, phone)
    page = window.page
    players = game.players[0] if phone else game.players[-1]
    *running, end = phases(bodoge.new_match(game.id, players, seed=1))
    for number, (prompt, seat, match) in enumerate([*running[::every], end]):
        # Mostly a prompt arrives as a change to the page, which takes half the time of a load.
        if number % 8 and match.decision:
            page.evaluate(CHANGE_INTO, tabletop.lay(match, seat))
        else:
            page.goto(tabletop.lay(match, seat))
        options = match.decision.options if match.decision else ()
        for_people = {option.id for option in options}.difference(screen_of(game).for_programs)
        assert set(window.offered()) == for_people, prompt
        if number % 6 == 2:  # Axe takes about a second.
            assert not serious_findings(page), prompt
        if lang == "ja":
            assert not english_in(page), prompt
        # The smallest phone or laptop at every prompt, and the other sizes in turn.
        for size in (SIZES[1 + number % 3], SIZES[0]) if phone else SIZES[-1:]:
            resize(page, size)
            assert not faults_of(page), (prompt, size)
        assert not faults_when_lifted(page), prompt
    assert window.outcome


@every_game
def test_one_click_on_the_home_page_starts_a_game(tabletop, game):
    window = tabletop.visit()
    window.page.click(f'[data-play="{game.id}"]')
    window.click(window.offered()[0])
    assert window.offered()


@every_game
@pytest.mark.parametrize(("lang", "phone"), [PHONE, pytest.param(*LAPTOP, marks=LONG)])
def test_the_lesson_leads_into_a_real_game(tabletop, game, lang, phone):
    window = tabletop.visit(f"/games/{game.id}/learn", lang, phone)
    page = window.page
    for number, step in enumerate(lesson_of(game).steps):
        page.wait_for_selector(f'[data-step="{number}"]', state="attached")
        assert not faults_of(page), step.key
        assert not step.point or page.locator("[data-taught]:visible").count(), step.key
        window.choose(step.play) if step.play else window.press("#next")
    page.click("#play-on")
    page.wait_for_url("**/tables/*")
    window.click(window.offered()[0])


@every_game
def test_the_rules_page_and_the_new_table_form_are_accessible_japanese(tabletop, game):
    page = tabletop.visit(f"/games/{game.id}/rules", "ja", phone=True).page
    assert not english_in(page)
    page.goto(f"/games/{game.id}/new")
    assert not english_in(page)
    assert not serious_findings(page)
    page.click("#start")
    page.wait_for_selector("[data-option]")


def test_the_sweep_sees_what_is_covered(tabletop):
    page = tabletop.open(bodoge.new_match("leviath", seed=1)).page
    page.evaluate(
        """Object.assign(document.body.appendChild(document.createElement('p')).style,
        {position: 'fixed', inset: '30% 0', zIndex: 99, background: 'black'})"""
    )
    assert [fault for fault in faults_of(page) if fault.startswith("covered")]
