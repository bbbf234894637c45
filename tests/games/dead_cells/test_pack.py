"""The starter pack's counts, every card in play, and what the rules refuse to play with."""

from collections import Counter
from random import Random

import pytest

import bodoge
from bodoge.effects import Phrase
from bodoge.engine.playout import Playout
from bodoge.games.dead_cells.cards import COLOURS, CombatCard, Corridor, Equipment, Space
from bodoge.games.dead_cells.scripts import TIMED
from bodoge.games.dead_cells.state import Campaign
from bodoge.games.dead_cells.tags import plain
from bodoge.games.dead_cells.trials import at_hand
from bodoge.kit import Text, steps_of
from bodoge.kit.testing import arrange, offered, pack_with
from bodoge.packs import PackError, open_pack
from tests.games.dead_cells.positions import GAME, row, standing

PACK = bodoge.new_match(GAME).pack
CONTENT = PACK.content


def copies(rows):
    return sum(row.copies for row in rows)


def of_kind(kind):
    return [row for row in PACK.rows.values() if type(row) is kind]


def test_the_box_is_full():
    counts = [
        len(rows) for rows in (CONTENT.characters, CONTENT.biomes, CONTENT.bosses, CONTENT.runes)
    ]
    assert counts == [4, 8, 3, 7]
    assert copies(of_kind(CombatCard)) == 24 + 3 + 5
    assert (copies(CONTENT.tiles.values()), copies(CONTENT.monsters.values())) == (163, 115)
    assert (copies(of_kind(Equipment)), copies(CONTENT.boss_cards.values())) == (82, 43)
    upgrades = [card for colour in COLOURS for card in CONTENT.ordered[colour]]
    assert [len(upgrades), len(CONTENT.ordered["well"]), len(CONTENT.ordered["secret"])] == [
        119,
        21,
        16,
    ]


def test_the_cards_are_varied():
    def different(rows):
        return len({row.effect.source for row in rows})

    assert different(of_kind(Equipment)) >= 50
    assert different(row for row in CONTENT.upgrades.values() if row.deck in COLOURS) >= 70
    for biome in set(CONTENT.home.values()):
        assert (
            different(CONTENT.monsters[card] for card in CONTENT.monster_decks[biome, False]) >= 6
        )
    for who in CONTENT.characters:
        actions = {
            a for card in CONTENT.starters[who] for a, _ in CONTENT.scripts[card].announcements
        }
        assert {"loot", "block", "skill"} <= actions


def only_hits_or_blocks(row):
    def is_plain(step, when):
        if type(step) is not Phrase:
            return False
        if when == "death":
            return step.term.pattern.startswith("gain")
        targets = step.holes.get("targets")
        is_simple = targets is None or plain(targets) is targets
        names = ("deal ", "block", "golden block")
        return when in (*TIMED, "skill") and step.term.pattern.startswith(names) and is_simple

    abilities = row.effect.abilities
    return all(is_plain(step, each.when) for each in abilities for step in steps_of(each.body))


@pytest.mark.parametrize("rows", [CONTENT.monsters, CONTENT.equipment], ids=["foes", "equipment"])
def test_three_in_four_do_more_than_hit_or_block(rows):
    simple = [row for row in rows.values() if only_hits_or_blocks(row)]
    assert 0 < 4 * len(simple) <= len(rows)
    assert 4 * copies(simple) <= copies(rows.values())


def test_each_character_biome_and_boss_says_how_it_is_played():
    rows = [*CONTENT.characters.values(), *CONTENT.biomes.values(), *CONTENT.bosses.values()]
    assert len({text for row in rows for text in row.style if text}) == 2 * len(rows)


def test_an_extension_that_changes_a_row_does_not_inherit_its_sentence(tmp_path):
    (tmp_path / "pack.csv").write_text(f"key,value\ngame,{GAME}\nname,Ours\nextends,starter\n")
    (tmp_path / "characters.csv").write_text("id,name\ngeode,Knight\nbramble,Bramble\n")
    cast = open_pack(tmp_path).content.characters
    assert (cast["geode"].style, cast["bramble"].style) == (Text(), PACK.rows["bramble"].style)


