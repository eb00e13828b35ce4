"""``python -m tests.end_to_end.screenshots FOLDER``: every screen of a real window, in a real game.

A ``hard`` bot gives the player's orders. ``QT_SCALE_FACTOR=2`` gives the pictures at 200%.
``--game scenarios`` is Talisman with Flagship and Long Winter, and ``landing`` is New World's lesson.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import msgspec
from PySide6.QtWidgets import QApplication

from dragons_client.shell.settings.language import install_language
from dragons_server.bots.registry import new_bot
from shared.dice import Dice
from shared.games.skysiege.commands import Steer
from shared.games.skysiege.view import SentView, View
from shared.grid.geometry import distance
from shared.protocol.messages import LiveState
from tests.dragons_client.games.skysiege.aloft import Reins
from tests.end_to_end.games.throne.commander import Commander
from tests.end_to_end.player import CONTROL, Key, Player
from tests.end_to_end.playing.pupil import begin, obey
from tests.end_to_end.playing.tour import SHEETS
from tests.end_to_end.remote_player import Hands

MONTHS = 22
WINTER_MONTHS = 60
TURNS = 70
TICKS = 240
SIEGE_TICKS = 5400
PAINTING_SECONDS = 3


def way_in(player):
    yield "start"
    player.click("settings")
    yield "settings"
    player.press(Key.Key_Escape)
    player.click("join")
    yield "join"
    player.press(Key.Key_Escape)
    player.host()
    yield "login"
    player.register()
    player.click("new_game")
    yield "new-game"
    player.press(Key.Key_Escape)
    player.create("Friday night", seats=6, turn_seconds=900, month_limit=MONTHS + 1, safe_months=MONTHS + 1)
    yield "lobby"
    player.start()
    yield "how-to-play"
    player.click("how_to_play_close")


def play(player, bot, months):
    for _ in range(months):
        player.table.map.plan_edited.emit(bot.plan(player.table.view))
        player.end_month()


def mid_game(player):
    table, view = player.table, player.table.view
    for tab in table.tabs():
        player.open_tab(tab.key)
        yield tab.key
    table.map.area_wanted.emit(view.home)
    yield "area"
    rivals = [city for city in view.known_cities if view.is_hostile(city.seat)]
    goal = min(rivals, key=lambda city: distance(city.area, view.dragons[0].area)).area
    table.map.quest_wanted.emit([view.dragons[0].id], goal)
    yield "quest"
    player.press(Key.Key_Escape)
    player.press(Key.Key_N)
    yield "dragon"
    table.map.quest_wanted.emit([view.dragons[0].id], None)
    yield "cave"
    for place, keys in SHEETS.items():
        player.open_tab("map")
        player.press(*keys)
        yield place.removeprefix("the ")
        player.press(Key.Key_Escape)
    if line := battle_in_log(player):
        line.follow()
        yield "battle"
    player.open_tab("map")


def battle_in_log(player):
    return next((line for line in player.frame.log.lines if line.icon == "sword" and line.follow), None)


def afterwards(player):
    yield "ending"
    for page in ("charts", "replay"):
        player.click(f"ending_{page}")
        yield page
        player.press(Key.Key_Escape)


def talisman(player):
    bot = new_bot("talisman", "hard", Dice.seeded())
    yield from way_in(player)
    play(player, bot, MONTHS)
    player.table.map.plan_edited.emit(bot.plan(player.table.view))
    yield from mid_game(player)
    play(player, bot, 1 if not player.lobby.outcome else 0)
    yield from afterwards(player)


def scenarios(player):
    bot = new_bot("talisman", "hard", Dice.seeded())
    player.host()
    player.register()
    player.create("A hard winter", seats=6, turn_seconds=0, safe_months=0)
    player.set_up(flagship=True, winter=True, winter_months=WINTER_MONTHS)
    yield "lobby"
    player.start()
    yield "how-to-play"
    player.click("how_to_play_close")
    yield "briefing"
    player.click("briefing_close")
    player.click("choose_flagship")
    yield "map-first"
    table, pictured = player.table, set()
    while not (player.lobby.outcome or table.view.is_out):
        if player.sees("flagship_alarm") and "alarm" not in pictured:
            pictured.add("alarm")
            yield "map-alarm"
        if table.view.month == WINTER_MONTHS // 2:
            yield from mid_game(player)
            player.click("open_ranks")
            yield "ranks"
            player.press(Key.Key_Escape)
        play(player, bot, 1)
    if not player.lobby.outcome:
        yield "fallen"
        return
    yield from afterwards(player)
    player.press(Key.Key_K, CONTROL)
    yield "ranks-last"


def command(player, bot, until):
    while not (until() or player.lobby.outcome):
        seen = player.view
        if player.is_running and not seen.players[seen.seat].out and (order := bot.act(seen)):
            player.table.commanded.emit(order, lambda _: None)
        player.wait(lambda seen=seen: player.view.tick != seen.tick or player.lobby.outcome)


def throne(player):
    bot = new_bot("throne", "hard", Dice.seeded())
    player.host()
    player.register()
    player.create("While we wait", seats=4, bots=["easy"] * 3, game="throne", pace=500, minute_limit=1)
    yield "lobby"
    player.start()
    player.take_the_field()
    yield "start"
    command(player, bot, until=lambda: player.month > TICKS)
    yield "board"
    player.press(Key.Key_F7)
    yield "paused"
    for name, key in (("encyclopedia", Key.Key_F12), ("chat", Key.Key_F8), ("keys", Key.Key_Question)):
        player.press(key)
        yield name
        player.press(Key.Key_Escape)
    player.press(Key.Key_F7)
    command(player, bot, until=lambda: False)
    yield from afterwards(player)
    player.leave()
    yield "games"


class Flyer(Player):
    """A bot holds its keys and its mouse."""

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.bot = self.reins = None
        self.window.entrance.news.connect(self._fly)

    def _fly(self, news):
        if self.bot and isinstance(news, LiveState) and not self.lobby.outcome:
            moment = msgspec.json.decode(news.view, type=SentView).moment
            order = self.bot.act(View(moment, self.table.scene.setting))
            if isinstance(order, Steer):
                self.reins.hold(order)
            elif order:
                self.table.commanded.emit(order, lambda _: None)

    def wait_for_news(self):
        self.wait(lambda tick=self.month: self.month > tick or self.lobby.outcome)

    def is_in_a_brawl(self):
        scene = self.table.scene
        near = [each for each in scene.dragons if scene.own and abs(each.place - scene.own.place) < 420]
        return len(near) >= 4 and len({each.team for each in near}) == 2 and len(scene.shots) >= 6


def skysiege(player):
    player.host()
    player.register()
    player.create("Dusk raid", seats=16, game="skysiege")
    player.set_up(bots=["normal"] * 15, minute_limit=4)
    yield "lobby"
    player.start()
    player.wait(lambda: player.window.visit.sitting.running)
    yield "breeds"
    player.wait(lambda: player.table.scene.own)
    yield "start"
    player.bot, player.reins = new_bot("skysiege", "hard", Dice.seeded()), Reins(player.table)
    soonest = 0
    while player.month < SIEGE_TICKS and not player.lobby.outcome:
        player.wait_for_news()
        if player.month > soonest and player.is_in_a_brawl():
            soonest = player.month + 40
            yield f"brawl-{player.month:04}"
    for name in ("scores", "help"):
        player.click(f"open_{name}")
        yield name
    player.click("how_to_play_more")
    yield "encyclopedia"
    player.press(Key.Key_Escape)
    while not player.lobby.outcome:
        player.wait_for_news()
    yield from afterwards(player)


def newworld(player):
    bot = new_bot("newworld", "hard", Dice.seeded())
    player.host()
    player.register()
    player.create(
        "Westward", seats=4, bots=["hard"] * 3, game="newworld", turn_seconds=0, last_turn=TURNS + 1
    )
    player.set_up(tribe_temper="hostile")
    player.click("choose_nation")
    player.click("nation_custom")
    player.click("ability_builder")
    yield "nation-builder"
    player.click("all_nations")
    player.click("nation_aldermark")
    yield "nation-picker"
    player.click("close_nation_picker")
    yield "lobby"
    player.start()
    yield "how-to-play"
    player.click("how_to_play_close")
    yield "map-first"
    table, has_seen_battle = player.table, False
    while player.month <= TURNS and not player.lobby.outcome:
        play(player, bot, 1)
        if not has_seen_battle and (line := battle_in_log(player)):
            line.follow()
            # A declaration of war wears a sword too.
            if has_seen_battle := bool(player.sees("battle_viewer")):
                yield "battle"
                player.press(Key.Key_Escape)
    if not player.lobby.outcome:
        table.map.plan_edited.emit(bot.plan(table.view))
        yield from colonial_life(player)
        play(player, bot, 1)
    yield from afterwards(player)


def colonial_life(player):
    table = player.table
    colony = max(table.view.colonies, key=lambda each: len(each.buildings))
    table.map.choose(None)
    table.map.centre_on(colony.area)
    for tab in table.tabs():
        player.open_tab(tab.key)
        yield tab.key
    player.open_tab("nations")
    player.press(Key.Key_End)
    yield "nations-mother-country"
    table.colony.trade_wanted.emit(colony.id)
    yield "trade-direct"
    player.press(Key.Key_End)
    yield "trade-last-partner"
    for page in ("market", "tolls"):
        player.click(f"trade_page_{page}")
        yield f"trade-{page}"
    table.map.colony_wanted.emit(colony.id)
    yield "colony"
    player.click("build_mill")
    yield "colony-building"
    marching = max(table.map.roster.inside(None), key=lambda unit: len(table.map.roster.legs(unit)))
    table.colony.unit_wanted.emit(marching.id)
    yield "map-unit"
    for place in ("the log", "the encyclopedia", "the report", "the warnings", "the keys"):
        player.press(*SHEETS[place])
        yield place.removeprefix("the ")
        player.press(Key.Key_Escape)


def lesson(player):
    player.click("learn")
    yield "lessons"
    player.press(Key.Key_Escape)
    coach, told = begin(player, "newworld"), []
    while not player.lobby.outcome:
        coach.look()
        if (deed := (coach.syllabus.step.key, coach.hint.control)) not in told:
            told.append(deed)
            yield "{:02}-{}-{}".format(len(told), *deed)
        obey(player, coach)
    yield from afterwards(player)


TOURS = {
    "talisman": (Player, talisman),
    "throne": (Commander, throne),
    "skysiege": (Flyer, skysiege),
    "scenarios": (Player, scenarios),
    "newworld": (Player, newworld),
    "landing": (Player, lesson),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=TOURS, default="talisman")
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--language", default="en")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    application = QApplication(["dragons", "-platform", os.environ.get("QT_QPA_PLATFORM", "offscreen")])
    install_language(application, asked.language)
    size = tuple(map(int, asked.size.split("x")))
    kind, screens = TOURS[asked.game]
    with tempfile.TemporaryDirectory() as data, kind(Hands(), Path(data), "Ann", size=size) as player:
        for name in screens(player):
            shows_land = name.startswith(("map", "area", "colony", "trade", "quest", "replay"))
            until = time.monotonic() + (PAINTING_SECONDS if shows_land else 0.4)
            player.wait(lambda until=until, name=name: time.monotonic() > until or name.startswith("brawl"))
            player.screenshot(asked.folder / f"{name}.png")


if __name__ == "__main__":
    main()
