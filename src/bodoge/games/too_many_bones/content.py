"""The checked tables of a pack, indexed once for the rules."""

from typing import NamedTuple

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.cards import (
    WATCHED,
    BaddieChip,
    BaddieType,
    Choice,
    Encounter,
    Hero,
    Loot,
    Persistent,
    PlainDie,
    Plan,
    SkillDie,
    Track,
)
from bodoge.games.too_many_bones.kits import Kit
from bodoge.games.too_many_bones.skill_names import skill_name
from bodoge.games.too_many_bones.splice import Chip, Skill, Tyrant, merged_skills
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import (
    UNENFORCED,
    Effect,
    Keyword,
    Power,
    Tables,
    by_hook,
    cached_method,
    grants_in,
    is_by_hand,
)

LOOT_BACK = "loot"  # The back of trove loot is its locks: "3-2-4".

# A row's id, or a skill die's id and face, or a gearloc's id and 1 for its upgraded innate.
Source = str | tuple[str, int]
_Pairs = tuple[tuple[str, int], ...]


class Face(NamedTuple):
    """A face of a skill die."""

    effect: Effect
    bones: int


class Content:
    def __init__(self, tables: Tables) -> None:
        self.heroes = tables[Hero]
        self.skills = tables[SkillDie]
        self.plans = tables[Plan]
        self.types = tables[BaddieType]
        self.baddies = tables[BaddieChip]
        self.encounters = tables[Encounter]
        self.choices = tables[Choice]
        self.persistents = tables[Persistent]
        self.loot = tables[Loot]
        self.keywords = tables[Keyword]
        self.has_by_hand = any(map(is_by_hand, tables.by_id().values()))
        self.tracks = {track.id: track.positions for track in tables[Track].values()}
        self._index_dice(list(tables[PlainDie].values()))
        self._index_gearlocs()
        self._index_baddies()
        self._index_powers()
        self.tyrant_card = next(e.id for e in self.encounters.values() if e.kind == "challenge")
        self.choices_of = {
            card: [choice.id for choice in self.choices.values() if choice.encounter == card]
            for card in self.encounters
        }
        self._index_triggers(tables)
        # Each card's face and back.
        self.loot_cards = [
            (row.id, "-".join(map(str, row.locks)) or LOOT_BACK)
            for row in self.loot.values()
            for _ in range(row.copies)
        ]
        self.kit = cached_method(4096, self._kit)
        self._tyrant_chips = cached_method(256, self._tyrant_chip)
        self.tyrant_kit = cached_method(256, self._tyrant_kit)

    def tyrant_chip(self, tyrant: Tyrant) -> Chip:
        """TMB-130 and TMB-132: the tyrant as it fights, with no type and no diagonal move."""
        parts = tuple(tyrant.stats.items()), tuple(tyrant.pegs.items()), tuple(tyrant.skill_area)
        return self._tyrant_chips(*parts)

    def _tyrant_chip(self, stats: _Pairs, pegs: _Pairs, skill_area: tuple[str, ...]) -> Chip:
        tyrant = Tyrant(dict(stats), dict(pegs), [], [], list(skill_area))
        return Chip(
            id=self.tyrant_card,
            type="",
            die="",
            points=20,
            hp=tyrant.stats["hp"],
            attack=tyrant.stats["attack"],
            defence=tyrant.stats["defence"],
            initiative=tyrant.stats["initiative"],
            form=tyrant.setting(self.tracks, "form"),
            target=tyrant.setting(self.tracks, "target"),
            extra=int(tyrant.setting(self.tracks, "extra")),
            skills=merged_skills(self.chips[chip] for chip in tyrant.skill_area),
        )

    def _index_triggers(self, tables: Tables) -> None:
        """What any card waits for, so that the rules need not ask about the rest."""
        found = {
            (isinstance(row, Choice | Persistent), ability.when)
            for row, _, effect in tables.effects()
            for ability in effect.abilities
        }
        self.unit_triggers = {when for is_the_partys, when in found if not is_the_partys}
        self.events = {when.removeprefix(WATCHED) for _, when in found}
        self.is_watchful = any(when.startswith(WATCHED) for _, when in found)
        self.minds_dex = any(effect.mentions(Tag.DEX_LEFT) for _, _, effect in tables.effects())
        self.minds_falls = not self.events.isdisjoint(("falling", "fallen", "kill"))

    def _index_dice(self, dice: list[PlainDie]) -> None:
        def all_for(use: str) -> list[tuple[str, ...]]:
            return [
                tuple(face.lower() for face in die.faces)
                for die in dice
                if die.use == use
                for _ in range(die.copies)
            ]

        # An Atk or Def face is its number, and 0 is bones.
        self.dice = {
            use: tuple(0 if face == "bones" else int(face) for face in all_for(use)[0])
            for use in ("attack", "defence")
        }
        self.action_dice = all_for("action")
        self.intuition_die = all_for("intuition")[0]
        self.lab_dice = all_for("lab")

    def _index_gearlocs(self) -> None:
        by_number = sorted(self.skills.values(), key=lambda skill: skill.number)
        by_cost = sorted(self.plans.values(), key=lambda plan: plan.bones)
        self.tree = {hero: [s for s in by_number if s.gearloc == hero] for hero in self.heroes}
        self.plans_of = {hero: [p.id for p in by_cost if p.gearloc == hero] for hero in self.heroes}
        self.faces = {s.id: tuple(map(_face, s.faces)) for s in self.skills.values()}

    def _index_baddies(self) -> None:
        self.written_skills: dict[str, Power] = {}
        self.chips = {row.id: self._chip(row) for row in self.baddies.values()}
        self.baddie_kits = {
            chip.id: kits.baddie_kit(merged_skills([chip]), self.written_skills)
            for chip in self.chips.values()
        }
        self.box = [row.id for row in self.baddies.values() for _ in range(row.copies)]
        self.stack_of = {
            row.id: row.type if self.types[row.type].special else str(row.points)
            for row in self.baddies.values()
        }

    def _chip(self, row: BaddieChip) -> Chip:
        die = "" if self.types[row.type].special else row.type
        return Chip.read(row, id=row.id, die=die, skills=self._skills(row), diagonal=row.diagonal)

    def _skills(self, row: BaddieChip) -> tuple[Skill, ...]:
        skills = []
        powers = {power.ability: power for power in Power.of(row.id, row.skills.abilities)}
        for ability in row.skills.abilities:
            bones = ability.trigger["n"] if ability.trigger and ability.when == "bones" else 0
            if not ability.when or (
                bones and not ability.limit and kits.only_keywords(ability.body)
            ):
                keywords = [verb for verb in ability.body.verbs() if verb.has(Tag.KEYWORD)]
                skills += [kits.keyword_of(keyword, bones) for keyword in keywords]
            elif ability.keyword:
                name, value = f"{ability.keyword[0]}:{ability.when}", ability.keyword[1] or 1
                name += "'" * sum(skill.name.rstrip("'") == name for skill in skills)
                self.written_skills.setdefault(f"{name} {value}", powers[ability])
                skills.append(Skill(name, value, bones))
            else:
                skills.append(Skill(self._name(powers[ability]), 1, bones))
        return tuple(skills)

    def _name(self, power: Power) -> str:
        """TMB-135: baddies with the same ability share a skill, unless their limits differ."""
        name, body = skill_name(power.ability), power.ability.body
        if body.mentions(UNENFORCED) or any(grants_in(body)) or "_this(" in name:
            name = f"{name}:{power.card}"  # It shows its text, or its name on what it leaves.
        first = self.written_skills.setdefault(name, power)
        if (first.span, first.uses) != (power.span, power.uses):
            name = f"{name}:{power.span}{power.uses if power.uses > 1 else ''}"
            self.written_skills.setdefault(name, power)
        return name

    def _index_powers(self) -> None:
        rows: list[Loot | Choice | Persistent]
        rows = [*self.loot.values(), *self.choices.values(), *self.persistents.values()]
        self.powers: dict[Source, tuple[Power, ...]] = {
            row.id: Power.of(row.id, row.effect.abilities) for row in rows
        }
        sides = {skill.id: skill.faces for skill in self.skills.values()}
        sides |= {h.id: (h.innate, h.innate_plus or h.innate) for h in self.heroes.values()}
        for card, effects in sides.items():
            for side, effect in enumerate(effects):
                self.powers[card, side] = Power.of(card, effect.abilities)
        own = [power for powers in self.powers.values() for power in powers]
        rules = [power for kit in self.baddie_kits.values() for power in kit.rules]
        rules += filter(kits.is_rule, own)
        self.has_rules = bool(rules)
        # Whether a maximum HP can fall through a mere change of circumstance.
        self.hp_varies = any(
            power.verb and power.verb.holes.get("stat") == "hp"
            for power in (*rules, *(power for power in own if power.conditions))
        )

    def _kit(self, *sources: Source, holding: tuple[Power, ...] = ()) -> Kit:
        """`holding` are those of its conditional powers that are in force."""
        kit = Kit(powers=by_hook(power for source in sources for power in self.powers[source]))
        kit.usable = any(hook.startswith("use") for hook in kit.powers)
        for source in sources:
            kit.stand(self.powers[source], holding)
            if not isinstance(source, str):
                kit.plans += self.plans_of.get(source[0], ())
        kit.plans = list(dict.fromkeys(kit.plans))
        return kit

    def _tyrant_kit(self, *skill_area: str) -> Kit:
        skills = merged_skills(self.chips[chip] for chip in skill_area)
        return kits.baddie_kit(skills, self.written_skills)


def _face(effect: Effect) -> Face:
    bones = (verb.holes.get("n", 1) for verb in effect.phrases() if verb.has(Tag.BONES))
    return Face(effect, next(bones, 0))
