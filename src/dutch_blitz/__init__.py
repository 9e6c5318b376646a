"""Dutch Blitz. What is exported here is all that a bot of one's own needs."""

from .bots.view import Bot, View
from .rules.round import Move

__all__ = ["Bot", "Move", "View"]
