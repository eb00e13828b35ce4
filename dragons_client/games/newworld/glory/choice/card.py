"""The player's nation, in the lobby."""

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QGridLayout

from dragons_client.encyclopedia.pages import Plate
from dragons_client.games.interface import SeatChoice
from dragons_client.games.newworld.glory.choice.picker import NationPicker
from dragons_client.games.newworld.glory.portrait import portrait
from dragons_client.games.newworld.glory.words import abilities_listed, bonuses_listed, nation_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.glory.choice import NATION, chosen_charter, is_allowed, price_of
from shared.games.newworld.glory.rules import GloryRules
from shared.games.options import seat_value
from shared.mistake import Mistake
from shared.protocol.messages import Lobby


class NationCard(SeatChoice):
    _lobby: Lobby

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("nation_card")
        self.setAccessibleName(self.tr("Your nation"))
        self._seat: int | None = None
        self._charter: Charter | None = None
        self._picker: NationPicker | None = None
        self._picking_for = 0
        self._was_dropped = self._is_stale = self._overlooked = False
        self._name = ElidingLabel("", Role.SUBHEADING, colour=palette.GOLD_LIGHT)
        self._name.setObjectName("own_nation")
        self._abilities = ElidingLabel("", size=fonts.LABEL)
        self._bonuses = ElidingLabel("", Role.DIM, size=fonts.SMALL)
        self._notice = Label("", Role.WARNING, size=fonts.SMALL, wrap=True)
        self._notice.setObjectName("nation_notice")
        choose = Button(self.tr("Choose…"), name="choose_nation", primary=True)
        set_tooltip(choose, self.tr("Pick a nation, or build your own. It decides what earns you points."))
        choose.clicked.connect(lambda: self.choose_for(self._seat or 0))
        plate = Plate(self._paint_portrait)
        plate.setFixedSize(116, 76)
        grid = QGridLayout(self)
        grid.setContentsMargins(7, 7, 9, 7)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.addWidget(plate, 0, 0, 3, 1)
        grid.addWidget(self._name, 0, 1)
        grid.addWidget(choose, 0, 2)
        grid.addWidget(self._abilities, 1, 1, 1, 2)
        grid.addWidget(self._bonuses, 2, 1, 1, 2)
        grid.addWidget(self._notice, 3, 0, 1, 3)
        grid.setColumnStretch(1, 1)

    def show_lobby(self, lobby: Lobby, *, overlooked: bool) -> None:
        seat = lobby.your_seat if lobby.catalogue else None
        if seat != self._seat:
            self._seat, self._charter, self._was_dropped = seat, None, False
            self._close_picker()
        self.setVisible(seat is not None)
        if seat is None:
            return
        if self._picker is not None and _sitter(lobby, self._picking_for) != _sitter(
            self._lobby, self._picking_for
        ):
            self._close_picker()
        self._lobby, self._overlooked, self._player = lobby, overlooked, lobby.seats[seat].name
        self._rules, self._arms = msgspec.convert(lobby.catalogue, GloryRules), _arms_of(lobby, seat)
        before, choice = self._charter, self._choice_of(seat)
        self._charter, self._is_stale = (
            chosen_charter(choice or "", self._rules, lobby.options),
            choice is None,
        )
        ruled_out = before is not None and not is_allowed(before, lobby.options)
        self._was_dropped = self._charter is None and (self._was_dropped or ruled_out)
        if self._picker is not None:
            self._picker.show_options(lobby.options)
        self._show()

    def choose_for(self, seat: int) -> None:
        lobby, self._picking_for = self._lobby, seat
        absent = "" if seat == self._seat else lobby.seats[seat].name
        picker = self._picker = NationPicker(
            self, self._rules, _arms_of(lobby, seat), lobby.options, self._choice_of(seat) or "", absent
        )
        picker.chosen.connect(lambda choice: self.chosen.emit(seat, {NATION: choice}))
        picker.closed.connect(self._forget_picker)
        picker.open()

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.isVisible():
            self._close_picker()

    def _choice_of(self, seat: int) -> str | None:
        """None if the server has been started again, under rules that do not allow it."""
        lobby = self._lobby
        choice = str(seat_value(lobby.options | lobby.seat_options, NATION, seat))
        try:
            chosen_charter(choice, self._rules, lobby.options)
        except Mistake:
            return None
        return choice

    def _show(self) -> None:
        charter = self._charter
        self._name.setText(nation_name(charter) if charter else self.tr("Your nation"))
        self._abilities.setText(abilities_listed(charter) if charter else self.tr("Left to the dice"))
        self._bonuses.setText(
            bonuses_listed(charter) if charter else self.tr("It decides what earns you points.")
        )
        if self._overlooked:
            self._veil()
        self._notice.setText(self._notice_text())
        self._notice.setVisible(bool(self._notice.text()))
        self.update()

    def _veil(self) -> None:
        self._name.setText(self.tr("The nation of {name}").format(name=self._player))
        if self._charter:
            self._abilities.setText(self.tr("Chosen, and kept secret"))
        self._bonuses.setText(self.tr("Switch to each player in turn, while the others look away."))

    def _notice_text(self) -> str:
        if self._is_stale:
            return self.tr("Choose again: the server’s rules no longer allow your nation.")
        if self._was_dropped and self._overlooked:
            return self.tr("Choose again: the options no longer allow your nation.")
        if self._was_dropped:
            return self.tr("Choose again: your Gambler needed both a last turn and a winning score.")
        custom = self._rules.custom
        if (
            self._charter
            and not self._overlooked
            and not self._charter.name
            and (left := custom.budget - price_of(self._charter, custom))
        ):
            return self.tr("You still have {left} of {budget} to spend.").format(
                left=left, budget=custom.budget
            )
        return ""

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        portrait(None if self._overlooked else self._charter, self._arms)(painter, box)

    def _close_picker(self) -> None:
        if self._picker is not None:
            self._picker.finish()

    def _forget_picker(self) -> None:
        self._picker = None


def _arms_of(lobby: Lobby, seat: int) -> Arms:
    return Arms(lobby.seats[seat].colour, lobby.seats[seat].emblem)


def _sitter(lobby: Lobby, seat: int) -> str | None:
    return lobby.seats[seat].name if seat < len(lobby.seats) else None
