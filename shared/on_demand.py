"""A registry whose entries are imported as they are first asked for, so that only what is played loads."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import cache
from typing import TypeVar

from shared.loading import uncollected

T = TypeVar("T")


class OnDemand(MutableMapping[str, T]):
    def __init__(self, loaders: Mapping[str, Callable[[], T]]) -> None:
        self._loaders: dict[str, Callable[[], T]] = {
            name: cache(uncollected()(load)) for name, load in loaders.items()
        }

    def __getitem__(self, name: str) -> T:
        return self._loaders[name]()

    def __setitem__(self, name: str, value: T) -> None:
        self._loaders[name] = lambda: value

    def __delitem__(self, name: str) -> None:
        del self._loaders[name]

    def __contains__(self, name: object) -> bool:
        return name in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)

    def copy(self) -> "OnDemand[T]":
        return OnDemand(self._loaders)

    def load_all(self) -> None:
        for load in self._loaders.values():
            load()
