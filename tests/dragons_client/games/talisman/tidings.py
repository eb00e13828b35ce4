"""One event of every kind and shape, told to seat 0 of the hand-laid scene."""

from shared.games.talisman import events as e
from shared.scenarios.flagship import events as flagship
from shared.scenarios.flagship.sight import Fall
from shared.scenarios.winter import events as winter
from tests.dragons_client.games.talisman.map.scene import FREE_CITY, HOME, MEADOW

ASSAULT = e.Battle(
    FREE_CITY,
    "Thornby",
    (
        e.Fighter("Skarn", 0, "strong", 80),
        e.Fighter("Cinderwing", 0, "swift", 60),
        e.Fighter("Thornby", 1, None, 50),
        e.Fighter("Morgath", 1, "stealthy", 40),
    ),
    (
        e.Round((e.Blow(0, 2, 20), e.Blow(1, 3, 14), e.Blow(2, 1, 18), e.Blow(3, 1, 12)), (), (1,)),
        e.Round((e.Blow(0, 3, 30), e.Blow(2, 0, 9), e.Blow(3, 0, 11)), (3,), ()),
        e.Round((e.Blow(0, 2, 35), e.Blow(2, 0, 5)), (2,), ()),
    ),
    (0,),
)

EVERY_KIND = [
    e.GameBegan("Highgarth", HOME),
    e.EggHatched("Skarn", HOME, "swift", 110),
    *(e.TreasuryDry(120, eggs) for eggs in (0, 1, 3)),
    *(e.DragonHungry("Skarn", HOME, months) for months in (1, 2)),
    e.DragonDeserted("Skarn", HOME),
    *(e.DragonArrived("Skarn", area) for area in (HOME, MEADOW)),
    e.GoalMoved("Skarn", MEADOW),
    *(e.DragonGrew("Skarn", HOME, stage) for stage in ("adult", "old", "elder")),
    e.DragonFled("Skarn", MEADOW),
    *(e.DragonSlain("Skarn", MEADOW, by) for by in (None, 1)),
    ASSAULT,
    e.AssaultBarred("Sunspire", MEADOW, 12),
    *(e.CityTaken("Thornby", FREE_CITY, seat) for seat in (None, 1)),
    e.CityLost("Thornby", FREE_CITY, 1),
    e.CityRebelled("Thornby", FREE_CITY),
    e.HomeRestless("Highgarth", HOME, 14),
    e.CityFounded("Newby", MEADOW),
    e.PartWoke(0),
    e.Clue("Skarn", MEADOW, "quiet"),
    *(e.Clue("Skarn", MEADOW, "none", radius) for radius in (1, 4)),
    *(e.Clue("Skarn", MEADOW, sign, 4, 1) for sign in ("here", "near", "bearing")),
    e.Clue("Skarn", MEADOW, "bearing", 4, 1, "north_east"),
    e.Rumour("Thornby", MEADOW, 2, 6),
    *(
        e.PartChangedHands(0, seat, how)
        for seat in (0, 1)
        for how in ("found", "picked_up", "seized", "torn_free")
    ),
    e.PartChangedHands(0, None, "dropped"),
    *(e.VaultUsed("Skarn", HOME, 0, stored) for stored in (True, False)),
    *(e.Deadlock(0, 1, months) for months in (0, 1, 6)),
    *(e.TwoPartsHeld(seat, months) for seat in (0, 1) for months in (1, 12)),
    e.SpellLearned("mend", "Mend"),
    *(e.ResearchWasted(gold, mana) for gold, mana in ((40, 0), (0, 3), (40, 3))),
    *(e.SpellWorked("mend", "Mend", target, HOME) for target in ("Skarn", "")),
    e.SpellFizzled("mend", "Mend", "Skarn", None, 5),
    *(e.SpellSuffered("headwind", "Headwind", target, HOME) for target in ("Skarn", "")),
    *(e.PlayerOut(seat, "conquered", 2) for seat in (0, 1)),
    *(e.PlayerOut(seat, cause) for seat in (0, 1) for cause in ("rebellion", "no_dragons")),
    e.PlayerOut(1, "conquered", 0),
    *(kind("Skarn", HOME) for kind in (e.DragonReborn, e.DragonRested, e.DragonTurnedBack, e.QuarryLost)),
    *(e.DragonEnthralled("Skarn", MEADOW, seat, 1 - seat) for seat in (0, 1)),
    *(e.PartDivined(0, MEADOW, bearing) for bearing in (None, "west")),
    e.RealmRead(1, 900, 12, 1, 3, 2, ("Mend", "Veil"), (0,), None),
    *(e.ManaStolen(seat, 9) for seat in (0, 1)),
    e.VisitorCame("keen", 300, 9),
    e.EggBought("keen", 300),
    *(e.GiftGiven(seat, 1 - seat, "gold", 50) for seat in (0, 1)),
    e.GiftGiven(1, 0, "egg", name="keen"),
    e.GiftGiven(1, 0, "city", name="Thornby", area=FREE_CITY),
    *(e.TruceChanged(1, change) for change in ("asked", "began", "notice_given", "notice_received", "ended")),
    flagship.FlagshipNamed(1, "Skarn", HOME),
    flagship.FlagshipLeashed("Skarn", MEADOW),
    *(
        flagship.FlagshipFell(Fall(3, seat, 1, "Skarn", fate, victor, 0 if victor is None else 50))
        for fate in ("destroyed", "captured", "home_lost")
        for seat, victor in ((0, 1), (1, 0), (1, 2))
    ),
    *(
        flagship.FlagshipFell(Fall(3, seat, 1, "Skarn", fate, None, 0))
        for fate in ("destroyed", "given", "deserted", "home_lost")
        for seat in (0, 1)
    ),
    *(flagship.SpoilsGained(1, gains) for gains in ({}, {"cities": 1, "gold": 1200})),
    *(
        flagship.RanksTold(ranks, changed)
        for ranks in ((1, 1, 2), (2, 1, 1), (1, 2, 2))
        for changed in (True, False)
    ),
    winter.WinterForetold(20, 50, 60),
    *(winter.FrostAdvanced(depth, 30) for depth in (1, 2)),
    winter.HearthsFailed(1),
    *(winter.FrostBit(cities, 400, dragons) for cities, dragons in ((0, 1), (1, 0), (2, 3))),
]
