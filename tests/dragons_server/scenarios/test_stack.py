"""Flagship in a game that shares nothing with Talisman: ships, colonies and rum."""

import msgspec
import pytest

from dragons_server.games.ranking import ranked_outcome
from dragons_server.scenarios.flagship.arena import Holding, Loss, Piece, Port
from dragons_server.scenarios.stack import Arenas, Stack
from shared.dice import Dice
from shared.games.options import checked_options
from shared.scenarios.flagship.declaration import flagship_scenario
from shared.scenarios.flagship.events import SpoilsGained

SEATS = range(3)


class Fleets:
    def __init__(self, **given):
        self.turn, self.dice, self.told, self.lines = 1, Dice.seeded(1), [], []
        self.ships, self.sunk, self.out = {}, {}, {}
        self.colonies = {1: [Port(1, 900, (9, 1)), Port(2, 10, (9, 9)), Port(2, 20, (9, 3))]}
        self.units = dict.fromkeys(range(4), 1)
        self.rum = dict.fromkeys(SEATS, 10)
        self.stack, self.arenas = Stack(), Arenas(flagship=self)
        options = checked_options(flagship_scenario(()).options, given)
        self.stack.begin(options | {"flagship": True}, self.arenas)

    def resolve(self, sunk):
        self.sunk = sunk
        self.stack.step(self.arenas)
        outcome = self.stack.verdict(self.arenas, None)
        self.turn += 1
        return outcome

    def ship(self, seat):
        return self.ships[self.stack.sights(self.arenas, seat, False).flagship.own]

    def living(self):
        return [seat for seat in SEATS if seat not in self.out]

    def home(self, seat):
        return seat, 0

    def tell(self, seat, event):
        self.told.append((seat, event))

    def tell_all(self, event):
        self.tell(None, event)

    def log(self, line):
        self.lines.append(line)

    def team(self, seat):
        return seat

    def ports(self, seat):
        return self.colonies.get(seat, [])

    def launch(self, seat, area, options, disguised):
        ship = Piece(self.dice.below(2**31), "Gull", area)
        return self.ships.setdefault(ship.id, ship)

    def piece(self, piece_id):
        return self.ships[piece_id]

    def loss(self, seat, piece_id):
        return Loss("Gull", "destroyed", self.sunk[seat]) if seat in self.sunk else None

    def has_sighted(self, seat, piece_id):
        return False

    def known_cities(self, seat):
        return [port.area for port in self.ports(seat)]

    def can_stand(self, area):
        return True

    def pull_back(self, piece_id, area):
        self.ships[piece_id] = self.ships[piece_id]._replace(area=area)

    def holdings(self, seat):
        return {"units": [Holding(unit, "Scout") for unit, owner in self.units.items() if owner == seat]}

    def stores(self, seat):
        return {"rum": self.rum[seat]}

    def relics(self, seat):
        return {}

    def dispose(self, seat, kind, holding, heir):
        self.units[holding.id] = heir

    def empty_store(self, seat, kind, heir, amount):
        self.rum[seat] = 0
        if heir is not None:
            self.rum[heir] += amount

    def put_out(self, seat, piece_id, victor):
        self.out[seat] = self.turn

    def is_last_turn(self):
        return False

    def forgo_other_victories(self):
        pass

    def outcome(self, ended_by, teams):
        return ranked_outcome(ended_by, teams, SEATS, [0, 0, 0], [self.out.get(seat) for seat in SEATS])


def test_a_flagship_appears_at_the_most_advanced_then_most_populous_city_or_else_at_home():
    fleets = Fleets()
    assert (fleets.ship(1).area, fleets.ship(2).area) == ((9, 3), (2, 0))


def test_another_game_gets_the_leash_the_spoils_and_the_ranks_by_describing_itself():
    fleets = Fleets(flagship_leash="city", flagship_range=2)
    fleets.pull_back(fleets.ship(0).id, (0, 9))
    assert fleets.resolve(sunk={1: 0}) is None
    assert fleets.ship(0).area == (0, 2)
    assert (0, SpoilsGained(1, {"units": 2, "rum": 5})) in fleets.told
    assert (fleets.rum, list(fleets.units.values()).count(0)) == ({0: 15, 1: 0, 2: 10}, 2)
    outcome = fleets.resolve(sunk={0: None})
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("flagship", [2], [2, 3, 1])


def test_a_state_of_another_version_is_not_read():
    saved = msgspec.to_builtins(Fleets().stack)
    assert msgspec.convert(saved, Stack) == Fleets().stack
    saved["flagship"]["version"] = 2
    with pytest.raises(msgspec.ValidationError, match="version"):
        msgspec.convert(saved, Stack)
