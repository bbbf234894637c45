from random import Random

import bodoge
from bodoge.games.dead_cells.lesson import LESSON
from bodoge.games.dead_cells.screen.preview import preview
from bodoge.games.dead_cells.state import Campaign
from bodoge.ui.table_page import render_alone
from tests.games.dead_cells.positions import GAME, bag, damage, fight, foe, killed, resume
from tests.kit import pack_with


def test_the_preview_plays_the_card_against_the_enemies_as_they_stand():
    match = fight(
        "round 1: deal 2 to R1 | round 2: deal 1 to R1",
        gear={"knife": "extra in round 3: deal 2 to R1"},
        R1=foe(2, "round 1: deal 2 to a character"),
        R2=foe(9, "round 4: deal 1 to a character"),
        lay=False,
    )
    before = match.save()
    seen = preview(match.pack.content, match.view(0), 3, 0, "card-0")
    assert seen == ({"R1": 2, "R2": 3}, ["R1"], 1)
    assert match.save() == before


def test_the_lesson_s_fight_goes_as_it_is_told():
    match = LESSON.at(len(LESSON.steps))
    assert killed(match) == ["cellblock-rat", "chain-dragger"]
    assert (damage(match), bag(match)) == ([0, 0, 0], {"tooth": 2, "cell": 1})
    assert (match.decision.seat, match.decision.prompt) == (0, "lay")


def test_late_runs_can_be_drawn_with_every_option_on_offer():
    content = bodoge.new_match(GAME).pack.content
    sturdy = pack_with(GAME, characters=[{"id": who, "health": 9} for who in content.characters])
    random, drawn = Random(2), set()
    for seed in range(40):
        campaign = Campaign(
            runes=list(content.runes), unread=random.sample(list(content.upgrades), 25)
        )
        match = resume(campaign, seed % 4 + 1, sturdy, seed)
        while decision := match.decision:
            state = match.table.state
            if (kind := (decision.prompt, state.phase, bool(state.boss))) not in drawn:
                drawn.add(kind)
                page = render_alone(match, decision.seat, "ja" if seed % 2 else "en")
                for option in decision.options:
                    assert f'data-option="{option.id}"'.replace(">", "&gt;") in page
                assert "data-option" not in render_alone(match, None, "en")
            match.play(random.choice(decision.options))
    assert {"aside", "purge", "prepare", "start", "instead"} <= {prompt for prompt, *_ in drawn}
