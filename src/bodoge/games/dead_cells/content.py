"""The pack's tables, indexed once for the rules."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from bodoge.games.dead_cells.cards import (
    COLOURS,
    SERENADE,
    Biome,
    Boss,
    BossCard,
    Character,
    CombatCard,
    Corridor,
    Equipment,
    Foe,
    Monster,
    Rune,
    Side,
    Space,
    Tile,
    Upgrade,
)
from bodoge.games.dead_cells.options import STEP, USE
from bodoge.games.dead_cells.scripts import Kit, Power, Script, kit_of, power_of, script_of
from bodoge.games.dead_cells.state import Campaign, Enemy, Hero
from bodoge.kit import Effect, Tables

MOST_KITS = 20_000

# On the mutation board these happen once for the group, not once for each character.
_ONCE = ("round", "run_start", "biome_start", "combat_end")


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
def _powers(card: str, effect: Effect) -> tuple[Power, ...]:
    return tuple(power_of(USE[card], card, ability) for ability in effect.abilities)


@lru_cache(maxsize=4096)
def _steps(card: str, track: str, effect: Effect, level: int | None = None) -> tuple[Power, ...]:
    steps = enumerate(effect.abilities[:level], 1)
    return tuple(power_of(STEP[track, step], card, ability) for step, ability in steps)


class Content:
    def __init__(self, tables: Tables) -> None:
        self.characters = tables[Character]
        self.sides = tables[Side]
        self.upgrades = tables[Upgrade]
        self.runes = tables[Rune]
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
        self._index_decks(tables)
        self._index_maps(tables)
        self._index_scripts()
        self._kits: dict[tuple[str | int, ...], Kit] = {}

    def _of(self, kind: str) -> dict[str, Upgrade]:
        return {row.id: row for row in self.upgrades.values() if row.kind == kind}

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
        self.scripts = {row.id: script_of(row.id, row.effect) for row in rows.values()}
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
            self._boss_scripts[pair] = script_of(enemy.id, *(self.foes[c].effect for c in pair))
        return self._boss_scripts[pair]

    def track(self, hero: Hero, colour: int) -> Effect:
        """The scroll track that a scroll of that colour advances."""
        if hero.is_serenade:
            return self.sides[hero.id].track
        track: Effect = getattr(self.characters[hero.id], COLOURS[colour])
        return track

    def board(self, campaign: Campaign) -> Kit:
        """DC-10, DC-32: the mutations and runes."""
        key = ("", *campaign.mutations, *campaign.runes)
        kit = self._kits.get(key)
        if kit is None:
            rows: list[Upgrade | Rune] = [self.mutations[each] for each in campaign.mutations]
            rows += [self.runes[rune] for rune in campaign.runes if rune in self.runes]
            kit = self._keep(key, kit_of(p for row in rows for p in _powers(row.id, row.effect)))
        return kit

    def kit(self, hero: Hero, campaign: Campaign) -> Kit:
        """DC-11: the steps left of each marker, with equipment and the mutation board."""
        key: tuple[str | int, ...] = (
            hero.id,
            hero.power,
            *hero.levels,
            *hero.equipment,
            *campaign.mutations,
            *campaign.runes,
        )
        return self._kits.get(key) or self._keep(key, self._assemble(hero, campaign))

    def _assemble(self, hero: Hero, campaign: Campaign) -> Kit:
        powers: list[Power] = []
        row: Side | Character
        if hero.is_serenade:
            row = self.sides[hero.id]
            powers += _steps(row.id, "track", row.track, hero.levels[0])
            if hero.power:
                powers += _steps(row.id, "power", getattr(row, hero.power))
        else:
            row = self.characters[hero.id]
            powers += _steps(row.id, "innate", row.effect)
            for colour, level in zip(COLOURS, hero.levels, strict=True):
                powers += _steps(row.id, colour, getattr(row, colour), level)
        for item in hero.equipment:
            powers += _powers(item, self.equipment[item].effect)
        powers += (p for p in self.board(campaign).powers if p.ability.when not in _ONCE)
        return kit_of(powers, row.health, row.immune)

    def _keep(self, key: tuple[str | int, ...], kit: Kit) -> Kit:
        if len(self._kits) >= MOST_KITS:
            self._kits.clear()
        self._kits[key] = kit
        return kit
