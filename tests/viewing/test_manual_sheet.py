"""What the manual controls are called, and which are offered first."""

from types import SimpleNamespace

import pytest

import bodoge
from bodoge.effects.likeness import likest
from bodoge.effects.manual import CHANGE
from bodoge.effects.suggesting import Control, suggested
from bodoge.engine import Decision
from bodoge.language import LANGUAGES
from bodoge.packs.opening import open_upload
from bodoge.ui.speaker import Speaker
from tests.packs.sheets import GAMES, extension, starter
from tests.viewing.person import Person


def labels(game, lang):
    pack = starter(game)
    say = Speaker(SimpleNamespace(game=bodoge.catalog()[game], pack=pack), lang)
    options = tuple(CHANGE[draft] for draft in pack.schema.vocabulary.controls.changes)
    return [say.label(Decision(0, "manual", options, {}), option) for option in options]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_each_control_has_a_name_of_its_own_that_is_not_all_blanks(game, lang):
    names = labels(game, lang)
    assert len(set(names)) == len(names)
    assert not [name for name in names if name.replace("/…", "").count("…") > 1]


def test_a_blank_says_what_can_go_in_it():
    assert "change the HP/Dex/Atk/Def of that unit by ±N" in labels("too-many-bones", "en")


def test_the_changes_that_read_like_the_text_come_first():
    cards = "id,name,day1,text\nraid,Raid,1,Build a levee. Then remove a flood tile.\n"
    pack = open_upload(extension(actions_csv=cards))
    match = bodoge.catalog()["leviath"].part("trials").at_hand(pack, "raid", 1).match
    match.play("play:raid")
    match.play("by_hand")
    page = Person(match, range(match.players)).page()
    likely = page.partition("fills likely")[2].partition("</div>")[0]
    assert likely.index("build one levee") < likely.index("remove one flood tile")


def test_a_japanese_verb_is_known_by_its_first_kanji():
    assert likest("敵を凍らせる", {"heal": "回復する", "freeze": "凍結を与える"}) == ["freeze"]


@pytest.mark.parametrize(
    ("game", "text", "first"),
    [
        ("buffy", "If you fail this challenge, discard a character.", "discard one character"),
        ("dead-cells", "Freeze an enemy in R1.", "inflict poison/bleeding/…"),
        ("dead-cells", "Whenever it takes damage, 1 damage to all.", "deal N damage"),
        ("leviath", "Move up to two mines one step each.", "move up to N different mines"),
        ("too-many-bones", "Reroll your Atk dice just rolled.", "a gearloc does this: reroll"),
        ("warhammer-quest", "When the party travels, each hero heals 2 wounds.", "heal a hero"),
        ("warhammer-quest", "You become Bleeding.", "give a hero/each hero the Inspired"),
        ("warhammer-quest", "You cannot become Bleeding.", "for a hero: you cannot become"),
    ],
)
def test_what_is_suggested_is_the_deed_and_not_its_occasion_or_its_opposite(game, text, first):
    vocabulary = starter(game).schema.vocabulary
    controls = {
        label: Control(term, label, f"{label} {draft}")
        for label, (draft, term) in zip(
            labels(game, "en"), vocabulary.controls.changes.items(), strict=True
        )
    }
    assert suggested(text, controls, vocabulary.aliases)[0].startswith(first)
