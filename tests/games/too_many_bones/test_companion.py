"""The lab companion, through its forms."""

import html
import re

import pytest

import bodoge
from bodoge.games.too_many_bones.splice import DIE_SLOTS
from bodoge.games.too_many_bones.tools import TOOLS
from bodoge.games.too_many_bones.tools.notebook import Notebook
from bodoge.kit.testing import finish, pack_with
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.ui.templating import game_environment
from bodoge.ui.tools import ToolError, Visit
from tests.games.too_many_bones.positions import GAME

INFO = bodoge.catalog()[GAME]
(TOOL,) = TOOLS
STATS = ("hp", "attack", "defence", "initiative")


class Page:
    def __init__(self, *others, lang="en", pack=None):
        self.faces = Faces(INFO, pack or starter_pack(INFO), lang)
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

    def text(self, id, **query):
        """The words of one list or paragraph."""
        inside = re.search(rf'<(\w+) [^>]*id="{id}".*?</\1>', self.html(**query), re.S)[0]
        return " ".join(html.unescape(re.sub("<.*?>", " ", inside)).split())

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

    def lab(self, do, number, dice=(), slots=(), **fields):
        fields |= {f"die{slot}": die for slot, die in zip(DIE_SLOTS, dice, strict=False)}
        self.post(do, day=number, **fields, **{f"slot{n}": s for n, s in enumerate(slots, 1)})

    def day(self, number, dice=(), slots=()):
        if dice:
            self.lab("splice", number, dice, slots)
        self.post("reward", day=number, progress=1)

    def change(self, what, day=2, when="before", **fields):
        self.post("change", day=day, what=what, when=when, **fields)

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
    page.set_up(
        "Imp, goblin, 2/1/1/5",
        "Slime, Bog, 4/0/0/2, 毒1",
        "Brute, orc, 6/3/0/3, poison 2 Sings Badly (2 bones)",
        "Boss, Goblin, 5 pt, 5/2/2/4",
    )
    page.day(1)
    return page


def test_it_gives_the_foundation_the_recipe_the_draft_and_the_queue(page):
    assert (page.stats, page["reckoning"].tyrant.types) == ("6/3/2/5", ["goblin", "bog", "orc"])
    shown = page.html(day="2")
    assert "shuffle 3 × General encounter with 5 × Tyrant encounter" in shown
    assert "Day 2 of 10, progress 1 of 8" in shown
    assert "Player 2, Player 3, Player 1, Player 2" in shown
    assert "queue of 6 points: 5, 1" in shown


def test_the_mornings_dice_splice_nothing_and_progress_waits_for_the_reward(page):
    for do, more in (("save", {}), ("day", {"progress": 1})):
        page.lab(do, 2, ["hp"] * 4, **more)
        assert 'id="findings"' not in page.html() and "progress 1 of" in page.text("standing")
    page.lab("save", 2, ["hp"] * 4, ["Brute", "Imp"])
    assert page.stats == "6/3/2/5"
    page.lab("splice", 2, ["hp"] * 4, ["Brute", "Imp"])
    assert page.stats == "7/3/2/5" and "progress 1 of" in page.text("standing")
    page.post("reward", day=2, progress=2)
    assert page.text("standing") == "Day 3 of 10, progress 3 of 8"


def test_a_morning_that_was_stored_without_its_stage_opens_as_a_morning(page):
    page.lab("save", 2, ["hp"] * 4)
    notebook = Notebook.open(page.data)
    for day in notebook.days:
        day.stage, day.progress = "", 1
    page.data = notebook.sealed()
    assert 'id="splice"' in page.html() and "progress 1 of" in page.text("standing")


