"""All of Talisman's articles, in order."""

from dragons_client.encyclopedia.article import Article
from dragons_client.games.talisman.encyclopedia.dragons import DragonTopics
from dragons_client.games.talisman.encyclopedia.magic import MagicTopics
from dragons_client.games.talisman.encyclopedia.realm import RealmTopics
from dragons_client.games.talisman.encyclopedia.world import WorldTopics
from dragons_client.games.talisman.scenarios.articles import ScenarioTopics
from shared.games.talisman.view import View


def articles(view: View) -> list[Article]:
    writers = (
        ScenarioTopics(view),
        WorldTopics(view),
        DragonTopics(view),
        RealmTopics(view),
        MagicTopics(view),
    )
    return [article for writer in writers for article in writer.articles()]
