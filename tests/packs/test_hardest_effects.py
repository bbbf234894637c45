"""The most intricate kinds of card in each game's rules fit the one shared grammar."""

import pytest

from bodoge.effects import Phrase
from bodoge.language import LANGUAGES
from tests.packs.sheets import starter

# Each effect, and the outline that it must compile to.
HARDEST = {
    "dead-cells": {
        "extra in round 3: if there is a wall: deal 2 to R1; else: deal 1 to R1": "If(. .)",
        "round 1: move self to R3; vanish | round 2: stack 1 shuriken; deal 1 to two characters": (
            ". . | . ."
        ),
        "hand check brutality: either: gain 2 scrolls; or: purge 1 combat card; draw a secret; "
        "else: deal 1 to all characters; change first player": "Block(Either(. . .) . .)",
        "on attacked: if it has poison and not it is a boss or tactics is at least 3: "
        "deal 1 unblockable to it; inflict bleeding on all in R1-R3": "If(. .)",
        "after 3 elite kills: may pay lose 2 teeth and lose 1 potion: unlock a blueprint": (
            "May(Pay(. . .))"
        ),
    },
    "warhammer-quest": {
        "may pay take 2 wounds: add 1 target; add 2 dice | ranged attack 2 on 2 targets": (
            "May(Pay(. . .)) | ."
        ),
        "on defeat: if the counter is 0: send the nemesis to the lair; set the counter to 1; "
        "else: win": "If(. . .)",
        "in the peril phase: for each hero: either: discard 1 token; or: take 1 wound; "
        "become bleeding": "ForEach(Either(. . .))",
        "at round end: (if at the last location and there is no elite enemy: win); "
        "if peril is at least 10 or every hero is defeated: lose": "If(.) If(.)",
        "always: each engaged enemy has +1 attack; cannot travel | "
        "after rolling: may pay deplete this: reroll a black die": ". . | May(Pay(. .))",
    },
    "too-many-bones": {
        "pick locks 3 2 4: 1 trove loot to share; else: test 4: +1 training; "
        "else: deal 2 true to all gearlocs; reshuffle this": "Block(. Block(. . .))",
        "before battle: (if party of 3 or more: gearlocs are surprised); +1 baddie point per "
        "gearloc; lose after round 4 | at round end: deal 1 to units in lane 2": "If(.) . . | .",
        "use in battle: once per battle: pay spend 2 counters: either: deal counters to target; "
        "or: give self +2 attack this turn; push target": "Pay(. Either(. . .))",
        "at the tyrant battle: tyrant +2 hp | when a baddie falls: if round 3 or later and "
        "not the tyrant has stun: heal the tyrant by party size": ". | If(.)",
        "on 3 bones: repeat party size: may shift the strongest baddie by -1; "
        "give adjacent foes poison 2": "Repeat(May(.) .)",
    },
    "buffy": {
        "instead of holder being discarded: once per game: pay send this to the crypt and "
        "lose 1 destiny: move holder to home; fatigue holder": "Pay(. . . .)",
        "when one other friendly hunter at the park wins a fight: if night and your destiny is "
        "3 or more: begin part 2 | cancel: if there is no person mara: send this to the crypt": (
            "If(.) | If(.)"
        ),
        "use in battle: once per conflict: pay fatigue this and discard 2 cards: either: decide by "
        "charm; lock the resolving talent; or: this conflict: set the smarts of the opposing "
        "fighter to the level of your main": "Pay(. . Either(. . Block(.)))",
        "always: if holder is alone and not attacking: give holder +1 weirdness per opposing "
        "vampire here; count holder as in the park; else: forbid holder to stunt double": (
            "If(. . .)"
        ),
        "for each fatigued opposing character with smarts 2 or less: may: transfer one item from "
        "it to your main; this turn: make it a vampire": "ForEach(May(. Block(.)))",
    },
}


def outline(step):
    """Its nesting, with a dot for each verb."""
    if isinstance(step, Phrase):
        return "." if step.term.sort == "verb" else ""
    inside = " ".join(filter(None, map(outline, step.parts())))
    return inside if type(step).__name__ == "Sequence" else f"{type(step).__name__}({inside})"


@pytest.mark.parametrize(
    ("game", "source"),
    [(game, source) for game, effects in HARDEST.items() for source in effects],
    ids=lambda text: text[:24],
)
def test_it_compiles_as_meant_and_has_words(game, source):
    pack = starter(game)
    effect = pack.schema.vocabulary.effect(source)
    assert " | ".join(outline(each.body) for each in effect.abilities) == HARDEST[game][source]
    english, japanese = (pack.words(effect, lang) for lang in LANGUAGES)
    assert (english[-1], japanese[-1]) == (".", "。")
