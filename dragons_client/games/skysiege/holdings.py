"""Who holds what, as a scene shows it."""

from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.events import Razed
from shared.games.skysiege.formulas import cost, roost_for
from shared.games.skysiege.names import SiteKind
from shared.games.skysiege.view import Work


def work_at(scene: Scene, site: int) -> Work | None:
    return next((work for work in scene.moment.works if work.site == site), None)


def standing(scene: Scene, team: int | None, kind: SiteKind) -> list[Work]:
    return scene.moment.standing(scene.setting.sky, team, kind)


def next_roost(scene: Scene) -> int | None:
    """Where the player's next dragon would appear."""
    if (own := scene.moment.own) is None or scene.team is None:
        return None
    roosts = [work.site for work in standing(scene, scene.team, "roost")]
    return roost_for(scene.setting.sky, scene.team, own.next_roost, roosts)


def is_trifle(scene: Scene, razed: Razed) -> bool:
    """A site that was hardly begun, as its bounty shows. In a fight over one, it falls again and again."""
    rules, kind = scene.setting.rules, scene.setting.sky.sites[razed.site].kind
    whole = cost(rules, kind) * rules.gold.building_bounty / 100
    return razed.by is not None and razed.bounty < int(whole / 5)


def ranked(scene: Scene, team: int) -> list[int]:
    """A team's seats, the best score first."""
    records = scene.moment.records
    seats = [seat for seat, record in enumerate(records) if record.team == team]
    return sorted(seats, key=lambda seat: -records[seat].score)


def team_score(scene: Scene, team: int) -> int:
    return sum(record.score for record in scene.moment.records if record.team == team)
