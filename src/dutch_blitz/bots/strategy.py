"""What the built-in bots play."""

from ..rules.cards import BUILDS_ON, ONES
from ..rules.piles import POSTS
from ..rules.round import Move
from .view import Bot, View


class Baseline(Bot):
    """Refills a post, else plays to the centre, else builds its blitz card, else flips."""

    def choose(self, view: View) -> Move | None:
        own, centre = view._own, view._round.centre
        blitz = own.blitz[-1]
        if not all(own.posts):
            return Move(blitz, "blitz", POSTS[own.posts.index([])])
        wanted = centre.wanted
        for source, pile in own.named.items():
            if pile and (pile[-1] in wanted or pile[-1] in ONES):
                return Move(pile[-1], source, centre.place_for(pile[-1]) or "new")
        homes = BUILDS_ON[blitz]
        for index, post in enumerate(own.posts):
            if post[-1] in homes:
                return Move(blitz, "blitz", POSTS[index])
        return None
