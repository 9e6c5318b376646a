"""Builds what one viewer is shown, from the things that they may see."""

from msgspec import structs

from .. import protocol as wire
from ..rules.position import seen_by, with_own_deck
from . import advice
from .game import Game
from .timing import NEVER

_HIDDEN_IN = ("paused", "waiting")


def personal(state: wire.State, game: Game, you: int | None, delay: int) -> wire.State:
    """`delay` is how long the message will be on its way: countdowns end together everywhere."""
    position = state.position
    # Once a round is scored, seats may change hands, so nobody is sent a deck order.
    if position and game.referee and you is not None:
        position = with_own_deck(position, game.referee.round, you)
    return structs.replace(
        state,
        you=you,
        ack=0 if you is None else game.roster.seats[you].ack,
        position=position,
        ends_in=state.ends_in and max(0, state.ends_in - delay),
        shift_in=state.shift_in and max(0, state.shift_in - delay),
    )


def public(code: str, seq: int, game: Game, now: int) -> wire.State:
    roster, match, referee = game.roster, game.match, game.referee
    lobby = game.phase == "lobby"
    rules = match.rules if match and not lobby else roster.match_rules()
    stalls = referee.stalls if referee else None
    tallies = game.scored
    rounds = [tally.scores for tally in tallies]
    players = match.players[:] if match else []
    round = match.round if match and game.phase not in _HIDDEN_IN else None

    def left(until: int | None) -> int | None:
        return None if until is None or until == NEVER else max(0, until - now)

    return wire.State(
        code=code,
        seq=seq,
        phase=game.phase,
        ends_in=left(game.until),
        shift_in=left(stalls.shift_at) if stalls else None,
        shifts=stalls.shifts if stalls else 0,
        follows=referee.follows if referee else seq,
        you=None,
        ack=0,
        host=roster.host(now, game.timing.drop_at_rest),
        locked=roster.locked,
        lesson=roster.lesson,
        seats=[
            wire.SeatState(
                name=seat.name,
                bot=seat.bot,
                taken=seat.key is not None,
                away=seat.key is not None and seat.viewer is None,
                ready=seat.ready or seat.bot is not None,
                stuck=stalls is not None and index in stalls.votes,
                slow=seat.viewer is not None and seat.round_trip > game.timing.slow,
                blitz=rules.blitz_size(index),
                wins=seat.wins,
            )
            for index, seat in enumerate(roster.seats)
        ],
        rules=rules,
        paused_by=roster.paused_by,
        call=game.call,
        position=seen_by(round, None) if round else None,
        match=game.number,
        players=players,
        rounds=rounds,
        last=tallies[-1] if tallies else None,
        totals=[sum(scores[i] for scores in rounds) for i in range(len(players or roster.seats))],
        winners=game.history[-1].winners if lobby and game.history else [],
        history=game.history,
        earlier=game.earlier,
        even=advice.even_sizes(roster.seats) if lobby else None,
        close_level=advice.close_level(roster.seats) if lobby else None,
    )