def test_it_says_which_chips_it_lacks_then_explains_the_second_worked_example(page):
    dice, two = ["hp", "attack", "form", "initiative"], "Two, orc, 5pt, 5/2/1/3"
    page.lab("splice", 2, dice, ["Slim", two, "Three"])
    assert "waits for the chip of Slim, Three" in page.text("as-of")
    assert "I meant Slime" in page.html()
    page.lab("save", 2, dice, ["One, bog, 1pt, 3/1/0/6", "two", "Three, bog, 1pt, 2/1/1/4, ranged"])
    assert page.stats == "7/3/2/6" and 'id="as-of"' not in page.html()
    assert "A: 3 + 5 = 8 > 6, so HP rises to 7." in page.text("findings")


def test_it_puts_the_partys_choices_and_explains_the_skills_and_dice(page):
    page.lab("splice", 2, ["tyrant-die", "skill", "skill"], ["imp", "SLIME", "", "Brute"])
    assert page.text("question").endswith("Goblin Bog")
    assert "waits for the party" in page.text("as-of")
    page.answer("bog")
    skills, die = page.text("tyrant-skills"), page.text("tyrant-faces")
    assert skills.count("Gives its target") == 1
    assert "Gives its target Poison 2: “Takes that much true damage" in skills
    assert "2 bones: Sings Badly bodoge does not know" in skills
    assert "starter pack" in die and "×2 Blank" in die

    page.post("note", subject="die:bog", note="Mud everywhere.")
    later = Page(page, lang="ja")
    later.set_up("Imp", "Imp", "Boss", "Boss")
    later.change("gain:die", day=1, die="ボグ")
    assert later.text("tyrant-faces").startswith("ボグのダイス Mud everywhere.")
    page.post("choose-again", day=2)
    assert page["reckoning"].question


def test_a_correction_reaches_later_days_and_each_day_shows_its_own_standing(page):
    for day in (2, 3):
        page.day(day, ["attack"], ["Brute", "Imp"])
    assert page.stats == "6/4/2/5"
    page.lab("save", 2, ["hp"], ["Brute", "Imp"])
    assert page.stats == "7/4/2/5"
    assert page.text("standing", day="2") == "Day 2 of 10, progress 2 of 8"
    assert page.text("tyrant-attack", day="2") == "3"
    assert "after day 2" in page.text("as-of", day="2")
    page.post("correct-baddie", baddie="Imp", name="Imp", chip="goblin, 1 pt, 2/0/1/5")
    assert page.stats == "7/3/2/5"
    page.post("remove-day", day=4)
    assert len(page["notebook"].days) == 3


def test_a_baddie_is_renamed_everywhere_and_deleted_once_no_day_has_it(page):
    page.lab("splice", 2, ["skill"], ["Imp", "Tod, bog, 1pt, 1/1/1/1"])
    page.answer("Tod")
    page.post("correct-baddie", baddie="Tod", name="Toad", chip=page["tell"].chip("Tod"))
    assert page["reckoning"].tyrant.skill_area == ["Toad"]
    with pytest.raises(ToolError, match="used on day 2"):
        page.post("delete-baddie", baddie="Toad")
    page.lab("save", 2, ["skill"], ["Imp"])
    page.post("delete-baddie", baddie="Toad")
    assert "Toad" not in page["notebook"].baddies


def test_a_cards_change_counts_before_or_after_the_splice_and_can_be_removed(page):
    page.lab("splice", 2, ["hp"], ["Brute", "Imp"])
    page.change("hp", amount=2)
    assert page.stats == "8/3/2/5" and "8 ≤ 8" in page.text("findings")
    page.post("remove-change", day=2, change=0)
    page.change("hp", amount=2, when="after")
    page.change("initiative", amount=3)
    assert page.stats == "9/3/2/6" and "Initiative +3: now 6" in page.text("changes")


