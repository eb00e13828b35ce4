"""Tiny wheels that pip can install."""

from zipfile import ZipFile


def make_wheel(folder, name, version="1.0", tag="py3-none-any", needs=(), python=None, files=()):
    folder.mkdir(parents=True, exist_ok=True)
    wheel, about = folder / f"{name}-{version}-{tag}.whl", f"{name}-{version}.dist-info"
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Requires-Dist: {needed}" for needed in needs]
    lines += [f"Requires-Python: {python}"] if python else []
    with ZipFile(wheel, "w") as archive:
        for path, text in dict(files).items():
            archive.writestr(path, text)
        archive.writestr(f"{about}/METADATA", "\n".join(lines) + "\n")
        archive.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        archive.writestr(f"{about}/RECORD", "")
    return wheel
