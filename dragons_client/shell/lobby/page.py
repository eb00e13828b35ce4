"""A game before it begins: seats, options, chat and standings, and Start or Ready."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.net.link import Answer, Ask
from dragons_client.shell.announcements import announced
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.lobby.footer import Footer
from dragons_client.shell.lobby.option_sheet import OptionSheet
from dragons_client.shell.lobby.presets import Presets
from dragons_client.shell.lobby.seating import Seating
from dragons_client.shell.place import Place
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.widgets.hall_page import HallPage, scrolling
from dragons_client.shell.widgets.standings import Standings
from dragons_client.shell.wording import declared, game_title
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Banner, Label, Role, Rule
from shared.games.declaration import Declaration
from shared.games.options import Options
from shared.protocol.messages import Announcement, Error, Lobby
from shared.protocol.requests import (
    Join,
    Request,
    SetOptions,
    SetReady,
    Start,
)


class LobbyPage(HallPage):
    leave_wanted = Signal()

    def __init__(
        self, declaration: Declaration, lobby: Lobby, conversation: Conversation, ask: Ask, place: Place
    ) -> None:
        super().__init__("lobby_page", QSize(1220, 780) if place.solo else QSize(1560, 900), place)
        self._declaration, self._lobby, self._ask, self._solo = declaration, lobby, ask, place.solo
        self._unanswered = 0
        self._start_wanted = False
        self.seating = Seating(self, declaration, lobby, ask, self._change, solo=place.solo)
        self._make_options(declaration)
        self._make_footer()
        self._chat = ChatPanel(conversation, lobby, ask)
        self._standings = Standings(tallest=156)
        self._problem = Banner(name="lobby_problem")
        self._lay_out()
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        hosting = lobby.your_seat == lobby.host
        self.title.setText(lobby.name)
        self._show_subtitle(lobby)
        self.seating.show_lobby(lobby)
        self._options.show_lobby(lobby)
        # A guest has no field to tab to, and scrolls the options themselves.
        self._option_area.setFocusPolicy(Qt.FocusPolicy.NoFocus if hosting else Qt.FocusPolicy.TabFocus)
        self._presets.show_options(lobby.options, editable=hosting)
        changed = " · ".join(declared(option.label) for option in self._options.changed(lobby.options))
        self._changes.setText(self.tr("Changed by the host: {options}").format(options=changed))
        self._changes.setVisible(bool(changed) and not self._solo)
        self._chat.show_lobby(lobby)
        self._standings.show_standings(lobby.standings)
        self._footer.show_lobby(lobby)
        if self.focusProxy() is None and lobby.your_seat is not None:
            self.setFocusProxy(self._footer.start if hosting else self._footer.ready)

    def announce(self, news: Announcement) -> None:
        self._chat.note(announced(news, self._lobby).text)

    def forget_requests(self) -> None:
        """The connection is lost, so none of them will be answered."""
        self._unanswered = 0
        self._start_wanted = False
        self._chat.interrupt()

    def _make_options(self, declaration: Declaration) -> None:
        self._options = OptionSheet(declaration)
        self._options.choice_wanted.connect(
            lambda scenario: self.seating.pick_seat_options(self._lobby.your_seat, scenario)
        )
        self._options.edited.connect(lambda key, value: self._set_options({key: value}))
        self._option_area = scrolling(self._options)
        self._option_area.setAccessibleName(self.tr("Options"))
        self._presets = Presets(declaration)
        self._presets.chosen.connect(self._set_options)
        self._changes = Label("", Role.NOTE, colour=palette.GOLD_LIGHT, size=fonts.SMALL, wrap=True)
        # A guest cannot change the options, but must be able to read them.
        fields = "QSpinBox:disabled, QLineEdit:disabled, QComboBox:disabled"
        self.setStyleSheet(f"{fields} {{ color: {palette.TEXT.name()}; }}")

    def _make_footer(self) -> None:
        footer = self._footer = Footer()
        footer.leave.clicked.connect(self.leave_wanted)
        footer.add.clicked.connect(self.seating.add_companion)
        footer.start.clicked.connect(self._want_start)
        footer.ready.clicked.connect(self._set_ready)
        footer.sit.clicked.connect(lambda: self._change(Join(game_id=self._lobby.game_id)))

    def _lay_out(self) -> None:
        sides = QHBoxLayout()
        sides.setSpacing(8)
        seating = self.seating
        seats = _column(self.tr("Seats"), seating.count, scrolling(seating.seats), seating.watchers)
        if seating.own_choice is not None:
            seats.insertWidget(1, seating.own_choice)
        sides.addLayout(seats, 46)
        sides.addWidget(Rule(vertical=True))
        sides.addLayout(_column(self.tr("Options"), self._presets, self._option_area, self._changes), 43)
        talk = QWidget()
        column = _column(self.tr("Chat"), QWidget(), self._chat, self._standings)
        column.setContentsMargins(0, 0, 0, 0)
        talk.setLayout(column)
        if self._solo:
            talk.setParent(self)
            talk.hide()
        else:
            sides.addWidget(Rule(vertical=True))
            sides.addWidget(talk, 27)
        self.body.addLayout(sides, 1)
        self.body.addWidget(self._problem)
        self.buttons.addWidget(self._footer)

    def _show_subtitle(self, lobby: Lobby) -> None:
        scenarios = self._declaration.scenarios_in(lobby.options)
        # The game's own blurb may name a way to win that a scenario takes away.
        blurbs = [each.blurb for each in scenarios] or [self._declaration.blurb]
        self.subtitle.setText(
            f"{game_title(self._declaration, scenarios)}. {' '.join(map(declared, blurbs))}"
        )

    def _set_ready(self, ready: bool) -> None:
        self._change(SetReady(game_id=self._lobby.game_id, ready=ready))

    def _set_options(self, options: Options) -> None:
        self._change(SetOptions(game_id=self._lobby.game_id, options=dict(options)))

    def _want_start(self) -> None:
        """Start waits for what was just typed, so that no game begins without an option that was refused."""
        self._footer.start.setFocus()
        self._start_wanted = True
        self._start_if_settled()

    def _start_if_settled(self) -> None:
        if not self._start_wanted or self._unanswered:
            return
        self._start_wanted = False
        if self._options.mistake is None:
            self._change(Start(game_id=self._lobby.game_id))
        else:
            self._point_at_mistake()

    def _change(self, request: Request) -> None:
        self._unanswered += 1
        self._ask(request, partial(self._answered, request))

    def _answered(self, request: Request, answer: Answer) -> None:
        self._unanswered -= 1
        keys = list(request.options) if isinstance(request, SetOptions) else []
        before = self._options.mistake
        self._options.answered(keys, refusal_text(answer) if isinstance(answer, Error) else None)
        if isinstance(answer, Error):
            self._start_wanted = False
            self._problem.warn(refusal_text(answer))
            if not self.seating.is_asking:
                self.setFocus()
            self.show_lobby(self._lobby)
            if self._options.mistake != before:
                self._point_at_mistake()
        else:
            self._problem.setVisible(self._options.mistake is not None)
            self._start_if_settled()

    def _point_at_mistake(self) -> None:
        if self._options.mistake is not None:
            field, why = self._options.mistake
            self._problem.warn(why)
            field.setFocus()
            # The banner takes its room first.
            QTimer.singleShot(0, self, lambda: self._option_area.ensureWidgetVisible(field))


def _column(title: str, beside: QWidget, main: QWidget, foot: QWidget) -> QVBoxLayout:
    label = Label(title, Role.HEADING)
    label.setMinimumHeight(36)
    heading = QHBoxLayout()
    heading.setContentsMargins(0, 0, 4, 0)
    heading.addWidget(label, 1)
    heading.addWidget(beside)
    column = QVBoxLayout()
    column.setSpacing(6)
    column.addLayout(heading)
    column.addWidget(main, 1)
    column.addWidget(foot)
    return column
