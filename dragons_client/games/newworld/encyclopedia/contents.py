"""All of New World's articles, in order."""

from dragons_client.encyclopedia.article import Article
from dragons_client.games.newworld.encyclopedia.buildings import BuildingTopics
from dragons_client.games.newworld.encyclopedia.colonies import ColonyTopics
from dragons_client.games.newworld.encyclopedia.contest import ContestTopics
from dragons_client.games.newworld.encyclopedia.diplomacy import DiplomacyTopics
from dragons_client.games.newworld.encyclopedia.glory import GloryTopics
from dragons_client.games.newworld.encyclopedia.land import LandTopics
from dragons_client.games.newworld.encyclopedia.missions import MissionTopics
from dragons_client.games.newworld.encyclopedia.trade import TradeTopics
from dragons_client.games.newworld.encyclopedia.units import UnitTopics
from dragons_client.games.newworld.scenarios.articles import ScenarioTopics
from shared.games.newworld.view import View


def articles(view: View) -> list[Article]:
    """The general articles come first, so that all of them are in sight; then each list, with its pages."""
    writers = (
        ScenarioTopics,
        ContestTopics,
        DiplomacyTopics,
        GloryTopics,
        LandTopics,
        UnitTopics,
        MissionTopics,
        ColonyTopics,
        TradeTopics,
        BuildingTopics,
    )
    written = [article for writer in writers for article in writer(view).articles()]
    listing = {article.key.partition("/")[0] for article in written if article.minor}
    return sorted(written, key=lambda article: article.key.partition("/")[0] in listing)
