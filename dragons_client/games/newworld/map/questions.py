"""The map's questions: founding, attacking and naming. An answer is judged by the plan as it is by then."""

from msgspec.structs import replace
from PySide6.QtCore import QObject

from dragons_client.games.newworld.battle.attack_dialog import AttackDialog
from dragons_client.games.newworld.battle.forces import attackers
from dragons_client.games.newworld.map.name_dialog import NameDialog
from dragons_client.games.newworld.map.site_figures import SiteFigures
from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.commanding import CommandingScreen
from dragons_client.games.newworld.units.roster import Owned, Roster, Target
from dragons_client.games.newworld.vocabulary import landmark_name, refusal
from shared.games.newworld.battle.checking import AT_PEACE, NO_SOLDIERS
from shared.games.newworld.diplomacy.checking import war_fault
from shared.games.newworld.diplomacy.edits import with_war
from shared.games.newworld.land.edits import with_naming
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.units.unit import Mission, Unit
from shared.grid.geometry import Area


class Questions(QObject):
    def __init__(self, screen: CommandingScreen) -> None:
        super().__init__(screen)
        self._screen = screen

    def found(self, site: Area) -> None:
        screen, roster = self._screen, self._screen.roster
        unit = (commands.founders(roster, screen.units) or screen.units)[0]
        if isinstance(outcome := commands.founding(roster, unit, site), str):
            screen.settle(outcome)
            return

        def done(name: str) -> None:
            if founder := screen.roster.units.get(unit.id):
                self._settle(commands.founding(screen.roster, founder, site, name))

        text = self.tr("{arrival}. The settler becomes the colony's first workers.")
        dialog = NameDialog(
            screen,
            self.tr("Found a colony"),
            text.format(arrival=roster.progress(unit, outcome.units[unit.id])),
            self.tr("Found"),
            done,
            name="found",
            field="colony_name_field",
        )
        dialog.field.setPlaceholderText(self.tr("A name, or leave it to the settlers"))
        dialog.field.setText(unit.orders.name)
        figures = SiteFigures()
        dialog.body.insertWidget(0, figures)
        figures.show_site(roster.view, site)
        dialog.open()

    def name(self, mark: KnownLandmark) -> None:
        screen = self._screen
        dialog = NameDialog(
            screen,
            landmark_name(mark.kind),
            self.tr("You were the first to find it. Its name will stand on every map."),
            self.tr("Name it"),
            lambda name: screen.settle(with_naming(screen.plan, mark.area, name)),
            name="landmark",
            field="landmark_name_field",
        )
        dialog.field.setText(next((each.name for each in screen.plan.namings if each.area == mark.area), ""))
        dialog.open()

    def attack(self, target: Target, wanted: Mission | None) -> None:
        screen, roster = self._screen, self._screen.roster
        outcome = commands.attacking(roster, screen.units, wanted or "destroy", target)
        band = commands.able(roster, screen.units, "destroy")
        if isinstance(outcome, str) and outcome != refusal(AT_PEACE):
            screen.settle(outcome)
        elif isinstance(target, Owned) and (fault := war_fault(roster.view, target.seat)):
            screen.settle(refusal(fault))
        elif not attackers(roster, band, target).fighters:
            screen.settle(refusal(NO_SOLDIERS))
        else:
            dialog = AttackDialog(screen, roster, band, target, wanted)
            dialog.by_hand.clicked.connect(screen.wish_by_hand)
            dialog.decided.connect(lambda answer: self._decide(target, answer))
            dialog.open()

    def _decide(self, target: Target, answer: str) -> None:
        roster, units = self._screen.roster, self._screen.units
        if answer == "go":
            self._settle(commands.sent(roster, units, target.area))
        elif answer == "declare" and isinstance(target, Owned):
            marched = _marched_up(roster, units, target)
            self._settle(marched if isinstance(marched, str) else with_war(marched, target.seat))
        else:
            self._settle(commands.attacking(roster, units, "take" if answer == "take" else "destroy", target))

    def _settle(self, outcome: commands.Outcome) -> None:
        if self._screen.settle(outcome):
            self._screen.choose_group(self._screen.chosen)


def _marched_up(roster: Roster, units: list[Unit], target: Target) -> commands.Outcome:
    """To the square from which each would strike."""
    wishes = []
    for unit in commands.outermost(roster, units):
        legs = roster.legs(unit, commands.orders_for(unit, "destroy", target.area, target.id))
        wait = commands.orders_for(unit, "wait")
        wishes.append((unit, replace(wait, mission="go", goal=legs[-1].area) if legs else wait))
    return commands.ordered(roster, wishes)
