"""The recipes that can be asked for by name: the files in this folder, and the user's own."""

from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.folders import home
from kitchen_core.recipe import Recipe, key
from kitchen_core.recipe_file import read_recipe

_SUFFIXES = (".yaml", ".yml")


def user_folder() -> Path:
    return home() / "recipes"


def recipe_files() -> dict[str, Path]:
    """Each cookbook name and its file. The user's recipe hides a built-in one of the same name."""
    folders = (Path(__file__).parent, user_folder())
    files = (path for folder in folders for path in sorted(folder.glob("*")) if path.suffix.lower() in _SUFFIXES)
    return {cookbook_name(path.stem): path for path in files}


def cookbook_name(name: str) -> str:
    """`Pasta_Salad`, `pasta-salad` and `pasta salad` are one name."""
    return key(name.replace("_", " ").replace("-", " "))


def find_recipe(name: str) -> Recipe:
    """The recipe with this cookbook name, or in this file."""
    files = recipe_files()
    if cookbook_name(name) in files:
        return read_recipe(files[cookbook_name(name)])
    path = Path(name).expanduser()
    if path.suffix.lower() in _SUFFIXES or path.is_file():
        return read_recipe(path)
    raise KitchenError(f"unknown recipe {name!r}: give a YAML file or one of {', '.join(sorted(files))}")
