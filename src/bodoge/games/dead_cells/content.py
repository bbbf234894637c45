"""The pack's tables, indexed once for the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from bodoge.games.dead_cells.cards import (
    AREAS,
    COLOURS,
    FOR_ALL,
    MARKET_STATS,
    REACTIONS,
    SERENADE,
    STALLS,
    STATUSES,
    Biome,
    Boss,
    BossCard,
    Character,
    CombatCard,
    Corridor,
    Equipment,
    Foe,
    HouseRule,
    Monster,
    MutationBoard,
    Rune,
    Side,
    Space,
    Tile,
    Upgrade,
)
from bodoge.games.dead_cells.options import STEP, USE
from bodoge.games.dead_cells.scripts import Given, Kit, Script, Talent, kit_of, script_of
from bodoge.games.dead_cells.state import Campaign, Enemy, Hero
from bodoge.games.dead_cells.tags import Tag
from bodoge.games.dead_cells.vocabulary import VOCABULARY
from bodoge.kit import Effect, Keyword, Phrase, Tables, cached_method, grants_in, is_by_hand

MOST_KITS = 20_000

# On the mutation board these count once for the group, not once for each character.
ONCE = ("round", "aura", "ambush", *FOR_ALL, *MARKET_STATS)

# The hooks that the rules always ask.
_COMMON = {
    *("", "always", "round", "instead", "extra", "skill", "kill", "loot", "death", "feat", "enter"),
    *("turn_start", "combat_end", "biome_start", "run_start", *REACTIONS, *MARKET_STATS),
    *("damage", "health", "slots", "guard", "ambush"),
    *(f"immune to {status}" for status in STATUSES),
}

Ids = tuple[str, ...]


class Terms(NamedTuple):
    price: int
    stock: int


class _Copied(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def copies(self) -> int: ...


def _deck(rows: Iterable[_Copied]) -> tuple[str, ...]:
    """The rows' ids in order, then their second copies, and so on."""
    rows = list(rows)
    most = max((row.copies for row in rows), default=0)
    return tuple(row.id for copy in range(most) for row in rows if copy < row.copies)


@lru_cache(maxsize=4096)
def _powers(card: str, effect: Effect, source: str = "") -> tuple[Talent, ...]:
    return Talent.of(card, effect.abilities, option=USE[card], source=source)


@lru_cache(maxsize=1024)
def given_powers(given: Given) -> tuple[Talent, ...]:
    abilities = VOCABULARY.effect(given.source).abilities
    return Talent.of(
        given.card, abilities, option=USE[given.card], source=given.source, given=given
    )


def _hook_of(phrase: Phrase) -> str:
    return (
        phrase.name
        if phrase.term.sort == "trigger"
        else phrase.term.stands.format_map(phrase.holes)
    )


def _in_play(rows: Sequence[Equipment | Upgrade | Rune | HouseRule]) -> Iterator[Talent]:
    for n, row in enumerate(rows):
        yield from _powers(row.id, row.effect, str(rows[:n].count(row)))


@lru_cache(maxsize=4096)
def _steps(
    row: Side | Character, column: str, track: str, level: int | None = None
) -> tuple[Talent, ...]:
    return tuple(
        power
        for n, ability in enumerate(getattr(row, column).abilities[:level], 1)
        for power in Talent.of(row.id, [ability], option=STEP[track, n], source=f"{column} {n}")
    )


def _script(row: Foe | Side | CombatCard | Upgrade, *actions: Foe) -> Script:
    powers = [power for each in (row, *actions) for power in _powers(row.id, each.effect, each.id)]
    if isinstance(row, Foe):
        return script_of(kit_of(powers, row.health, row.immune))
    return script_of(kit_of(powers))


