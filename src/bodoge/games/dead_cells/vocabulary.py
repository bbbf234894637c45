"""The game's vocabulary, which `verbs` fills. The rules need it for what effects have given."""

from bodoge.kit import Vocabulary

VOCABULARY = Vocabulary()
