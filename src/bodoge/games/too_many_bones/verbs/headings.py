"""Where the manual controls list each verb, the most needed first."""

from bodoge.kit import Text

ORDER = (
    WOUNDS := Text("Damage and healing", "ダメージと回復"),
    EFFECTS := Text("Effects and Def", "状態と防御"),
    RULES := Text("Lasting rules", "継続する効果"),
    MAT := Text("Mat and meter", "マットと行動順"),
    DICE := Text("Dice and bones", "ダイスとボーン"),
    QUEUE := Text("Queue and battle", "キューと戦闘"),
    LOOT := Text("Loot and training", "戦利品と訓練"),
    ROAD := Text("Road and tyrant", "旅とタイラント"),
)
