"""The lab companion, through its forms."""

import pytest

import bodoge
from bodoge.games.too_many_bones.splice import DIE_SLOTS, Skill
from bodoge.games.too_many_bones.tools import TOOLS
from bodoge.games.too_many_bones.tools.notebook import read_skills
from bodoge.kit.testing import finish
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.templating import game_environment
from bodoge.ui.tools import ToolError, Visit
from tests.games.too_many_bones.positions import GAME

INFO = bodoge.catalog()[GAME]
(TOOL,) = TOOLS
STATS = ("hp", "attack", "defence", "initiative")


class Page:
    def __init__(self, *others, lang="en"):
        self.faces = Faces(INFO, starter_pack(INFO), lang)
        self.data, self.others = TOOL.blank(self.faces.pack), [other.data for other in others]

    def visit(self, form=None, **query):
        return Visit(self.faces, "Game night", self.data, query, form or {}, others=self.others)

    def post(self, do, **fields):
        visit = self.visit({"do": do} | {name: str(value) for name, value in fields.items()})
        TOOL.act(visit)
        self.data = visit.data

    def html(self, form=None, **query):
        visit = self.visit(form, **query)
        given = {"b": self.faces, "t": self.faces.t, "visit": visit, "here": "/"}
        return game_environment(INFO).get_template("lab.html").render(given | TOOL.present(visit))

    def __getitem__(self, name):
        return TOOL.present(self.visit())[name]

    def set_up(self, *names, **fields):
        founders = {f"foundation{n}": name for n, name in enumerate(names, 1)}
        usual = {"last_day": 10, "opening": "base", "players": 3, "leader": 1}
        self.post("setup", **usual | founders | fields)

    def chip(self, name, stats="1/0/0/1", **fields):
        usual = {"type": "Orc", "points": 1, "form": "melee", "target": "weakest"}
        printed = dict(zip(STATS, stats.split("/"), strict=True))
        self.post("baddie", name=name, **usual | printed | fields)

    def day(self, number, dice=(), slots=(), progress=1):
        fields = {f"die{slot}": die for slot, die in zip(DIE_SLOTS, dice, strict=False)}
        fields |= {f"slot{n}": name or "" for n, name in enumerate(slots, 1)}
        self.post("day", day=number, progress=progress, **fields)

    def answer(self, answer):
        question = self["reckoning"].question
        self.post("answer", question=" ".join(map(str, question[:3])), answer=answer)

    @property
    def stats(self):
        return "/".join(str(self["reckoning"].tyrant.stats[stat]) for stat in STATS)


@pytest.fixture
def page():
    """The first worked example, after day 1."""
    page = Page()
    page.set_up("Imp", "Slime", "Brute", "Boss")
    page.chip("Imp", "2/1/1/5", type="Goblin")
    page.chip("Slime", "4/0/0/2", type="Bog", skills="Poison 1")
    page.chip("Brute", "6/3/0/3", points=5, skills="poison 2, Sings Badly (2 bones)")
    page.chip("Boss", "5/2/2/4", type="goblin", points=5)
    page.day(1)
    return page


def test_it_gives_the_foundation_the_recipe_the_draft_and_the_queue(page):
    assert (page.stats, page["reckoning"].tyrant.types) == ("6/3/2/5", ["Goblin", "Bog", "Orc"])
    html = page.html(day="2")
    assert "shuffle 3 × General encounter with 5 × Tyrant encounter" in html
    assert "Day 2 of 10, progress 1 of 8" in html
    assert "Player 2, Player 3, Player 1, Player 2" in html
    assert "queue of 6 points: 5, 1" in html


def test_it_asks_for_new_chips_then_explains_the_second_worked_example(page):
    page.day(2, ["hp", "attack", "form", "initiative"], ["One", "Two", "Three", ""])
    assert (list(page["to_enter"]), page.stats) == (["One", "Two", "Three"], "6/3/2/5")
    page.chip("One", "3/1/0/6")
    page.chip("Two", "5/2/1/3")
    page.chip("Three", "2/1/1/4", form="ranged")
    assert page.stats == "7/3/2/6"
    assert "A: 3 + 5 = 8 &gt; 6, so HP rises to 7." in page.html()


def test_it_puts_the_partys_choices_and_merges_any_skills(page):
    page.day(2, ["tyrant-die", "skill", "skill"], ["imp", "SLIME", "", "Brute"])
    assert page["reckoning"].question.answers == ["Goblin", "Bog"]
    page.answer("Bog")
    assert (page["reckoning"].tyrant.dice, page["skills"]) == (
        ["Bog"],
        ["poison 2", "2 bones: Sings Badly"],
    )
    page.post("choose-again", day=2)
    assert page["reckoning"].question


