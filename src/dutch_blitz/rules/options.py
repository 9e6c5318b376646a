"""The rules that a table may choose. The defaults are the printed game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

MIN_PLAYERS = 2
MAX_PLAYERS = 8
BLITZ_SIZE = 10

BlitzSize = Annotated[int, Meta(ge=1, le=20)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Defaults are not written, so a later rule troubles no older reader until it is used."""

    posts: Annotated[int, Meta(ge=3, le=5)] = 3
    #: One size a seat. None is ten each.
    blitz: Annotated[tuple[BlitzSize, ...], Meta(max_length=MAX_PLAYERS)] | None = None
    target: Annotated[int, Meta(ge=1, le=1_000_000_000)] = 75
    referee: Literal["table", "players"] = "table"
    #: Play this many rounds, whatever the totals, instead of to the target.
    rounds: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    #: A post card may move to another post together with the cards built on it.
    runs: bool = False
    #: How many cards a flip turns.
    flip: Literal[1, 3] = 3

    def blitz_size(self, seat: int) -> int:
        return self.blitz[seat] if self.blitz and seat < len(self.blitz) else BLITZ_SIZE

    def with_blitz(self, sizes: list[int]) -> "Rules":
        return structs.replace(self, blitz=tuple(sizes))
