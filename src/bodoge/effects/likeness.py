"""Finding the wordings that are most like something a person wrote."""

import re
from collections import Counter
from collections.abc import Mapping
from math import log
from typing import TypeVar

K = TypeVar("K")

_WORD = re.compile(r"[a-z]{2,}|[\u30a1-\u30fc]{2,}|[枚体個隻]|を?[\u3400-\u9fff]+")
_EMPTY = re.compile("the|an|of|to|in|on|for|by|is|and|that|this|your?|its?|has|have|may|[枚体個隻]")
_ENDING = re.compile("(?<=[a-z]{3})(?:ing|ed|es|e|s)$")


def likest(text: str, candidates: Mapping[K, str]) -> list[K]:
    """Those that share a word with the text, best first. A rare word counts for more."""
    wanted, having = words_of(text), {key: words_of(each) for key, each in candidates.items()}
    uses = Counter(word for words in having.values() for word in words)

    def weight(words: set[str]) -> float:
        return sum(log(1 + len(having) / uses[word]) for word in sorted(words))

    sharing = {key: words for key, words in having.items() if words & wanted}
    scores = {key: weight(words & wanted) / weight(words) ** 0.3 for key, words in sharing.items()}
    return sorted(scores, key=scores.__getitem__, reverse=True)


def words_of(text: str) -> set[str]:
    """In Japanese, each run of kanji or katakana. A verb counts again if it has an object."""
    words = _WORD.findall(text.lower())
    words += [word[1:] for word in words if word[0] == "を"]
    words += [word[0] for word in words if word[0] > "\u30fc"]  # 凍結 is like 凍らせる.
    return {_ENDING.sub("", word) for word in words if not _EMPTY.fullmatch(word)}
