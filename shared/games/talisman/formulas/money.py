"""How a month's bills are met, or not."""

from shared.games.talisman.view import Ledger


def settled(
    opening: int, taxes: int, food: int, heat: int, investment: int, research: int, dealings: int = 0
) -> Ledger:
    """What is paid. When gold is short the fires go out, food comes first, and the rest is cut back."""
    purse, bills = opening + dealings + taxes, food + heat + investment + research
    if bills <= purse:
        return Ledger(opening, taxes, food, heat, investment, research, dealings=dealings)
    fed = min(food, purse)
    asked = investment + research
    spare = min(asked, purse - fed)
    invested = investment * spare // asked if asked else 0
    return Ledger(opening, taxes, fed, 0, invested, spare - invested, bills - fed - spare, dealings)
