"""Works one real client window by mouse and keyboard, as a person would::

    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo") as bo:
        address = ann.host()
        ann.register()
        ann.create("Evening", seats=2, turn_seconds=5)
        bo.connect(address)
        bo.register()
        bo.join("Evening")
        ann.start()
        bo.wait_for_month(1)

Widgets are found by object name among those on show. Every step waits for what it causes.
"""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel, QScrollArea, QWidget
from pytestqt.exceptions import TimeoutError as OutOfPatience

from dragons_client.shell.invocation import Invocation
from dragons_client.shell.window import Window
from dragons_client.shell.wording import level_name
from dragons_client.theme.style import apply_theme

PASSWORD = "open sesame"
PATIENCE_MS = 60_000
LAYOUT_DEPTH = 12

Key = Qt.Key
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier


class Player:
    def __init__(self, qtbot, folder, name, *, size=(1366, 768), **settings):
        """The player's data is in ``folder / name``. A server that they host listens on loopback only."""
        apply_theme(QApplication.instance())
        self.qtbot, self.name = qtbot, name
        self.clicks = 0
        self.data_dir = folder / name
        self.data_dir.mkdir(parents=True, exist_ok=True)
        safe = {"discovery": False, "host_port": 0, "host_bind": "127.0.0.1", "system_name": name}
        self.window = Window(Invocation(data_dir=self.data_dir, **safe | settings))
        qtbot.addWidget(self.window)
        self.window.resize(*size)
        self.window.show()
        qtbot.waitUntil(self.window.windowHandle().isExposed, timeout=PATIENCE_MS)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.window.quit(stop_server=True)
        # The window must outlive the parts that it has just asked to be deleted.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Eyes

    def wait(self, condition, what="a condition"):
        try:
            self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)
        except OutOfPatience as late:
            raise AssertionError(f"{self.name} waited in vain for {what}, and sees: {self.text()}") from late

    def settle(self):
        """Lets the window hear what has arrived, and lay itself out: each round reaches one level higher."""
        for _ in range(LAYOUT_DEPTH):
            QApplication.processEvents()

    def sees(self, name):
        """The widget of that name that is on show, or None."""
        return next((each for each in self.window.findChildren(QWidget, name) if each.isVisible()), None)

    def find(self, name):
        self.wait(lambda: self.sees(name), name)
        return self.sees(name)

    def text(self):
        """Every label on show."""
        return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def wait_for_text(self, text):
        self.wait(lambda: text in self.text(), repr(text))

    def fits(self, name):
        least = self.find(name).minimumSizeHint()
        return least.width() <= self.window.width() and least.height() <= self.window.height()

    def screenshot(self, path):
        assert self.window.grab().save(str(path))

    # Hands

    def click(self, target, at=None, button=Qt.MouseButton.LeftButton, modifier=NO_MODIFIER):
        """Clicks a widget, or the one of that name. The click lands on whatever lies on top there."""
        self.clicks += 1
        QTest.mouseClick(self.window.windowHandle(), button, modifier, self._aim(target, at))

    def double_click(self, target, at=None):
        point = self._aim(target, at)
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, point)

    def drag(self, start, end):
        """Between two points of the window."""
        self._activate()
        handle, left = self.window.windowHandle(), Qt.MouseButton.LeftButton
        QTest.mousePress(handle, left, NO_MODIFIER, start)
        for quarter in range(1, 5):
            QTest.mouseMove(handle, start + (end - start) * quarter / 4)
        QTest.mouseRelease(handle, left, NO_MODIFIER, end)

    def press(self, key, modifier=NO_MODIFIER):
        """Presses a key wherever the focus is."""
        self._activate()
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def fill(self, target, text):
        """Replaces the text of a field."""
        self.click(target)
        self.press(Key.Key_A, CONTROL)
        self.press(Key.Key_Delete)
        for character in str(text):
            # QTest.keyClicks takes ASCII only.
            focus = self.window.focusWidget()
            QTest.sendKeyEvent(QTest.KeyAction.Click, focus, Key.Key_unknown, character, NO_MODIFIER)

    def choose(self, target, text):
        """Picks an entry of a combo box with the arrow keys."""
        box = self._widget(target)
        wanted = box.findText(text)
        assert wanted >= 0, f"{text!r} is not offered"
        self._activate()
        box.setFocus()
        steps = wanted - box.currentIndex()
        for _ in range(abs(steps)):
            self.press(Key.Key_Down if steps > 0 else Key.Key_Up)

    def slide(self, name, value):
        slider = self.find(name)
        self.click(slider, slider.knob_centre(value))

    def _widget(self, target):
        return self.find(target) if isinstance(target, str) else target

    def _aim(self, target, at):
        widget = self._widget(target)
        self.wait(widget.isEnabled, f"{widget.objectName()} to be enabled")
        self._activate()
        QApplication.processEvents()
        for area in self.window.findChildren(QScrollArea):
            if area.widget() is not None and area.widget().isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        return widget.mapTo(
            self.window, widget.rect().center() if at is None else QPoint(int(at.x()), int(at.y()))
        )

    def _activate(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow, "the keyboard")

    # The way into a game

    def host(self):
        """Starts a server, and returns the address at which others reach it. Next: ``register``."""
        self.click("host")
        self.find("login_card")
        return str(self.window.entrance.invitations[0])

    def dial(self, address):
        if not self.sees("address"):
            self.click("join")
        self.fill("address", address)
        self.press(Key.Key_Return)

    def connect(self, address):
        self.dial(address)
        self.find("login_card")

    def servers(self):
        """What Join lists, as ``(name, [a line for each game])``."""
        if not self.sees("join_card"):
            self.click("join")
        rows = self.find("join_card").rows.values()
        return [(row.name.text(), row.accessibleDescription().split("\n")) for row in rows]

    def pick_server(self, name):
        """Waits until Join lists it, and clicks it. Next: ``register``, unless the player is remembered."""
        self.servers()
        rows = self.find("join_card").rows
        self.wait(lambda: any(row.name.text() == name for row in rows.values()), f"the server {name}")
        self.click(next(row for row in rows.values() if row.name.text() == name))

    @property
    def is_offline(self):
        return self.sees("outage") is not None

    def submit_login(self, button, password=PASSWORD, *, remember=False):
        if self.find("remember").isChecked() != remember:
            self.click("remember")
        self.fill("name", self.name)
        self.fill("password", password)
        self.click(button)

    def register(self, password=PASSWORD, *, remember=False):
        self.submit_login("register", password, remember=remember)
        self.find("games_page")

    def log_in(self, password=PASSWORD, *, remember=False):
        self.submit_login("log_in", password, remember=remember)
        self.find("games_page")

    def create(self, name, seats=None, bots=(), game="talisman", **options):
        """Opens a lobby. ``bots`` are levels for the last seats."""
        self.click("new_game")
        self.click(f"game_{game}")
        self.fill("game_name", name)
        self.click("create_game")
        self.find("lobby_page")
        self.set_up(seats, bots, **options)

    def open_first_solo_game(self, game="talisman"):
        self.click("play_solo")
        self.click(f"game_{game}")
        self.click("create_game")
        self.find("lobby_page")

    def set_up(self, seats=None, bots=(), **options):
        if seats is not None:
            self.fill("seat_count", seats)
            self.press(Key.Key_Tab)
            self.wait(lambda: len(self.lobby.seats) == seats, f"{seats} seats")
        for seat, level in enumerate(bots, len(self.lobby.seats) - len(bots)):
            self.set_bot(seat, level)
        for key, value in options.items():
            self.set_option(key, value)

    def set_bot(self, seat, level):
        self.choose(f"seat_{seat}", level_name(level))
        self.wait(lambda: self.lobby.seats[seat].bot == level, f"a {level} bot")

    def set_option(self, key, value):
        field = self.find(f"option_{key}")
        if isinstance(field, QComboBox):
            self.choose(field, field.itemText(field.findData(value)))
        elif not isinstance(field, QCheckBox):
            self.fill(field, value)
            self.press(Key.Key_Tab)
        elif field.isChecked() != value:
            self.click(field)
        self.wait(lambda: self.lobby.options[key] == value, f"{key} to be {value}")

    def join(self, name):
        """Joins, or returns to, the listed game of that name."""
        rows = self.find("games_page").rows

        def row():
            return next((each for each in rows.values() if each.name.text() == name), None)

        self.wait(row, f"the game {name}")
        self.click(row().button)
        self.wait(lambda: self.sees("lobby_page") or self.sees("frame"), "a seat")

    def start(self):
        self.click("start_game")
        self.wait_for_month(1)

    # In a game

    @property
    def lobby(self):
        """The last ``Lobby`` message."""
        return self.window.visit.lobby

    @property
    def frame(self):
        return self.window.visit.sitting.frame

    @property
    def table(self):
        return self.frame.table

    @property
    def month(self):
        """The turn or tick on show, or 0 outside a game."""
        visit = self.window.visit
        return visit.sitting.turn if visit and visit.sitting else 0

    def wait_for_month(self, month):
        self.wait(lambda: self.month >= month, f"month {month}")

    def ready(self):
        self.wait(lambda: not self.sees("freeze"), "the freeze to end")
        self.click("ready")

    def end_month(self, *others):
        """This player and ``others`` press Ready, and all see the next month."""
        month = self.month
        for player in (self, *others):
            player.ready()
        for player in (self, *others):
            player.wait_for_month(month + 1)

    def open_tab(self, key):
        self.click(f"tab_{key}")

    def raise_research_gold(self):
        """The simplest edit of a plan in Talisman. Returns the new budget."""
        self.open_tab("research")
        self.click("research_gold")
        gold = self.table.plan.research.gold
        assert gold > 0
        return gold

    def log(self):
        """The log's lines, newest first."""
        return [line.text for line in self.frame.log.lines]

    def wait_for_log(self, text):
        self.wait(lambda: any(text in line for line in self.log()), f"{text!r} in the log")

    def click_log(self, text):
        """Clicks the newest line that holds ``text``."""
        self.wait_for_log(text)
        view = self.find("log")
        index = view.model().index(next(row for row, line in enumerate(self.log()) if text in line))
        self.wait(lambda: view.visualRect(index).isValid(), "the log to be laid out")
        view.scrollTo(index)
        self.click(view.viewport(), view.visualRect(index).center())

    def leave(self):
        self.click("menu")
        self.click("leave_game")
        self.find("games_page")
