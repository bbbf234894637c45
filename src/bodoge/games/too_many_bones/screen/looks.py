"""How pieces look and read, with or without a match: chips, faces of dice, and skills."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any

from markupsafe import Markup

from bodoge.games.too_many_bones import kits
from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.splice import CAPS, Skill
from bodoge.kit import UNENFORCED, Effect, Faces, icon

TYPE_HUES = ("blue", "brown", "red", "green", "teal", "orange", "purple", "grey")
_ENDS_IN_KATAKANA = re.compile("([^ァ-ー]{1,5})([ァ-ー]{3,6})")

ICONS = MappingProxyType(
    {
        **{"hp": "heart", "dex": "boot", "attack": "sword", "defence": "shield"},
        **{"initiative": "initiative", "extra": "users", "target": "marked", "form": "bow"},
        **{"tyrant-die": "demon", "skill": "skill", "melee": "sword", "ranged": "bow"},
        **{"poison": "poison", "weaken": "hourglass", "stun": "spark", "bleed": "bleeding"},
        **{"disable": "cross", "terrify": "skull", "untargetable": "hidden", "buff": "plus"},
        **{"gearloc": "gear", "baddie": "fangs", "tyrant": "demon", "counters": "gear"},
        **{"locked": "lock", "plan": "bones", "true-damage": "bolt", "rage": "burning"},
        **{"thick skin": "axe-shield", "lashback": "claw", "hardy": "anchor", "recover": "leaf"},
        **{"lever": "gear", "trip": "stake", "force": "hammer"},
    }
)


@lru_cache(maxsize=4096)
def glyph(effect: Effect) -> Markup:
    """A face as an icon and a number."""
    for phrase in effect.phrases():
        holes = phrase.holes
        word = holes.get("effect") or holes.get("name") or holes.get("stat")
        if name := phrase.fact("icon") or ICONS.get(word or ""):
            n = "X" if kits.is_counted(phrase) else holes.get("n", "")
            return icon(name) if n == "" else Markup("{}<b>{}</b>").format(icon(name), n)
    return icon("spark") if effect else Markup()


class Looks:
    icons = ICONS
    glyph = staticmethod(glyph)

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self.content: Content = faces.content

    def hue(self, row_id: str) -> str:
        """Of a baddie, a type or the tyrant."""
        content = self.content
        kind = content.baddies[row_id].type if row_id in content.baddies else row_id
        if kind not in content.types:
            return "pink"
        return TYPE_HUES[list(content.types).index(kind) % len(TYPE_HUES)]

    def face_lines(self, row_id: str) -> list[tuple[Effect, list[int], str]]:
        """Each distinct face of a skill or tyrant die: its effect, its numbers, its words."""
        numbers: dict[Effect, list[int]] = {}
        for number, face in enumerate(self.faces.row(row_id).faces, 1):
            numbers.setdefault(face, []).append(number)
        return [(face, on, self.face_words(row_id, face)) for face, on in numbers.items()]

    def face_words(self, row_id: str, face: Effect) -> str:
        """A face that is left to the players has only the die's text to go by."""
        return self.faces.text(row_id) if face.mentions(UNENFORCED) else self.words(face)

    def counters_are(self, row_id: str) -> str:
        """Cards say "counters" where the mat has their gearloc's own word. Of it or of its die."""
        row = self.faces.row(row_id)
        hero = self.content.heroes.get(getattr(row, "gearloc", row_id))
        if not hero or not hero.counter:
            return ""
        if row is not hero and not any("counter" in face.source for face in row.faces):
            return ""
        return self.faces.plain("screen.counters_are", name=hero.counter(self.faces.lang))

    def length(self, drawn: str) -> int:
        """How much room its words take, in Latin letters."""
        words = Markup(drawn).striptags()
        return len(words) + sum(not letter.isascii() for letter in words)

    def gist(self, row_id: str) -> str:
        """What a die's first face says, which its other faces vary."""
        return self.face_words(row_id, self.faces.row(row_id).faces[0])

    def words(self, effect: Effect) -> str:
        return self.faces.words(effect) if effect else self.faces.plain("screen.blank")

    def part(self, effect: Effect, when: str) -> str:
        """The words of the abilities whose trigger begins so."""
        some = tuple(each for each in effect.abilities if each.when.startswith(when))
        # Words are remembered by their source, so a part must not have that of the whole.
        return self.faces.words(replace(effect, source=f"{when}: {effect.source}", abilities=some))

    def called(self, row_id: str) -> Markup:
        """A name for under a chip, where a browser would break a word in katakana anywhere."""
        name = self.faces.name(row_id)
        if parts := _ENDS_IN_KATAKANA.fullmatch(name):
            return Markup('{}<span class="long-word">{}</span>').format(*parts.groups())
        return Markup.escape(name)

    def die_tip(self, row_id: str) -> str:
        """Attributes that show every face of a die."""

        def draw() -> str:
            say = self.faces.plain
            lines = [
                say("screen.faces", faces=on, text=text) for _, on, text in self.face_lines(row_id)
            ]
            tip = "\n".join([self.faces.name(row_id), *lines, self.counters_are(row_id)])
            return Markup(' data-tip="{}"').format(tip.rstrip())

        return self.faces.once("die tip", row_id, caller=draw)

    def chip_tip(self, row_id: str) -> str:
        """Attributes that show all that is on a baddie's chip."""

        def draw() -> str:
            chip, say = self.content.chips[row_id], self.faces.plain
            stats = [f"{say(f'stat.{stat}')} {getattr(chip, stat)}" for stat in CAPS]
            marks = [say(f"form.{chip.form}"), say("screen.goes_for", target=chip.target)]
            marks += [say("screen.extra", n=chip.extra)] if chip.extra else []
            lines = [self.faces.name(row_id), " · ".join(stats), " · ".join(marks)]
            return Markup(' data-tip="{}"').format("\n".join([*lines, self.faces.text(row_id)]))

        return self.faces.once("chip tip", row_id, caller=draw)

    def skills(self, skills: Iterable[Skill | Mapping[str, Any]]) -> Markup:
        """A baddie's skills, each with its help."""
        listed = [skill if isinstance(skill, Skill) else Skill(**skill) for skill in skills]
        return Markup(" ").join(
            self.faces.once("skill", skill, caller=partial(self._skill, skill)) for skill in listed
        )

    def _skill(self, skill: Skill) -> str:
        faces = self.faces
        if power := kits.power_of(skill, self.content.written_skills):
            wording, help_ = faces.pack.wording(faces.lang), Markup()
            ability = power.ability
            is_bones = ability.when == "bones"
            text = wording.step(ability.body) if is_bones else wording.ability(ability)
            if power.card in faces.pack.by_hand:
                text = faces.pack.text_of(power.card, faces.lang)
            elif is_bones and ability.limit:
                text = wording.ability(replace(ability, trigger=None))
        else:
            term = skill.name.replace(" ", "-")
            text, help_ = faces.plain(f"glossary.{term}.name"), faces.term(term)
            text += f" {skill.value}" if skill.name in kits.NUMBERED else ""
        if skill.bones:
            text = faces.plain("screen.on_bones", n=skill.bones, skill=text)
        return Markup('<span class="keyword"{}>{}</span>').format(help_, text)
