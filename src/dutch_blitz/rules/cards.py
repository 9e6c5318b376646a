"""The forty cards, written `R1` to `Y10`, and which goes on which."""

from typing import TypeAlias

Card: TypeAlias = str

COLOURS = {"R": "red", "B": "blue", "G": "green", "Y": "yellow"}
DECK: tuple[Card, ...] = tuple(f"{colour}{n}" for colour in COLOURS for n in range(1, 11))

#: Stands in a view for a card that may not be seen.
HIDDEN: Card = ""

#: One shared string for each card, so that a decoded deck costs no memory of its own.
CARDS = {card: card for card in DECK}
NUMBER = {card: int(card[1:]) for card in DECK}
BOYS = frozenset(card for card in DECK if card[0] in "RB")
ONES = frozenset(card for card in DECK if NUMBER[card] == 1)

#: The card that follows each one on a Dutch pile. A 10 has none.
NEXT = {card: CARDS[f"{card[0]}{NUMBER[card] + 1}"] for card in DECK if NUMBER[card] < 10}

#: The cards that each one may be built on, on a post.
BUILDS_ON = {
    card: frozenset(
        under
        for under in DECK
        if NUMBER[under] == NUMBER[card] + 1 and (under in BOYS) != (card in BOYS)
    )
    for card in DECK
}


def spoken(card: Card) -> str:
    """`R4` as a player says it: "red 4"."""
    return f"{COLOURS[card[0]]} {NUMBER[card]}"


def centre_fault(card: Card, under: Card | None) -> str | None:
    """Why `card` may not lie on `under` in the centre (None is the bare table), if it may not."""
    if under is None:
        return None if card in ONES else "Only a 1 can start a Dutch pile."
    if NEXT.get(under) == card:
        return None
    if card in ONES:
        return "A 1 starts a new Dutch pile."
    return f"A {spoken(card)} goes on a {COLOURS[card[0]]} {NUMBER[card] - 1}."


def post_fault(card: Card, under: Card | None, source: str) -> str | None:
    """Why `card`, from the pile `source`, may not lie on `under` on a post, if it may not."""
    if under is None:
        return None if source == "blitz" else "Only your blitz card can fill an empty post."
    if under in BUILDS_ON[card]:
        return None
    number = NUMBER[card]
    if number == 10:
        return "A 10 can't be built on a post: nothing is higher."
    article = "An" if number == 8 else "A"
    return f"{article} {number} goes on a {'girl' if card in BOYS else 'boy'} {number + 1}."
