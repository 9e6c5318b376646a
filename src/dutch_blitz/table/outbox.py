"""What a table has to say. Its keeper stores the lines first, and only then sends the news."""

from ..protocol import News
from ..rules.entries import Entry
from .journal import Line


class Outbox:
    __slots__ = ("changed", "checkpoint", "lines", "news", "replaced", "seq", "urgent")

    def __init__(self, seq: int) -> None:
        #: How many entries the table has made.
        self.seq = seq
        self.lines: list[Line] = []
        #: Each for one viewer, or for all (None).
        self.news: list[tuple[int | None, News]] = []
        #: Viewers whose seat went to another connection.
        self.replaced: list[int] = []
        #: It holds more than flips, which may wait a little.
        self.urgent = False
        #: `lines` holds a checkpoint.
        self.checkpoint = False
        #: Something happened that only a whole new `State` tells.
        self.changed = False

    def enter(self, entry: Entry) -> None:
        self.lines.append(entry)
        self.seq += 1

    def tell(self, viewer: int | None, news: News) -> None:
        self.news.append((viewer, news))
        self.urgent = True

    def clear(self) -> None:
        self.lines = []
        self.news = []
        self.replaced = []
        self.urgent = self.checkpoint = False