def with_cards_to_see(match, wanted):
    """Gives the group a few of the cards that a campaign would take many runs to reach."""
    with arrange(match) as state:
        campaign = state.campaign = Campaign(runes=list(CONTENT.runes))
        campaign.unread = [card for card in wanted if card in CONTENT.upgrades][:8]
        campaign.equipment = [card for card in wanted if card in CONTENT.equipment][:4] * 9
        campaign.progress = dict.fromkeys(CONTENT.feats, 99)
        campaign.opened = list(CONTENT.ordered["well"])
    return Playout(match)


def test_every_card_is_seen_in_play(monkeypatch):
    """Some effect of each row is carried out: in random runs, or else when put at hand."""
    unseen = {
        row.id: None
        for row in PACK.rows.values()
        if hasattr(row, "effect") and any(each.when != "always" for each in row.effect.abilities)
    }
    slot = Phrase.run

    def watched(phrase, act, *more):
        if phrase.term.sort == "verb" and not phrase.term.stands:
            unseen.pop(act.card, None)
            unseen.pop(getattr(act.actor, "action", ""), None)
        return slot.__get__(phrase)(act, *more)

    monkeypatch.setattr(Phrase, "run", property(watched.__get__, slot.__set__))
    sturdy = pack_with(GAME, characters=[{"id": who, "health": 15} for who in CONTENT.characters])
    random = Random(1)

    def play_out(playout, most):
        for _ in range(most):
            if playout.decision:
                playout.play(random.choice(playout.decision.options))

    for seed in range(600):
        match = bodoge.new_match(GAME, seed % 4 + 1, seed=seed, pack=sturdy)
        play_out(with_cards_to_see(match, random.sample(list(unseen), len(unseen))), 9999)
        if not any(isinstance(PACK.rows[card], Space | Corridor) for card in unseen):
            break
    for seed in range(40):
        for card in list(unseen):
            if staged := at_hand(sturdy, card, seed):
                play_out(Playout(staged.match), 40)
    assert not list(unseen)


def test_standing_cards_change_what_they_name():
    """Those that are never run are read through the kit instead."""
    for card in CONTENT.mutations.values():
        if card.effect.on("always"):
            kit = CONTENT.board(Campaign(mutations=[card.id]))
            assert any(kit.fixed.values()) or kit.on, card.id


PRISONERS, SUPPLIES = CONTENT.monster_decks["prison", False], CONTENT.starting_equipment
SPACE = {"id": "x", "name": "x", "biome": "prison", "column": 3, "row": 0}


