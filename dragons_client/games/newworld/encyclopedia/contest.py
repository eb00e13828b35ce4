"""Articles on points, war and battle."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.plates import THEIRS, battlefield, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics
from dragons_client.games.newworld.glory.score.activities import how_earned, way_to_win
from dragons_client.games.newworld.glory.words import activity_words
from shared.games.newworld.battle.armies import militia_of
from shared.games.newworld.glory.charter import ACTIVITIES
from shared.games.newworld.land.terrain import Terrain


class ContestTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._points(), self._war(), self._battle()]

    def _points(self) -> Article:
        return Article(
            "points",
            "podium",
            self.tr("Points and winning"),
            scene(Terrain.OCEAN, [unit("ship", arms=THEIRS), unit("ship")]),
            way_to_win(self.view)
            + " "
            + self.tr("Only equal scores tie. Rivals see your total, and nothing of its parts."),
            [
                *(Entry(*activity_words(each)[:2], how_earned(each, self.rules)) for each in ACTIVITIES),
                Entry(
                    "star",
                    self.tr("Your nation"),
                    self.tr("Its bonuses raise these four, and its abilities earn points of their own."),
                ),
                Entry("people", self.tr("Teams"), self.tr("A team wins with its best player.")),
                Entry(
                    "skull",
                    self.tr("Going out"),
                    self.tr(
                        "A nation with no colony, no settler and no soldier is out. The last team left wins."
                    ),
                ),
            ],
        )

    def _war(self) -> Article:
        return Article(
            "war",
            "peace",
            self.tr("War and peace"),
            scene(
                Terrain.GRASS,
                [
                    unit("infantry"),
                    unit("leader"),
                    unit("leader", arms=THEIRS, facing=-1),
                    unit("infantry", arms=THEIRS, facing=-1),
                ],
            ),
            self.tr(
                "All nations begin at peace. War and peace are made on the Nations screen, and take effect "
                "as a turn ends."
            ),
            [
                Entry(
                    "sword",
                    self.tr("Declaring war"),
                    self.tr(
                        "One side’s word is enough. The other is told as the turn ends, so nobody is "
                        "struck without warning."
                    ),
                ),
                Entry(
                    "flag",
                    self.tr("At war"),
                    self.tr("Either side may destroy the other’s units, and take or burn its colonies."),
                ),
                Entry(
                    "peace",
                    self.tr("Making peace"),
                    self.tr(
                        "An offer stands until it is withdrawn. The war ends when both want peace, and "
                        "each keeps what it has taken."
                    ),
                ),
                Entry("people", self.tr("Teams"), self.tr("You cannot make war on your own team.")),
            ],
        )

    def _battle(self) -> Article:
        rules = self.rules.battle
        return Article(
            "battle",
            "sword",
            self.tr("Battle"),
            battlefield(rules),
            self.tr(
                "A battle is fought on a board of three files and four ranks. A side wins by clearing the "
                "board, or by reaching the flag in the middle of the enemy’s home rank. After {rounds} "
                "rounds night falls, and the defender holds the field. You can watch each of your battles "
                "from the log."
            ).format(rounds=rules.most_rounds),
            [
                Entry(
                    "hourglass",
                    self.tr("By hand"),
                    self.tr(
                        "Tick “Fight battles by hand” under the list of units, and you lead your own battles "
                        "as the turn ends, against the host’s battle clock. At zero the computer takes over."
                    ),
                ),
                Entry(
                    "people",
                    self.tr("Drawing up"),
                    self.tr(
                        "A square holds {room} fighters. Those who find no room on the home rank wait in "
                        "reserve."
                    ).format(room=rules.room),
                ),
                Entry(
                    "leader",
                    self.tr("A round"),
                    self.tr(
                        "The attacker goes first. Each fighter may move or strike, and a side has "
                        "{strikes} strikes, with {more} more for each level of its leader."
                    ).format(strikes=rules.attacks, more=rules.attacks_a_leader_level),
                ),
                Entry(
                    "sword",
                    self.tr("A strike"),
                    self.tr("It is several shots, and each that hits takes 1 health."),
                    self.tr(
                        "Striking a square that was struck this round from another adds {aim} to the "
                        "percent chance"
                    ).format(aim=rules.flank),
                ),
                Entry(
                    "shield",
                    self.tr("A colony’s defence"),
                    self.tr(
                        "At least {militia} militia turn out, of the fort’s level, with the soldiers in "
                        "and beside the centre."
                    ).format(militia=militia_of(1, rules)),
                    self.tr(
                        "Each fort level stops {percent}% of hits on the home rank, up to {most}%"
                    ).format(percent=rules.cover_a_fort_level, most=rules.most_cover),
                ),
                Entry(
                    "back",
                    self.tr("Retreat"),
                    self.tr(
                        "It saves whoever still stands, but nobody retreats from home. The unarmed are "
                        "lost with their last soldier."
                    ),
                ),
            ],
        )
