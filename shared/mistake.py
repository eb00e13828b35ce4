"""The one exception for input that a person can mend."""

import sys
from typing import NoReturn

from shared.printable import escaped


class Mistake(Exception):
    """Its text is one line that names the cause, fit to show as it is."""


def exit_with(program: str, cause: str) -> NoReturn:
    print(f"{program}: {escaped(' '.join(cause.splitlines()))}", file=sys.stderr)
    sys.exit(2)
