"""The schema of a map file. ``resources/maps/twin-orbits.toml`` explains each key."""

from typing import Annotated

from msgspec import Meta, Struct

from shared.games.skysiege.names import SiteKind, Team

MOST_SITES = 64

Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Site(Struct, frozen=True, omit_defaults=True):
    name: Name
    kind: SiteKind
    orbit: Annotated[int, Meta(ge=1, le=4000)]
    period: Annotated[int, Meta(ge=-3600, le=3600)]
    angle: Annotated[int, Meta(ge=0, le=359)]
    around: str = ""
    """The name of an earlier site, or nothing for the sun."""
    team: Team | None = None
    reserved: bool = False
    relics: bool = False


class SkyMap(Struct, frozen=True, cache_hash=True):
    title: Name
    reach: Annotated[int, Meta(ge=600, le=4500)]
    """From the sun to each edge."""
    sites: Annotated[tuple[Site, ...], Meta(max_length=MOST_SITES)]

    def parent(self, site: int) -> int | None:
        around = self.sites[site].around
        return next((number for number, each in enumerate(self.sites) if each.name == around), None)

    def home(self, team: int) -> int:
        """A team's starting roost: the first that the map gives it."""
        return next(n for n, each in enumerate(self.sites) if each.kind == "roost" and each.team == team)
