"""Prints a figure of balance beside its target."""


def show(target, figure, low, high, unit="%"):
    verdict = "holds" if low <= figure <= high else "MISSED"
    print(f"{target:<44}{figure:6.1f}{unit:<2} wanted {low} to {high:<4} {verdict}", flush=True)


def share(endings, counts):
    return 100 * sum(map(counts, endings)) / len(endings)