def test_a_card_may_give_or_take_anything_that_the_tyrant_has(page):
    page.change("form", amount=5)
    page.change("gain:chip", chip="Bat, beast, 1pt, 1/1/0/4, Flight, Hardy")
    page.change("gain:skill", skill="Rage 2")
    page.change("lose:skill:hardy")
    page.change("gain:effect", effect="Starts with 2 buff HP")
    page.change("gain:type", type="Troll")
    page.change("lose:type:bog")
    page.change("lose:die:orc")
    assert page.text("tyrant-form") == "ranged" and "does not move" in page.text("battle")
    assert page["reckoning"].held("skill") == ["flight", "rage"]
    assert page.text("tyrant-types") == "Goblin · Orc · Troll"
    assert page.text("tyrant-effects") == "Starts with 2 buff HP"
    assert "Loses a tyrant die: Orc (this changes nothing)" in page.text("changes")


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


def test_the_baddies_of_an_owners_pack_are_known_by_name():
    stats = {"type": "bog", "hp": 4, "attack": 2, "defence": 1, "initiative": 3}
    skills = "poison 2 | on 1 bones: stun | at turn end: heal self by 1"
    rows = [
        {"id": "toad", "name": "Mud Toad", "points": 1, "skills": skills} | stats,
        {"id": "hag", "name": "Fen Hag", "points": 5} | stats | {"hp": 7},
    ]
    page = Page(pack=pack_with(GAME, baddies=rows))
    assert '<option value="Mud Toad">' in page.html()
    assert "Mossback" not in page.html()
    page.set_up("mud toad", "Mud Toad", "Fen Hag", "Fen Hag")
    assert page.stats == "7/2/1/3"
    assert page["notebook"].baddies["Mud Toad"].skills == "Poison 2, Stun (1), Mud Toad"
    assert "Heal self by 1" in page["library"].note("skill:mud toad")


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
            page.day(number, day["dice"] if number > 1 else (), day["slots"])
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
        ("day", {"day": 5}, "from 1 to 3"),
        ("day", {"day": 2, "dieA": "luck"}, "Lab die must be"),
        ("tracks", {"extra0": "-"}, "red position"),
        ("answer", {"question": "2 A gain-die", "answer": "Orc"}, "has changed"),
        ("remove-day", {"day": 1}, "has changed"),
        ("baddie", {"name": "Newt", "type": ""}, "lacks: Type"),
        ("splice", {"day": 2, "slot1": "Imp"}, "Enter the lab dice"),
        ("save", {"day": 2, "slot1": "imp, goblin, 1pt, 9/1/1/5"}, "already recorded as: Goblin"),
        ("save", {"day": 2, "slot1": "1pt, 9/1/1/5, orc"}, "needs a name"),
        ("correct-baddie", {"baddie": "Imp", "name": "Imp", "chip": "orc 5pt 1/1/1/1"}, "1-point"),
        ("correct-baddie", {"baddie": "Imp", "name": "boss", "chip": "orc 1pt 1/1/1/1"}, "already"),
        ("change", {"day": 2, "what": "gain:chip", "chip": "Newt"}, "is new"),
        ("change", {"day": 2, "what": "gain:effect"}, "Fill this in"),
        ("dance", {}, "one of the choices"),
    ],
)
def test_bad_input_is_explained(page, do, fields, cause):
    with pytest.raises(ToolError, match=cause):
        page.post(do, **fields)


def test_a_founder_of_the_wrong_points_is_pointed_out(page):
    with pytest.raises(ToolError, match="“Boss” is a 5-point baddie") as refused:
        page.set_up("Imp", "Boss", "Brute", "Slime")
    assert refused.value.field == "foundation2"


def test_a_turned_down_form_keeps_what_was_typed_and_names_stay_text(page):
    assert 'value="Typed"' in page.html({"do": "day", "day": "2", "slot1": "Typed"})
    page.chip("<i>{x}", points=20, type="<u>")
    page.day(2, ["tyrant-die", "", "", "skill"], ["<i>{x}"])
    shown = page.html(day="2")
    assert "&lt;i&gt;{x} moves to the skill area" in shown
    assert "<u>" not in shown
