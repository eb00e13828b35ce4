from PySide6.QtCore import QLocale

from dragons_client.encyclopedia.pages import entries_page, story_page
from dragons_client.games.skysiege.encyclopedia.contents import Articles
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.setting import Terms
from tests.dragons_server.games.skysiege.builder import world_of


def pages(changes=None, **terms):
    QLocale.setDefault(QLocale("en_US"))
    return {article.key: article for article in Articles(world_of(changes, **terms).setting, 0).all()}


def words(article):
    return " ".join((article.text, *(f"{each.title} {each.text} {each.figures}" for each in article.entries)))


def test_figures_follow_the_rules_of_the_game_in_hand(qapp):
    found = pages({"breeds.rime.health": 777, "weapons.hail.homing": 9, "buildings.mine.purses": 1.5})
    assert "Health 777" in words(found["rime"])
    assert "Seeks" in words(found["rime"])
    assert "150 gold" in words(found["building"])


def test_pages_follow_the_hosts_options(qapp):
    plain, changed = pages(), pages(unlocking=True, towers_consume=True, team_purse=True)
    for key, told in (
        ("mire", "75 gold for the first, and then 25."),
        ("towers", "Snaring tower Mire"),
        ("gold", "shares one purse"),
        ("options", "Towers consume dragons: on"),
    ):
        assert told in words(changed[key])
        assert told not in words(plain[key])
    assert len(plain["options"].entries) == len(Terms.__struct_fields__)


def test_every_page_is_filled_in_and_can_be_painted(qtbot):
    found = pages(towers_consume=True)
    assert set(BREEDS) < set(found)
    for article in found.values():
        assert "{" not in words(article)
        for page in (story_page(article), entries_page(article)):
            qtbot.addWidget(page)
            page.resize(300, 300)
            assert not page.grab().isNull()
