"""Sentences as a box prints them, and what an owner is told when one is not understood."""

import pytest

from bodoge.effects import EffectError
from tests.packs.sheets import starter


@pytest.mark.parametrize(
    ("game", "written", "meant"),
    [
        ("buffy", "Draw a card.", "draw 1"),
        ("buffy", "カードを2枚引く。", "draw 2"),
        ("leviath", "Draw 2, then discard 1.", "draw 2 cards; discard 1 card"),
        ("buffy", "Discard a card.", "discard 1 card"),
        ("warhammer-quest", "After you attack, heal 1.", "after attack: heal 1"),
        ("warhammer-quest", "The leader becomes sickened.", "make the leader sickened"),
        ("dead-cells", "When you are attacked, heal 1.", "on attacked: heal 1 on self"),
        ("dead-cells", "Gain 1 shield.", "give 1 shield to self"),
        ("buffy", "Discard 2.", "discard 2 cards"),
        ("too-many-bones", "Stun a baddie.", "give a baddie stun"),
        ("too-many-bones", "Gain 1 training point.", "+1 training"),
        ("buffy", "Fatigue a character.", "fatigue one character"),
        (
            "buffy",
            "Your fighter gains +2 Smarts for this fight.",
            "this fight: give your fighter +2 smarts",
        ),
        ("warhammer-quest", "Advance \u203a Inflict", "advance; inflict"),
        ("warhammer-quest", "When you explore, add 1 die.", "on explore: add 1 die"),
        ("warhammer-quest", "When this enemy is revealed, inflict.", "on reveal: inflict"),
        ("warhammer-quest", "Each hero suffers 1 wound.", "deal 1 to each hero"),
        ("too-many-bones", "Use: Heal 3 HP.", "use: heal self by 3"),
        ("too-many-bones", "Heal an ally for 2 HP.", "heal an ally by 2"),
        (
            "too-many-bones",
            "At the start of battle, gain 2 buff HP.",
            "at battle start: give self 2 buff hp",
        ),
        ("dead-cells", "When you kill an enemy, heal 1 HP.", "on kill: heal 1 on self"),
        ("dead-cells", "Round II: Freeze an enemy.", "round 2: inflict freeze on an enemy"),
        ("leviath", "Move a ship up to 2 spaces.", "drag a ship up to 2 steps"),
        ("leviath", "Sail up to 3 spaces.", "sail up to 3 steps"),
    ],
)
def test_it_is_read_as_meant(game, written, meant):
    pack = starter(game)
    read = pack.schema.vocabulary.effect
    assert pack.words(read(written), "en") == pack.words(read(meant), "en")


@pytest.mark.parametrize(
    ("game", "written", "nearest"),
    [
        ("leviath", "Place 2 mines next to a ship.", "lay a mine <place>"),
        ("warhammer-quest", "After you finish your activation, heal 1.", "after activation"),
        ("buffy", "山から1枚だけ引く。", "<amount>枚引く"),
    ],
)
def test_the_nearest_form_shares_the_sentences_words(game, written, nearest):
    with pytest.raises(EffectError) as refusal:
        starter(game).schema.vocabulary.effect(written)
    assert refusal.value.values["nearest"] == nearest