def test_correcting_an_earlier_day_or_a_chip_reaches_later_days(page):
    for day in (2, 3):
        page.day(day, ["attack"], ["Brute", "Imp"])
    assert page.stats == "6/4/2/5"
    page.day(2, ["hp"], ["Brute", "Imp"])
    assert page.stats == "7/4/2/5"
    page.chip("Imp", "2/0/1/5")
    assert page.stats == "7/3/2/5"
    page.post("remove-day", day=3)
    assert len(page["notebook"].days) == 2


def test_the_tracks_can_be_matched_to_the_mat(page):
    page.chip("Archer", form="ranged")
    page.day(2, ["form"], ["Archer"])
    assert '<b id="tyrant-form">melee' in page.html()
    page.post("tracks", extra0="0", form0="melee", form1="ranged", target0="weakest")
    assert '<b id="tyrant-form">ranged' in page.html()


def test_baddies_are_remembered_for_the_next_game(page):
    later = Page(page)
    later.set_up("imp", "imp", "brute", "brute")
    assert later.stats == "6/3/1/5"
    assert '<option value="Slime">' in later.html()


def test_it_builds_the_same_tyrant_as_the_game():
    match = finish(bodoge.new_match(GAME, 3, seed=2), "quick")
    content, page = match.table.content, Page()
    for row in content.baddies.values():
        printed = {
            field: getattr(row, field) for field in ("type", "points", "form", "target", "extra")
        }
        page.chip(row.id, "/".join(str(getattr(row, stat)) for stat in STATS), **printed)
    page.set_up(*match.view(0)["tyrant"]["foundation"], last_day=8)
    days, game_told = {}, []
    for entry in match.log(0):
        key, values = entry["key"], entry["values"]
        if key == "day":
            today = days[values["n"]] = {"dice": [""] * 4, "slots": [], "told": []}
        elif key == "lab_placed":
            today["dice"][DIE_SLOTS.index(values["slot"])] = values["symbol"]
        elif key == "to_lab":
            today["slots"].append(values["card"])
        elif key.startswith("splice."):
            today["told"].append(values)
        elif key in ("tyrant_stat", "tyrant_peg"):
            break  # An encounter meddled, which is no part of the splice.
    for number, day in days.items():
        if number == 1 or day["told"]:
            page.day(number, day["dice"], day["slots"])
        while question := page["reckoning"].question:
            told = day["told"][DIE_SLOTS.index(question.die_slot)]
            page.answer(told["gained" if question.kind.startswith("gain") else "dropped"])
        game_told += [(told["after"], told["gained"]) for told in day["told"]]
    found = [f for day in page["reckoning"].findings.values() for f in day.values()]
    assert len(game_told) >= 8
    assert [(finding.after, finding.gained) for finding in found] == game_told


@pytest.mark.parametrize(
    ("do", "fields", "cause"),
    [
        ("baddie", {"name": "Imp", "hp": "many"}, "HP must be a whole number"),
        ("baddie", {"name": " "}, "needs a name"),
        ("day", {"day": 5}, "from 1 to 2"),
        ("day", {"day": 2, "dieA": "luck"}, "Lab die must be"),
        ("tracks", {"extra0": "-"}, "red position"),
        ("answer", {"question": "2 A gain-die", "answer": "Orc"}, "has changed"),
        ("remove-day", {"day": 2}, "has changed"),
        ("dance", {}, "one of the choices"),
    ],
)
def test_bad_input_is_explained(page, do, fields, cause):
    with pytest.raises(ToolError, match=cause):
        page.post(do, **fields)


def test_a_turned_down_form_keeps_what_was_typed_and_names_stay_text(page):
    assert 'value="Typed"' in page.html({"do": "day", "day": "2", "slot1": "Typed"})
    page.chip("<i>{x}", points=20, type="<u>")
    page.day(2, ["tyrant-die", "", "", "skill"], ["<i>{x}"])
    html = page.html()
    assert "&lt;i&gt;{x} moves to the skill area" in html
    assert "<u>" not in html


def test_skills_are_read_in_either_language():
    skills = [
        skill for skill, _ in read_skills("毒２、頑強, Stun (1), Slam 3 (ボーン2), Odd (rare)")
    ]
    assert skills == [
        Skill("毒", 2),
        Skill("頑強"),
        Skill("Stun", 1, 1),
        Skill("Slam", 3, 2),
        Skill("Odd (rare)"),
    ]
