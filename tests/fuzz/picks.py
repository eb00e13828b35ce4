"""Turns a fuzzer's bytes into choices, so that its small changes are small changes to well-formed data."""

_NUMBERS = (0, 1, 2, 3, 4, 5, 8, 20, 30, 31, 50, 90, 99, 100, 200, 254, 255, 300, 1000, 60_000, 10**6)
_EDGES = (-1, -50, -90, 2**31, 2**53 + 1, 2**63, 2**64 - 1, -(2**63))
_ODDITIES = (None, True, False, "", " ", "{", "{0.a}", "\x1b[2J", "龍" * 70, 0.5, float("nan"), float("inf"))


class Picks:
    def __init__(self, data):
        self._data, self._at = data, 0

    def __bool__(self):
        return self._at < len(self._data)

    def take(self, size):
        self._at += size
        return self._data[self._at - size : self._at]

    def rest(self):
        return self.take(len(self._data))

    def of(self, choices):
        return choices[int.from_bytes(self.take(1 if len(choices) <= 256 else 2)) % len(choices)]

    def value(self, before, known=()):
        """Mostly of the kind of ``before``. ``known`` are values that mean something elsewhere."""
        kind = self.of(range(16))
        if kind == 0:
            return self.of((*_ODDITIES, *_EDGES, [], {}, [before], {"x": before}))
        if kind < 6 and (alike := [each for each in known if type(each) is type(before) or before is None]):
            return self.of(alike)
        if isinstance(before, bool):
            return not before
        if isinstance(before, int) or before is None:
            return self.of(_NUMBERS + _EDGES[:3])
        if isinstance(before, str):
            return self.take(self.of(range(12))).decode(errors="replace")
        if isinstance(before, bytes | list):
            cut = self.of(range(len(before) + 1))
            return before[:cut] + before[self.of(range(len(before) + 1)) :]
        if isinstance(before, dict) and before:
            gone = self.of(list(before))
            return {key: value for key, value in before.items() if key != gone}
        return self.of(_ODDITIES)

    def changed(self, data, known=()):
        """A copy of plain ``data`` with one place changed."""
        if not (isinstance(data, dict | list) and data and self.of(range(12))):
            return self.value(data, known)
        key = self.of(list(data) if isinstance(data, dict) else range(len(data)))
        data = data.copy()
        data[key] = self.changed(data[key], known)
        return data


def leaves(data, path=()):
    """Each plain value in ``data``, with the keys that lead to it."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from leaves(data[key], (*path, key))
    else:
        yield path, data


def words_of(data):
    return [value for _, value in dict.fromkeys((type(value), value) for _, value in leaves(data))]
