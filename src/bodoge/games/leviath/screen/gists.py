"""What a card does, read from its verbs, so that it holds for anyone's cards."""

from bodoge.games.leviath.content import for_crew
from bodoge.games.leviath.tags import Tag, amount
from bodoge.kit import Board, Phrase, is_by_hand


def _phrases(board: Board, card: str) -> list[Phrase]:
    steps = for_crew(board.row(card).effect, board.players - 1)
    return [phrase for step in steps for phrase in step.phrases()]


def _verbs(board: Board, card: str, tag: Tag) -> list[Phrase]:
    return [verb for verb in _phrases(board, card) if tag in verb.term.tags]


def swim_of(board: Board, card: str) -> int:
    """How many steps the card lets the kaiju go. If that varies, the log says it instead."""
    return sum(map(amount, _verbs(board, card, Tag.SWIMS))) if card in board.content.plain else 0


def swims_after_striking(board: Board, card: str) -> bool:
    """Whether what the card's attack gives away is out of date by the card's end."""
    tags = [verb.term.tags for verb in _phrases(board, card)]
    struck = (at for at, each in enumerate(tags) if Tag.EATS in each or Tag.FLOODS in each)
    return any(Tag.SWIMS in each for each in tags[next(struck, len(tags)) + 1 :])


def reach_of(board: Board, card: str) -> int:
    """From how far the card takes a ship. With no card, that is Predation's reach."""
    verbs = _verbs(board, card, Tag.EATS) if card else []
    return max((verb.holes.get("far", 1) for verb in verbs), default=1)


def builds_levee(board: Board, card: str) -> bool:
    return any(verb.fact("needs") == "levee" for verb in _phrases(board, card))


def gist(board: Board, card: str) -> str:
    """An action card's first verb, in the few words that a phone's hand has room for."""
    if is_by_hand(board.row(card)):
        return board.plain("gist.by_hand")
    if card not in board.content.plain:
        return ""
    for verb in _phrases(board, card):
        tags, place = verb.term.tags, verb.holes.get("where")
        if Tag.ASKS in tags:
            key = verb.fact("answer")
            key = "zones" if key == "zone" and "n" in verb.holes else key
        elif Tag.MINES in tags and place:
            key = place.fact("gist", "lays") if verb.fact("hue") == "red" else "mines"
        else:
            plain = (Tag.MINES, Tag.DEFENDS, Tag.REINFORCES, Tag.SAILS)
            key = next((tag.value for tag in plain if tag in tags), "")
        if key:
            return board.plain(f"gist.{key}", n=amount(verb))
    return ""


def seems_playable(board: Board, card: str) -> bool:
    """LV-32, before the rules are asked: whether the card has something to act on."""
    view = board.view
    return "traces" not in view and not (
        (_verbs(board, card, Tag.DEFENDS) and not view["levees"]["stock"])
        or (_verbs(board, card, Tag.REINFORCES) and all(view["ships"]))
        or any(
            "where" not in verb.holes and not view["mines"]
            for verb in _verbs(board, card, Tag.MINES)
        )
    )