class Content:
    def __init__(self, tables: Tables) -> None:
        self.characters = tables[Character]
        self.sides = tables[Side]
        self.upgrades = tables[Upgrade]
        self.runes = tables[Rune]
        self.levels = list(tables[HouseRule].values())
        self.keywords = tables[Keyword]
        self.unenforced = any(map(is_by_hand, tables.by_id().values()))
        self.biomes = tables[Biome]
        self.spaces = tables[Space]
        self.tiles = tables[Tile]
        self.bosses = tables[Boss]
        self.boss_cards = tables[BossCard]
        self.monsters = tables[Monster]
        self.blueprints = {row.id: row for row in tables[Equipment].values() if row.biome}
        self.foes: dict[str, Foe] = {**self.monsters, **self.boss_cards}
        self.cards: dict[str, CombatCard | Upgrade] = {**tables[CombatCard], **self._of("combat")}
        self.equipment: dict[str, Equipment | Upgrade] = {
            **tables[Equipment],
            **self._of("equipment"),
        }
        self.mutations = self._of("mutation")
        self.feats = self._of("feat")
        # DC-153. With no Boss Cell to win, it is the last.
        crowned = [row.id for row in self.bosses.values() if row.reward.mentions(Tag.CROWNS)]
        self.final_boss = next(reversed(crowned or self.bosses), "")
        self._index_decks(tables)
        self._index_maps(tables)
        self._index_scripts()
        self._index_hooks(tables)
        self._read_board(tables)
        self._boards = cached_method(MOST_KITS, self._mount)
        self._kits = cached_method(MOST_KITS, self._assemble)

    def _of(self, kind: str) -> dict[str, Upgrade]:
        return {row.id: row for row in self.upgrades.values() if row.kind == kind}

    def _index_hooks(self, tables: Tables) -> None:
        """So that the rules ask for nothing that no card of the pack can answer."""
        effects = [(row.id, effect) for row, _, effect in tables.effects()]
        effects += [(row.id, row.effect) for row in self.keywords.values()]
        phrases = [phrase for _, effect in effects for phrase in effect.phrases()]
        hooks = Counter(map(_hook_of, phrases))
        self.hooks = frozenset(hooks)
        # Those that a character or the board may have. An aura can lend them any.
        self.group_hooks = frozenset(
            _hook_of(phrase)
            for card, effect in effects
            if card not in self.foes or "aura" in hooks
            for phrase in effect.phrases()
        )
        self.givers = [
            card
            for card, effect in effects
            if any(any(grants_in(each.body)) for each in effect.abilities)
        ]
        # Feats that watch for their own goal, with abilities as a mutation's.
        self.watchful = {feat.id for feat in self.feats.values() if feat.effect.abilities[1:]}
        self.tallies_deeds = any(phrase.fact("tallied") for phrase in phrases)
        self.kits_meet = "aura" in hooks or "cannot use equipment" in hooks
        # Whether a character's own cards, and not only the board's, can change a stall's terms.
        owned = {*self.characters, *self.sides, *self.equipment, *self.keywords}
        self.haggles = any(
            _hook_of(phrase) in MARKET_STATS
            for card, effect in effects
            if card in owned
            for phrase in effect.phrases()
        )
        lingers = any(foe.effect.on("combat_end") for foe in self.foes.values())
        self.is_intricate = lingers or self.tallies_deeds or not hooks.keys() <= _COMMON
        # Whether anyone's maximum health can fall at any time.
        steady = sum(
            power.hook == "health" and type(power.verb) is Phrase and not power.conditions
            for row, _, effect in tables.effects()
            for power in _powers(row.id, effect)
        )
        others = ("most health", "cannot use equipment")
        self.health_wavers = hooks["health"] > steady or any(hook in hooks for hook in others)

    def _read_board(self, tables: Tables) -> None:
        """DC-116, DC-140, DC-144"""
        board = next(reversed(tables[MutationBoard].values()), MutationBoard(id=""))
        self.market = {
            stall: Terms(getattr(board, f"{stall}_price"), getattr(board, f"{stall}_stock"))
            for stall in STALLS
        }
        self.prices = dict.fromkeys(COLOURS, board.upgrade_price) | {"well": board.well_price}
        self.room: dict[str, int] = {area: getattr(board, f"{area}_slots") for area in AREAS}

    def _index_decks(self, tables: Tables) -> None:
        cards, monsters = tables[CombatCard].values(), self.monsters.values()
        self.starters = {
            owner: _deck(card for card in cards if card.owner == owner) for owner in self.characters
        }
        self.starters[SERENADE] = _deck(card for card in cards if card.owner in self.sides)
        self.malaise = next((card.id for card in cards if not card.owner), "")
        self.starting_equipment = _deck(row for row in tables[Equipment].values() if not row.biome)
        self.ordered: dict[str, tuple[str, ...]] = {
            deck: _deck(row for row in self.upgrades.values() if row.deck == deck)
            for deck in (*COLOURS, "well", "secret")
        }
        self.home = {biome.id: biome.shares or biome.id for biome in self.biomes.values()}
        self.blueprint_decks = {
            biome: _deck(row for row in self.blueprints.values() if row.biome == home)
            for biome, home in self.home.items()
        }
        self.monster_decks = {
            (biome, elite): _deck(
                row for row in monsters if (row.biome, row.elite) == (home, elite)
            )
            for biome, home in self.home.items()
            for elite in (False, True)
        }
        self.forms = {boss: self._boss_deck(boss, "form") for boss in self.bosses}
        self.action_decks = {boss: self._boss_deck(boss, "action") for boss in self.bosses}

    def _boss_deck(self, boss: str, kind: str) -> tuple[str, ...]:
        return _deck(
            row for row in self.boss_cards.values() if (row.boss, row.kind) == (boss, kind)
        )

    def _index_maps(self, tables: Tables) -> None:
        self.maps: dict[str, list[Space]] = {biome: [] for biome in self.biomes}
        self.corridors: dict[str, list[Corridor]] = {space: [] for space in self.spaces}
        for space in self.spaces.values():
            self.maps[space.biome].append(space)
        for corridor in tables[Corridor].values():
            self.corridors[corridor.start].append(corridor)
        self.entrances = {s.biome: s.id for s in self.spaces.values() if s.shape == "start"}
        tiles = self.tiles.values()
        self.tile_stacks = {
            space.id: _deck(
                tile
                for tile in tiles
                if (tile.biome, tile.shape) == (self.home[space.biome], space.shape)
            )
            for space in self.spaces.values()
        }

    def _index_scripts(self) -> None:
        rows: dict[str, Foe | Side | CombatCard | Upgrade] = {
            **self.foes,
            **self.sides,
            **self.cards,
        }
        self.scripts = {row.id: _script(row) for row in rows.values()}
        # Those who may ever be invisible; any boss may, through an action card.
        self.elusive = {card for card in self.foes if self.scripts[card].invisible}
        self.elusive.update(*self.forms.values())
        self._boss_scripts: dict[tuple[str, str], Script] = {}
        self.classes = {
            row.id: "elite" if row.elite else "monster" for row in self.monsters.values()
        }
        for card in self.boss_cards.values():
            self.classes[card.id] = {"form": "boss", "minion": "monster"}.get(card.kind, card.kind)

    def script(self, enemy: Enemy) -> Script:
        """An enemy's lines; a boss's include those of its action card."""
        if not enemy.action:
            return self.scripts[enemy.id]
        pair = (enemy.id, enemy.action)
        if pair not in self._boss_scripts:
            self._boss_scripts[pair] = _script(*(self.foes[card] for card in pair))
        return self._boss_scripts[pair]

    def track(self, hero: Hero, colour: int) -> Effect:
        """The scroll track that a scroll of that colour advances."""
        if hero.is_serenade:
            return self.sides[hero.id].track
        track: Effect = getattr(self.characters[hero.id], COLOURS[colour])
        return track

    def board(self, campaign: Campaign) -> Kit:
        """DC-10, DC-32: the mutations and runes, and the rules of the level."""
        mounted = tuple(campaign.mutations)
        if self.watchful:
            mounted += tuple(filter(self.watchful.__contains__, campaign.feats))
        return self._boards(mounted, tuple(campaign.runes), campaign.level)

    def _mount(self, mutations: Ids, runes: Ids, level: int) -> Kit:
        rows: list[Upgrade | Rune | HouseRule] = [self.upgrades[each] for each in mutations]
        rows += [self.runes[rune] for rune in runes if rune in self.runes]
        return kit_of(_in_play(rows + self.levels[:level]))

    def kit(self, hero: Hero, campaign: Campaign) -> Kit:
        """DC-11: the steps left of each marker, with equipment and the mutation board."""
        is_mutated = campaign.mutations or campaign.runes or campaign.level or self.watchful
        board = self.board(campaign) if is_mutated else None
        survival, tactics, brutality = hero.levels
        worn = tuple(hero.equipment)
        return self._kits(hero.id, hero.power, worn, board, survival, tactics, brutality)

    def _assemble(
        self, who: str, power: str, equipment: Ids, board: Kit | None, *levels: int
    ) -> Kit:
        powers: list[Talent] = []
        row = self.sides.get(who) or self.characters[who]
        if isinstance(row, Side):
            powers += _steps(row, "track", "track", levels[0])
            if power:
                powers += _steps(row, power, "power")
        else:
            powers += _steps(row, "effect", "innate")
            for colour, level in zip(COLOURS, levels, strict=True):
                powers += _steps(row, colour, colour, level)
        powers += _in_play([self.equipment[item] for item in equipment])
        if board:
            powers += (each for each in board.powers if each.hook not in ONCE)
        return kit_of(powers, row.health, row.immune)
