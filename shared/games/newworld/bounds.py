"""The bounded numbers and texts of New World's plans and rule file."""

from typing import Annotated, Literal

from msgspec import Meta

MOST_SEATS = 8
MOST_LEVEL = 4
LONGEST_NAME = 24

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Few = Annotated[int, Meta(ge=0, le=100)]
UpToThirty = Annotated[int, Meta(ge=0, le=30)]
OneToThirty = Annotated[int, Meta(ge=1, le=30)]
Radius = Annotated[int, Meta(ge=0, le=12)]
Level = Annotated[int, Meta(ge=1, le=MOST_LEVEL)]

Id = Annotated[int, Meta(ge=0, lt=2**31)]
Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Coordinate = Annotated[int, Meta(ge=0, le=254)]
Place = tuple[Coordinate, Coordinate]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Kind = Literal["explorer", "settler", "leader", "infantry", "cavalry", "artillery", "ship"]
