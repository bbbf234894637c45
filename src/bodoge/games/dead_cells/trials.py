"""For each card, a solo run in which it is about to come up."""

from bodoge.games.dead_cells.cards import (
    Biome,
    Boss,
    BossCard,
    Character,
    CombatCard,
    Equipment,
    HouseRule,
    Monster,
    Rune,
    Side,
    Tile,
    Upgrade,
)
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.options import LAY, MOVE, START, USE
from bodoge.games.dead_cells.position.fighters import Run, enemies, fight_of
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.rules.exploring import lay_out
from bodoge.games.dead_cells.state import Enemy, Fight, Hero, Stash, State
from bodoge.kit import (
    NOBODY,
    AtHand,
    Card,
    Decision,
    Match,
    Option,
    Pack,
    Row,
    arrange,
    new_match,
)

_CHOSEN = ("skill", "instead", "extra")  # The triggers of what a player is offered.
PLACING = ("deck", "shape")


def at_hand(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    row, content = pack.rows[row_id], pack.content
    if isinstance(row, Upgrade) and row.kind in ("instruction", "feat"):
        return AtHand(_setting_out(pack, row, seed))
    match row:
        case Character() | Side() | Monster() | CombatCard() | Equipment() | Upgrade():
            return _in_a_fight(_setting_out(pack, row, seed), row, seed)
        case Rune() | HouseRule():
            return _in_a_fight(_setting_out(pack, row, seed), row, seed)
        case Tile():
            return _turning(_setting_out(pack, row, seed), row)
        case Biome() | Boss():
            return _arriving(pack, row.id, seed)
        case BossCard():
            staged = _arriving(pack, row.boss, seed)
            return staged and _showing(staged.match, content, row)
    return None


def _new_run(pack: Pack, row: Row | None, seed: int) -> Match:
    content: Content = pack.content
    who = row.owner if isinstance(row, CombatCard) else row and row.id
    cast = list(content.characters)
    match = new_match(pack.game, 1, seed=seed, pack=pack)
    with arrange(match) as state:
        side = row.id if isinstance(row, Side) else next(iter(content.sides))
        state.heroes = [Hero(who if who in cast else cast[seed % len(cast)], 0), Hero(side, 1)]
        state.phase, state.bag.tokens = "embark", {"tooth": 6, "cell": 2, "potion": 1}
        if isinstance(row, Rune):
            state.campaign.runes = [row.id]
        if isinstance(row, HouseRule):
            state.campaign.level = content.levels.index(row) + 1
        if isinstance(row, Upgrade):
            _own(state, row)
        if row is None:
            state.campaign.runes = list(content.runes)
    return match


def _own(state: State, row: Upgrade) -> None:
    campaign = state.campaign
    campaign.opened = [row.id]
    if row.kind == "mutation":
        campaign.mutations = [row.id]
    elif row.kind == "instruction":
        campaign.unread = [row.id]
    elif row.kind == "feat" and (goal := row.effect.abilities[0].trigger):
        campaign.feats, campaign.progress = [row.id], {row.id: goal["n"]}


def _setting_out(pack: Pack, row: Row, seed: int) -> Match:
    """At the first decision after the hands are dealt."""
    match = _new_run(pack, row, seed)
    if match.decision and match.decision.prompt == "start":
        match.play(match.decision.options[0])
    return match


def _in_a_fight(match: Match, row: Row, seed: int) -> AtHand:
    """With a wound to heal, loot to take, a skill to use, and enemies all around."""
    table: Run = match.table
    content = table.content
    with arrange(match) as state:
        hero = state.heroes[0]
        _stand_on_a_tile(table, row.biome if isinstance(row, Monster) else "")
        state.phase, state.first = "lay", 0
        for each in state.heroes:
            each.damage = min(1, health(table, each) - 1)
        state.fight = Fight(
            loot=Stash({"tooth": 2, "cell": 1}), terrain=("wall", "hole", "")[seed % 3]
        )
        foes = [row.id] * isinstance(row, Monster) + list(content.monster_decks[state.biome, False])
        for at, foe in zip((1, 2, 0, 3)[: 2 + seed % 3], foes, strict=False):
            state.fight.spaces[at] = Enemy(foe, at, summoned=True)
        if row.id in content.equipment:
            hero.equipment = [row.id]
        held = row.id if row.id in content.cards else _with_a_skill(content, hero)
        _hold(hero, held)
    if row.id in content.cards:
        return AtHand(match, offer=lambda _, decision: _among(decision, LAY[row.id]))
    abilities = row.effect.abilities if isinstance(row, Equipment | Upgrade) else ()
    if abilities and all(ability.when in _CHOSEN for ability in abilities):
        return AtHand(match, offer=lambda _, decision: _among(decision, USE[row.id]))
    return AtHand(match)


def _hold(hero: Hero, face: str) -> None:
    """Its place in the hand is taken from a card that goes to the deck."""
    if all(card.face != face for card in hero.hand):
        twin = next((card for card in hero.deck if card.face == face), None)
        if twin is None:
            hero.deck.append(twin := Card(face, "0", NOBODY))
        twin.face, hero.hand[0].face = hero.hand[0].face, face


def _among(decision: Decision, option: Option) -> Option | None:
    return option if option in decision.options else None


def _with_a_skill(content: Content, hero: Hero) -> str:
    deck = content.starters[hero.id]
    skilled = (card for card in deck if "skill" in dict(content.scripts[card].announcements))
    return next(skilled, deck[0])


def _stand_on_a_tile(table: Run, biome: str) -> None:
    state, content = table.state, table.content
    if biome and biome != state.biome:
        lay_out(table, biome)
    spaces = [each for each in content.maps[state.biome] if content.tile_stacks[each.id]]
    space = min(spaces, key=lambda each: (each.shape != "encounter", each.column))
    state.path = [content.entrances[state.biome], space.id]
    state.tiles = {space.id: content.tile_stacks[space.id][0]}


def _turning(match: Match, tile: Tile) -> AtHand | None:
    table: Run = match.table
    content = table.content
    ways = [way for out in content.corridors.values() for way in out]
    ways = [way for way in ways if tile.id in content.tile_stacks[way.end]]
    if not ways:
        return None
    way = min(ways, key=lambda each: (bool(each.hand_check), bool(each.effect)))
    with arrange(match, [tile.id]) as state:
        lay_out(table, content.spaces[way.end].biome)
        state.phase, state.fight, state.path = "move", None, [way.start]
        state.campaign.runes += [way.rune] * bool(way.rune)
        state.bag.tokens |= {"key": 1} if way.locked else {}
        if way.hand_check:
            fits = (card for card in content.cards.values() if way.hand_check in card.symbols)
            if card := next(fits, None):
                _hold(state.heroes[0], card.id)
    if match.decision and MOVE[way.end] in match.decision.options:
        match.play(MOVE[way.end])
    return AtHand(match)


def _arriving(pack: Pack, place: str, seed: int) -> AtHand | None:
    """By the exit that leads there, or else by starting there."""
    content: Content = pack.content
    match = _new_run(pack, None, seed)
    way_out = next((space for space in content.spaces.values() if space.leads == place), None)
    if match.decision and match.decision.prompt == "start":
        options = match.decision.options
        if START[place] in options:
            match.play(START[place])
            return AtHand(match)
        match.play(options[0])
    if way_out is None:
        return AtHand(match) if match.table.state.biome == place else None
    with arrange(match) as state:
        lay_out(match.table, way_out.biome)
        state.path.append(way_out.id)
        state.fight, state.bag.tokens = None, {"potion": 1}
        state.phase, state.stall = "market", "collector"
    return AtHand(match)


def _showing(match: Match, content: Content, card: BossCard) -> AtHand:
    """The boss's turn starts again, with that card in play."""
    with arrange(match, [card.id] * (card.kind == "action")) as state:
        fight = fight_of(state)
        boss = next(enemy for enemy in enemies(state) if content.classes[enemy.id] == "boss")
        assert fight.boss is not None
        state.phase, boss.action = "lay", ""
        fight.boss.actions, fight.boss.turn = list(content.action_decks[card.boss]), 0
        if card.kind == "form":
            boss.id, fight.boss.form = card.id, content.forms[card.boss].index(card.id)
        elif card.kind != "action":
            at = next(at for at in (1, 2, 3, 0) if at != boss.at)
            fight.spaces[at] = Enemy(card.id, at)
    return AtHand(match)
