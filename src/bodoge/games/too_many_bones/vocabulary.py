"""The game's vocabulary, which `verbs` fills. The rules ask it for what effects have granted."""

from bodoge.kit import Vocabulary

VOCABULARY = Vocabulary()
