"""Cards whose prose was written without a look at the vocabulary."""

from bodoge.kit.testing import asked, logged, offered
from tests.games.buffy.owners import FIGHT, PARK, card, packs_of, trial_of
from tests.games.buffy.positions import hand, held, player, points, talents, who

STAKED = "holder is a participant and the opposing fighter is a vampire"
THRONG = "the count of {} demon at any school location in one space is 3 or more"


def totals(match):
    return match.view(0)["conflict"]["totals"]


CARDS = [
    card(
        "scholar",
        "Once per turn in the Resource step, discard a card to take a skill from your discards.",
        "essences",
        "use in resource: pay discard 1 card: take one skill from your discard pile",
        ("resource", "mara@A1", {"discards": ["brawling moped"]}),
        "use:X>0 card:brawling",
        lambda m: hand(m) == ["brawling"] and "use:scholar>0" not in offered(m),
    ),
    card(
        "adept",
        "She gets +1 Weirdness for each skill attached to her.",
        "characters",
        "always: give this +1 weirdness per the count of skill on this",
        ("end", "X@A1+brawling+small-talk+moped"),
        "",
        lambda m: talents(m, "adept")[2] == 2,
    ),
    card(
        "sifter",
        "When he enters play, look at your top three cards, keep one and discard the others.",
        "characters",
        "when this enters play:"
        " take one card from the top 3 cards of your deck and discard the rest",
        ("resource", "", {"hands": ["X"], "decks": ["moped cram hank pia"]}),
        "place:X space:A1 card:cram",
        lambda m: (
            (hand(m), player(m).discard, len(player(m).deck)) == (["cram"], ["moped", "hank"], 1)
        ),
    ),
    card(
        "duellist",
        "Opposing characters at his location cannot stunt double.",
        "characters",
        "always: forbid each opposing character here to stunt double",
        ("conflict", "X@park", "crane@park, roadie@park"),
        "fight:X who:1>crane pass",
        lambda m: asked(m) == (1, "choose") and not offered(m, "double"),
    ),
    card(
        "bouncer",
        "Fatigue her in Movement to move an opposing Minion at her location to an adjacent one.",
        "characters",
        "use in movement: pay fatigue this: move one opposing minion here 1 space",
        ("movement", "X@park", "crane@park, roadie@park"),
        "use:X>0>X space:B2",
        lambda m: who(m, "roadie", 1).space == "B2" and who(m, "bouncer").fatigued,
    ),
    card(
        "headhunter",
        "When he wins a fight against a Hero, gain 1 additional Destiny Point.",
        "characters",
        "when this wins a fight: if the opposing fighter is a hero: gain 1 destiny",
        ("conflict", "X@park", "wren@park"),
        "fight:X @over",
        lambda m: points(m) == [2, 0],
    ),
    card(
        "deathtrap",
        "If you fail this challenge, discard one of the characters who faced it.",
        "challenges",
        "when failed: discard one friendly participant",
        ("conflict", "pia@A1, mara@A2", {"challenges": ["X@A1"]}),
        "face:X @over",
        lambda m: not who(m, "pia") and who(m, "mara"),
    ),
    card(
        "vigil",
        "Every goal is 1 higher at night. Vampires cannot face it.",
        "challenges",
        "when faced: if night: change each goal by +1 | always: forbid each vampire to face this",
        ("conflict", "pia@A1, lenore@A1", {"challenges": ["X@A1"], "night": True}),
        "face:X",
        lambda m: totals(m) == {"butt-kicking": [1, 3]},
    ),
    card(
        "shakedown",
        "When you defeat this challenge, each opponent discards an item from play.",
        "challenges",
        "when defeated: have each opponent do this: discard one item from one friendly character",
        ("conflict", "mara@A1+moped", "crane@B1+moped+thermos", {"challenges": ["X@A1"]}),
        "face:X 1/held:moped>1>crane @over",
        lambda m: (held(m, "mara"), held(m, "crane", 1)) == (["moped"], ["thermos"]),
    ),
    card(
        "debate-hall",
        "Fights here are resolved with Smarts instead of Butt-Kicking.",
        "locations",
        "when one character here attacks: decide by smarts",
        ("conflict", "mara@B1", "crane@B1", {"locations": "X@B1"}),
        "fight:mara",
        lambda m: totals(m) == {"smarts": [1, 2]},
    ),
    card(
        "hangout",
        "At the end of each turn, the player with the most characters here draws a card.",
        "locations",
        "at the end of the turn: the player with the most count of character here draws 1",
        ("end", "mara@A1, pia@A2, hank@A2", "crane@A1, roadie@A1", {"locations": "X@A1"}),
        "@2",
        lambda m: (len(hand(m)), len(hand(m, 1))) == (1, 2),
    ),
    card(
        "cantrips",
        "Needs Weirdness 2. Gains Spellcaster. Once a fight, discard to give the foe -2 BK.",
        "skills",
        "always: make holder a spellcaster | use in fight/battle: once per fight: if holder is a"
        " participant: pay discard 1 card: this fight: give the opposing fighter -2 BK",
        ("conflict", "wren@park+X", "crane@park"),
        "fight:wren use:X>1>wren discard:freshman",
        lambda m: (
            totals(m) == {"butt-kicking": [1, 0]}
            and "spellcaster" in m.view(0)["characters"][0]["traits"]
        ),
        needs="weirdness 2",
    ),
    card(
        "vest",
        "If this character would be discarded after losing a fight, discard this item instead.",
        "items",
        "instead of holder dying: if in a fight and you lost: discard this",
        ("conflict", "pia@park+X", "crane@park"),
        "fight:pia @over",
        lambda m: held(m, "pia") == [] and points(m) == [0, 1],
    ),
    card(
        "splinter",
        "+1 Butt-Kicking, or +3 against a Vampire. Discard it after a fight with a Vampire.",
        "items",
        f"always: if {STAKED}: give holder +3 BK; else: give holder +1 BK"
        f" | after the conflict: if {STAKED}: discard this",
        ("conflict", "hank@park+X", "knuckles@park"),
        "fight:hank @over",
        lambda m: logged(m, "fight_won")[0]["high"] == 5 and held(m, "hank") == [],
    ),
    card(
        "rain-check",
        "Play when an opponent plays an event. Cancel it; that opponent draws a card.",
        "actions",
        "when each opponent plays event: cancel it; that player draws 1",
        ("prologue", "", "", {"hands": ["X", "thick-fog"], "watch": 1}),
        "1/play:thick-fog play:X",
        lambda m: not m.view(0)["events_in_force"] and len(hand(m, 1)) == 1,
    ),
    card(
        "trip",
        "Battle stage. Discard the top card of one of your opponent's talent stacks.",
        "actions",
        "discard one opposing card from the top of a stack",
        (*FIGHT, {"hands": ["X", "uppercut moped"]}),
        "fight:mara 1/stack:uppercut>butt-kicking 1/stack:moped>butt-kicking play:X",
        lambda m: player(m, 1).discard == ["moped"] and totals(m) == {"butt-kicking": [3, 4]},
        timing="battle",
    ),
    card(
        "berserk",
        "Choose stage of a fight. Your fighter gets +3 BK; at the end of the turn, discard it.",
        "actions",
        "choose your fighter; (this fight: give it +3 BK);"
        " next time at the end of the turn: discard it",
        ("conflict", "pia@park", "crane@park"),
        "fight:pia play:X @2",
        lambda m: points(m) == [1, 0] and not who(m, "pia"),
        timing="Fight/Choose",
    ),
    card(
        "snoop",
        "Resource step. Look at an opponent's hand and make them discard an action of your choice.",
        "actions",
        "discard one action from the hand of one opponent",
        ("resource", "", "", {"hands": ["X", "cram uppercut moped"]}),
        "play:X card:cram",
        lambda m: m.view(0)["players"][1]["hand"] == ["moped", "uppercut"],
        timing="Resource Step",
    ),
    card(
        "lockdown",
        "This turn nobody may enter or leave the Park, and all draw 2 fewer cards in fights.",
        "events",
        "always: forbid each character to enter the park; forbid each character at the park to"
        " move; if in a fight: give each player -2 conflict draw",
        ("prologue", *PARK),
        "play:X fight:mara @battle",
        lambda m: [each["n"] for each in logged(m, "drew")][-2:] == [3, 3],
        duration="turn",
    ),
    card(
        "infestation",
        "Demons get +1 Charm. Target: one player has three Demons at a school location.",
        "episodes",
        "always: give each demon +1 charm"
        f" | target: if {THRONG.format('friendly')} or {THRONG.format('opposing')}: begin part 2",
        ("movement", "", "gnaw@B1, granite@B1, grub@B2", {"locations": "gym@B1"}),
        "1/move:grub 1/space:B1 @resource",
        lambda m: m.view(0)["players"][0]["episodes"] == ["infestation-2"],
        part=1,
        sequel="infestation-2",
    ),
    card(
        "henchman",
        "He does not fatigue when he stunt-doubles for a Villain.",
        "characters",
        "when each friendly villain is attacked:"
        " this fight: let this stunt double without fatiguing",
        ("conflict", "X@park, crane@park", "mara@park", {"mains": ("crane", "mara")}),
        "1/fight:mara 1/who:0>crane double:X",
        lambda m: not who(m, "henchman").fatigued,
        attribute="minion",
    ),
    card(
        "slip-away",
        "Your fighter leaves the fight and moves a space. Your opponent gains no DP for it.",
        "actions",
        "choose your fighter; change the reward by -1;"
        " take it out of the conflict; move it 1 space",
        FIGHT,
        "fight:mara play:X space:A1 @over",
        lambda m: (points(m), who(m, "mara").space) == ([0, 0], "A1"),
        timing="Fight/Choose",
    ),
]
# Its prose says "at that school", but a Part 2 is not told where its Target was met.
SEQUEL = {
    "id": "infestation-2",
    "name": "Infestation 2",
    "part": 2,
    "effect": "always: forbid each non demon at any school location to refresh"
    " | cancel: if there is no demon: send this to the crypt",
}
pack_for = packs_of(CARDS, episodes=[SEQUEL], traits=[{"id": "spellcaster", "name": "Spellcaster"}])
test_a_card_plays_as_its_prose_says = trial_of(CARDS, pack_for)
