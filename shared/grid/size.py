"""How large a map may be. Apart from ``geometry``, which loads numpy."""

from typing import Annotated

from msgspec import Meta

Side = Annotated[int, Meta(ge=1, le=255)]
"""A width or height. Unbounded, one in an imported world could fill the memory."""
