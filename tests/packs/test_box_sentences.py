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
        (
            "buffy",
            "Whenever one of your Minions dies, draw a card.",
            "when one friendly minion dies: draw 1",
        ),
        ("buffy", "Your Minions get +1 BK.", "give each friendly minion +1 butt-kicking"),
        ("buffy", "All Companions get +1 Charm.", "give each companion +1 charm"),
        ("buffy", "Search your deck for an item.", "take one item from your deck"),
        ("buffy", "It becomes night.", "make it night"),
        (
            "buffy",
            "Your opponent discards a card at random.",
            "your opponent discards 1 card at random",
        ),
        ("buffy", "Look at your opponent's hand.", "reveal the hand of your opponent"),
        ("buffy", "Lower the Weirdness goal by 2.", "change the weirdness goal by -2"),
        ("dead-cells", "II: 2 damage in R1.", "round 2: deal 2 to R1"),
        (
            "dead-cells",
            "1 damage to all characters and destroys itself.",
            "deal 1 to all characters; self-destruct",
        ),
        ("dead-cells", "Everyone drops to 1 health.", "drop all characters to 1 health"),
        ("dead-cells", "The group loses 2 gold teeth.", "lose 2 teeth"),
        ("leviath", "Move up to two mines one step each.", "tow up to 2 mines 1 step"),
        ("leviath", "The kaiju gains 1 energy for each flooded land.", "gain 1 per flood energy"),
        (
            "leviath",
            "Learn whether the kaiju is within 2 cells of a ship.",
            "ask if the kaiju is within 2 of a ship",
        ),
        (
            "leviath",
            "Remove every mine in the kaiju's zone.",
            "remove every mine in the zone of the kaiju",
        ),
        (
            "too-many-bones",
            "When it is defeated, it deals 2 damage to adjacent foes.",
            "when defeated: deal 2 to adjacent foes",
        ),
        ("too-many-bones", "The baddies have surprise.", "gearlocs are surprised"),
        ("too-many-bones", "Lower the tyrant's Atk by 1.", "tyrant -1 attack"),
        (
            "warhammer-quest",
            "When the party travels, each hero heals 2.",
            "on travel: heal each hero by 2",
        ),
        ("warhammer-quest", "Put 1 progress on the location.", "add 1 progress"),
        ("warhammer-quest", "Advance the peril marker one space.", "advance peril by 1"),
        ("warhammer-quest", "Reroll one black die.", "reroll a black die"),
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
