"""What players and the host may ask of a table, other than moving a card, and when."""

from .. import protocol as wire
from ..rules.entries import Refused
from .game import AT_REST, Game
from .seats import Seat


def sit(game: Game, own: int | None, viewer: int, key: str | None, command: wire.Sit) -> None:
    roster = game.roster
    if own is not None:
        index = own
        roster.seats[own].name = roster.free_name(command.name, own)
    else:
        if key is None:
            raise Refused("Say hello with a secret to take a seat.")
        if roster.locked:
            raise Refused("The host has locked this table. You can watch.")
        seat = Seat(roster.free_name(command.name, command.seat), key, viewer=viewer)
        index = _take(game, seat, command.seat, command.who)
        if roster.owner is None:
            roster.owner = index
    if game.match and game.phase != "lobby":
        game.match.players[index] = roster.seats[index].name


def _take(game: Game, seat: Seat, bots_seat: int | None, who: str | None) -> int:
    roster = game.roster
    if bots_seat is None:
        if game.phase != "lobby":
            raise Refused("A match is being played. You can watch, and sit at the rematch.")
        return roster.add(seat)
    if roster.at(bots_seat, who).key:
        raise Refused("That seat is someone's already.")
    if game.phase not in AT_REST:
        raise Refused("You can take a bot's seat when this round is over.")
    own_pile = game.phase == "lobby"
    seat.handicap = (
        roster.rules.blitz_size(bots_seat) if own_pile else roster.at(bots_seat).handicap
    )
    roster.seats[bots_seat] = seat
    return bots_seat


def from_player(game: Game, own: int, command: wire.PlayerCommand, now: int) -> None:
    roster = game.roster
    match command:
        case wire.Dutch():
            game.dutch(own, command.follows, now)
        case wire.Stuck():
            game.stuck(own, command.follows, now)
        case wire.Ready():
            roster.seats[own].ready = command.ready and game.phase in AT_REST
        case wire.Pause():
            game.pause(own, now)
        case wire.Resume() if game.phase == "scores":
            game.hurry(now)
        case wire.Resume():
            game.resume(now)
        case wire.StandIn():
            if game.phase == "lobby":
                raise Refused("A bot can hold a seat only during a match.")
            for seat in roster.seats:
                if not seat.plays:
                    seat.bot = roster.fitting_level()
        case wire.Offer():
            roster.seats[own].ticket = command.ticket, now + game.timing.ticket
        case wire.Leave():
            _vacate(game, own, now)


def from_host(game: Game, own: int, command: wire.HostCommand, now: int) -> None:
    roster = game.roster
    if roster.lesson:
        raise Refused("The lesson's table can't be changed.")
    rules = roster.match_rules()
    match command:
        case wire.AddBot():
            _check_lobby(game, "Bots can be added")
            roster.add_bot(command.level)
        case wire.SetLevel():
            seat = roster.at(command.seat, command.who)
            if seat.key:
                raise Refused("Only a bot has a level.")
            if seat.bot != command.level:
                seat.bot = command.level
                seat.played = seat.par = 0
        case wire.Remove():
            if not roster.at(command.seat, command.who).key and game.phase != "lobby":
                raise Refused("A bot can be removed when the match is over.")
            if command.seat == roster.owner:
                _check_owner_gone(game, own, now)
            _vacate(game, command.seat, now)
        case wire.SetRules():
            _check_lobby(game, "The rules can be changed")
            roster.rules = command.rules
            for seat, size in zip(roster.seats, command.rules.blitz or (), strict=False):
                seat.handicap = size
        case wire.Handicap():
            _check_lobby(game, "Blitz piles can be changed")
            roster.at(command.seat, command.who).handicap = command.blitz
        case wire.Lock():
            roster.locked = command.locked
        case wire.HandOver():
            if roster.at(command.seat, command.who).viewer is None:
                raise Refused("Only a person who is here can be the host.")
            _check_owner_gone(game, own, now)
            roster.owner = command.seat
        case wire.EndMatch():
            game.end_match(now)
    if isinstance(command, wire.SetRules | wire.Handicap) and roster.match_rules() != rules:
        for index, seat in enumerate(roster.seats):
            seat.ready &= index == own  # The others were ready for other rules.


def _vacate(game: Game, index: int, now: int) -> None:
    roster = game.roster
    if game.phase == "lobby":
        roster.remove(index)
    else:
        roster.give_to_bot(index)
    if roster.owner is None:  # Nobody is left who could unlock the table or end its match.
        roster.locked = roster.lesson
        if game.phase != "lobby":
            game.end_match(now)


def _check_owner_gone(game: Game, own: int, now: int) -> None:
    owner = game.roster.owner
    if owner is not None and owner != own:
        seat = game.roster.seats[owner]
        if now < seat.left_at + game.timing.host_away:
            raise Refused(f"You are host only while {seat.name} is away. Give them two minutes.")


def _check_lobby(game: Game, what: str) -> None:
    if game.phase != "lobby":
        raise Refused(f"{what} when the match is over.")
