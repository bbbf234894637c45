"""Side pages: the lab companion, for those who play with the physical box."""

from bodoge.games.too_many_bones.tools.companion import LabCompanion

TOOLS = (LabCompanion(),)
