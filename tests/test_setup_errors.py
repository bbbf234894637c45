"""Why a game cannot start is said in the reader's language."""

import pickle
import re
from pathlib import Path

import pytest

import bodoge
from bodoge.hosting.errors import HostingError, setting_up
from bodoge.language import text_of

FAULTS = [
    ("leviath", {"players": 9}, "2〜5人用"),
    ("chess", {}, "というゲームはありません"),
    ("buffy", {"options": {"casul": True}}, "'casual' ではありませんか"),
    ("buffy", {"options": {"casual": "maybe"}}, "true か false"),
    ("buffy", {"options": {"deck0": "nite-shift"}}, "という構築済みデッキ"),
    ("buffy", {"options": {"deck0": "4 Uppercut\n1 Oak Stake"}}, "アッパーカット.*4枚あります"),
    ("buffy", {"campaign": b"bodoge deck\n"}, "キャンペーンではなく、bodogeのデッキ"),
    ("buffy", {"pack": "nowhere.xlsx"}, "nowhere.xlsx.*ません"),
    ("dead-cells", {"options": {"party": "nobody"}}, "というキャラクター"),
    ("too-many-bones", {"options": {"leader": 3}}, "この卓の1席"),
    ("too-many-bones", {"options": {"days": 99}}, "のどれかを指定"),
    ("warhammer-quest", {"options": {"quest": "nowhere"}}, "というクエスト"),
]


@pytest.mark.parametrize(("game", "given", "words"), FAULTS)
def test_a_page_in_japanese_gives_the_cause_in_japanese(game, given, words):
    with pytest.raises(HostingError) as caught, setting_up():
        bodoge.new_match(game, **given)
    error, cause = caught.value, caught.value.__cause__
    assert re.search(words, error.message("ja"))
    assert not re.search("[a-z]+ [a-z]+ [a-z]+", error.message("ja"))
    assert error.message("en") == str(cause)
    assert text_of(pickle.loads(pickle.dumps(cause))) == text_of(cause)


def test_no_game_words_a_refusal_in_english_alone():
    files = (Path(bodoge.__file__).parent / "games").rglob("*.py")
    bare = re.compile(r'SetupError\(\s*f?"')
    assert [file for file in files if bare.search(file.read_text(encoding="utf-8"))] == []


def test_a_plugins_plain_message_stands_in_both_languages():
    assert text_of(bodoge.SetupError("No swords."))("ja") == "No swords."
