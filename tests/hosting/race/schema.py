from bodoge.kit import Named, Schema, Vocabulary


class Track(Named, frozen=True, kw_only=True):
    pass


SCHEMA = Schema({"tracks": Track}, Vocabulary(), lambda tables: tables[Track])
