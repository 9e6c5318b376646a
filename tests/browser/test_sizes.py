"""The worst positions on every screen. Set SCREENSHOTS to a folder to keep a picture of each."""

import os

import pytest

from dutch_blitz.rules.entries import Flip, Play

SIZES = [(360, 640), (390, 664), (844, 390), (820, 1180), (1280, 720)]
RUN = ["G9", "R8", "G7", "R6", "G5", "R4", "G3", "R2"]

_FAULTS = """(smallest) => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
    const boxOf = (element) => element.getBoundingClientRect();
    const inside = (b) => b.left >= 0 && b.top >= 0
        && b.right <= innerWidth && b.bottom <= innerHeight;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    for (const pile of document.querySelectorAll("#board .slot, #board .flip, #board .dutch")) {
        const box = boxOf(pile);
        if (pile.checkVisibility() && (Math.min(box.width, box.height) < 44 || !inside(box)))
            faults.push(`${pile.closest("button").ariaLabel} is ${box.width} by ${box.height}`);
    }
    const cards = [...document.querySelectorAll("#board .card:not([hidden], .under)")];
    const fixtures = document.querySelectorAll("#board :is(.strip, .flip, .dutch, .who)");
    const others = [...cards, ...fixtures];
    for (const card of cards) {
        const name = `${card.dataset.card} of seat ${card.dataset.seat}`;
        const number = card.querySelector("b");
        const size = parseFloat(getComputedStyle(number).fontSize);
        const range = new Range();
        range.selectNodeContents(number);
        if (size < smallest) faults.push(`${name} has ${size} px numerals`);
        if (boxOf(range).width > boxOf(card).width + 2) faults.push(`${name} spills`);
        if (!inside(boxOf(card))) faults.push(`${name} is off the screen`);
        if (others.some((other) => other !== card && meet(boxOf(other), boxOf(card))))
            faults.push(`${name} is covered`);
    }
    return { faults, cards: cards.length };
}"""


def worst(stage, seats, posts, ten_deep):
    """Everyone has a post ten deep, or else nine deep with all four 1s in the centre."""
    tops = ["R10", "B10", "G10", "Y10", "B9"][:posts]
    targets = dict.fromkeys(["R1", "B1", "Y1"], "new") | dict.fromkeys(RUN, "post1")
    targets["G1"] = "post1" if ten_deep else "new"
    made = [Play(seat, card, "blitz", to) for seat in range(seats) for card, to in targets.items()]
    decks = [" ".join([*tops, *targets])] * seats
    rules = {"posts": posts, "blitz": (20,) * seats, "referee": "players" if ten_deep else "table"}
    return stage.table(*decks, made=[*made, *map(Flip, range(seats))], **rules)


def check(person, size, smallest, name):
    person.page.set_viewport_size({"width": size[0], "height": size[1]})
    person.page.wait_for_function(
        "() => document.querySelector('.tray').offsetWidth === innerWidth"
    )
    if folder := os.environ.get("SCREENSHOTS"):
        person.page.screenshot(path=f"{folder}/{size[0]}x{size[1]}-{name}.png")
    return person.page.evaluate(_FAULTS, smallest)


@pytest.mark.parametrize("ten_deep", [True, False], ids=["ten-deep", "full-centre"])
@pytest.mark.parametrize("posts", [3, 5])
@pytest.mark.parametrize("seats", [2, 4, 8])
def test_every_card_is_readable_at_every_size_and_after_turning(
    stage, person, seats, posts, ten_deep
):
    ann = person(reduced_motion="reduce").come_back(stage.url, worst(stage, seats, posts, ten_deep))

    for size in SIZES:
        found = check(ann, size, 9, f"{seats}-seats-{posts}-posts-{'deep' if ten_deep else 'full'}")
        assert found == {"faults": [], "cards": seats * (posts + 14)}, size


@pytest.mark.parametrize(("seats", "smallest"), [(2, 48), (4, 36), (8, 24)])
def test_a_big_screen_is_readable_across_a_room(stage, person, seats, smallest):
    code = worst(stage, seats, 3, ten_deep=False)
    stage.rival(code, 0)
    television = person((1920, 1080))
    television.page.goto(f"{stage.url}t/{code}")
    television.await_go()

    found = check(television, (1920, 1080), smallest, f"{seats}-seats-watching")

    assert found == {"faults": [], "cards": seats * 17}
    assert television.page.locator(".rival").count() == seats
    assert television.page.locator(".card.centre").first.bounding_box()["height"] > 170
