"""Tells bags, videos, action logs and folders of them apart, without opening them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from kitchen_core.errors import KitchenError

Kind = Literal["bag", "video", "log", "folder"]

METADATA = "metadata.yaml"
LABELS = "labels.csv"
_SUFFIXES: dict[Kind, tuple[str, ...]] = {
    "bag": (".mcap", ".db3", ".mcap.zstd", ".db3.zstd", ".bag", ".bag.active"),
    "video": (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".mts", ".ts", ".wmv", ".ogv", ".flv"),
    "log": (".csv", ".tsv"),
}


def kind_of(path: Path) -> Kind:
    if not path.exists():
        raise KitchenError(f"{path}: no such file or folder")
    if path.is_dir():
        return "bag" if _is_bag_folder(path) else "folder"
    if kind := "log" if path.suffix.lower() == ".txt" else _kind_of_file(path):
        return kind
    raise KitchenError(f"{path}: not a bag (a folder, .mcap, .db3, .bag), a video (.mp4, ...) or an action log (.csv)")


def find_sources(path: Path) -> list[Path]:
    """The source at `path` or, in a folder, all those below it in the order of their names."""
    found = list(_below(path)) if kind_of(path) == "folder" else [path]
    if not found:
        raise KitchenError(f"{path}: no bag, video or action log in this folder")
    return found


def bag_files(path: Path) -> list[Path]:
    """A bag's storage files, in the order that they were written."""
    return [file for file in _children(path) if _kind_of_file(file) == "bag"] if path.is_dir() else [path]


def source_name(path: Path) -> str:
    """The name without its format's suffix."""
    name = path.absolute().name
    suffixes = (suffix for known in _SUFFIXES.values() for suffix in known if name.lower().endswith(suffix))
    return name if path.is_dir() else name[: -len(next(suffixes, path.suffix))]


def _below(folder: Path) -> Iterator[Path]:
    for child in _children(folder):
        if child.is_dir() and not _is_bag_folder(child):
            yield from _below(child)
        elif child.is_dir() or _kind_of_file(child):
            yield child


def _children(folder: Path) -> list[Path]:
    def natural(path: Path) -> list[str]:
        return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.name)]

    return sorted((child for child in folder.iterdir() if not child.name.startswith(".")), key=natural)


def _kind_of_file(path: Path) -> Kind | None:
    return next((kind for kind, suffixes in _SUFFIXES.items() if path.name.lower().endswith(suffixes)), None)


def _is_bag_folder(folder: Path) -> bool:
    """A recorder that was killed leaves no metadata, but it names its files after their folder."""
    files = bag_files(folder)
    own = re.compile(rf"{re.escape(folder.resolve().name)}(_\d+)?")
    if not files:
        return False
    named = [own.fullmatch(source_name(file)) for file in files]
    return (folder / METADATA).is_file() or (all(named) and source_name(files[0]).endswith(("_0", folder.name)))
