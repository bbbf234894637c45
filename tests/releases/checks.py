"""What must stay true of a stored match or campaign. A `record` is from `Release.record`."""

import bodoge
from bodoge.kit.testing import finish, keys
from tests.releases.showing import assert_holds, digest, plain, sights, standing


def check_unchanged(match, record):
    """It stands where it stood, and tells every seat what it told."""
    name = record["name"]
    assert "restarted" not in keys(match), f"{name}: its scene was restarted"
    assert_holds(standing(match), record["standing"], name)
    assert_holds(sights(match), record["sights"], name)


def check_undo(match, record):
    """Each answer that could be taken back still can, and no more."""
    for number, earlier in enumerate(record["undone"], 1):
        match.undo()
        check_unchanged(match, earlier | {"name": f"{record['name']}, undo {number}"})
    assert not match.can_undo


def check_plays_on(match):
    """To the end, and into a save that opens. This holds after a restart too."""
    steps = match.steps
    assert finish(match).outcome
    assert match.steps > steps
    assert sights(bodoge.load(match.save())) == sights(match)


def check_next_run(match, record):
    """`match` is the new run of the record's campaign."""
    assert_holds(plain(match.view(None)), record["next_run"], record["name"])
    check_plays_on(match)


def steps_of(view, record):
    """The steps of a finished game's real play at which a spectator had this view."""
    positions = enumerate(record["positions"].split(), record["first_step"])
    wanted = digest(view, record["keys"])
    return [step for step, position in positions if position == wanted]
