"""Python runs this in every process that a test starts.

A server then deals the same games each time, and spends no quarter of a second on each password.
"""

import gc
import sys
from functools import partial
from importlib.machinery import PathFinder, SourceFileLoader

ASSEMBLY = "dragons_server.process.assembly"


class Seeding(SourceFileLoader):
    """Waits for the import, so that the server loads its modules in the usual order."""

    @classmethod
    def find_spec(cls, name, path, target=None):
        if name != ASSEMBLY:
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module):
        from random import Random

        from argon2 import PasswordHasher, profiles

        super().exec_module(module)
        module.new_seed = partial(Random(1).randbytes, module.SEED_BYTES)
        module.PasswordHasher = partial(PasswordHasher.from_parameters, profiles.CHEAPEST)


sys.meta_path.insert(0, Seeding)
# Most of these processes do little but load modules, which makes no garbage.
gc.set_threshold(20_000)