@pytest.mark.parametrize(
    ("key", "tables"),
    [
        ("small_deck", {"cards": [{"id": "brace", "owner": "bramble"}]}),
        ("twin_companions", {"equipment": [{"id": "yard-cat", "copies": 2}]}),
        ("boss_cards", {"boss_cards": [{"id": "white-hot-ogre", "kind": "action"}]}),
        ("one_goal", {"upgrades": [{"id": "body-count", "effect": ""}]}),
        ("cell.trigger", {"upgrades": [{"id": "haymaker", "effect": "on kill: block"}]}),
        ("no_cure", {"monsters": [row("turnkey", "round 1: inflict bleeding on a character")]}),
        ("no_monsters", {"monsters": [{"id": card, "elite": "yes"} for card in PRISONERS]}),
        ("supplies", {"equipment": [{"id": card, "biome": "prison"} for card in SUPPLIES]}),
        ("no_start", {"biomes": [{"id": "prison", "start": "no"}]}),
        ("one_start", {"spaces": [{"id": "prison-0b", "shape": "door"}]}),
        ("circle", {"spaces": [{"id": "mine-6a", "leads": "prison"}]}),
        ("backwards", {"corridors": [{"id": "x", "start": "prison-3b", "end": "prison-1b"}]}),
        ("twin_corridors", {"corridors": [{"id": "x", "start": "prison-0b", "end": "prison-1b"}]}),
        ("exit", {"spaces": [SPACE | {"shape": "exit"}]}),
        ("idle_effect", {"spaces": [{"id": "prison-0b", "effect": "gain 1 cell"}]}),
        ("dead_end", {"corridors": [{"id": "prison-0b-1b", "rune": "owl-rune"}]}),
        ("few_tiles", {"spaces": [{"id": "prison-2a", "shape": "teleporter"}]}),
        ("round", {"cards": [row("brace", "round 4: block")]}),
        ("effect.not_standing", {"equipment": [row("sling", "always: if hurt: block")]}),
        ("effect.not_standing", {"equipment": [row("sling", "always: once per run: +1 damage")]}),
        ("group_only", {"monsters": [row("turnkey", "always: +1 slots")]}),
        ("effect.standing", {"equipment": [row("sling", "skill: +1 damage")]}),
        ("no_fight", {"equipment": [row("sling", "on run start: meet 1 monster")]}),
        ("enemies_only", {"cards": [row("brace", "round 1: vanish")]}),
        ("skill_loop", {"equipment": [row("sling", "skill: skill")]}),
        ("no_malaise", {"cards": [{"id": "malaise", "owner": "geode"}]}),
        ("sheet_attacks", {"bosses": [{"id": "kiln-ogre", "setup": "deal 9 to boss"}]}),
        ("not_combat_card", {"upgrades": [row("rethink", "add hip-flask to a deck")]}),
        ("not_minion", {"boss_cards": [row("pin", "round 1: summon advance")]}),
        ("not_worn", {"cards": [row("brace", "round 1: discard this")]}),
        ("no_fight", {"tiles": [row("prison-door-1", "next time on market: meet 1 elite")]}),
        ("stray_bonus", {"tiles": [{"id": "prison-door-1", "effect": "with tactics: block"}]}),
    ],
)
def test_a_pack_the_rules_cannot_play_is_refused(key, tables):
    with pytest.raises(PackError) as refused:
        pack_with(GAME, **tables)
    assert Counter(problem.key for problem in refused.value.problems)[key]


def test_what_cannot_matter_is_noted_and_the_pack_still_loads():
    pack = pack_with(
        GAME,
        equipment=[
            row("sling", "on run start: block | on death: block | on end of round 4: block"),
        ],
        runes=[row("lost-rune", "")],
        biomes=[{"id": "salt-mine", "rune": "lost-rune"}],
        monsters=[row("stray", "")],
        tiles=[row("odd", "gain 1 cell", biome="prison", shape="teleporter")],
        spaces=[
            {"id": space.id, "leads": "kiln-ogre"}
            for space in CONTENT.spaces.values()
            if space.leads == "paper-duellist"
        ],
        bosses=[{"id": "ivory-marshal", "reward": "gain 8 cells"}],
    )
    assert {notice.key for notice in pack.notices} == {
        *("out_of_a_fight", "never_dies", "no_such_round", "no_rune", "unmet", "unplaced"),
        *("unreached", "no_boss_cell"),
    }
    assert not PACK.notices


def test_the_mutation_board_s_prices_and_slots_are_the_pack_s():
    """DC-116, DC-140, DC-144"""
    board = {"id": "mutation-board", "healer_price": 1, "well_price": 3, "skill_slots": 2}
    skills = [row(id, "skill: block", deck="secret", kind="mutation") for id in "ab"]

    def before(state):
        state.phase, state.bag.tokens, state.campaign.unread = "ending", {"cell": 2}, ["a", "b"]

    match = standing(before=before, mutation_board=[board], upgrades=skills)
    view = match.view(0)
    assert (view["market"]["healer"]["price"], view["campaign"]["mutations"]) == (1, ["a", "b"])
    assert offered(match, "open") == ["open:survival", "open:tactics", "open:brutality"]
