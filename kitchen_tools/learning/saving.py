"""Writes a new recipe without ever overwriting one unasked."""

import os
from pathlib import Path

from kitchen_core.cookbook import cookbook_name, recipe_files, user_folder
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe
from kitchen_core.recipe_file import LIMIT_MB, format_recipe


def destination(name: str, output: Path | None, *, force: bool) -> Path:
    """`output`, or the recipe's place in the user's cookbook. Call it before any long work."""
    if output is None:
        stem = "_".join("".join(letter if letter.isalnum() else " " for letter in name.lower()).split())[:60]
        output = user_folder() / f"{stem or 'recipe'}.yaml"
        if existing := recipe_files().get(cookbook_name(output.stem)):
            if not force:
                raise KitchenError(f"the cookbook already has {name!r}; give another name or file, or --force")
            output = existing if existing.parent == user_folder() else output
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise KitchenError(f"{output}: a recipe's file name must end in .yaml")
    return vacant(output, force=force)


def vacant(path: Path, *, force: bool) -> Path:
    if path.is_dir():
        raise KitchenError(f"{path} is a folder; give a file's name")
    if path.exists() and not force:
        raise KitchenError(f"{path} already exists; give another file, or --force to replace it")
    return path


def save_recipe(recipe: Recipe, path: Path, *, force: bool) -> None:
    text = format_recipe(recipe)
    if len(text) > LIMIT_MB * 1_000_000:
        raise KitchenError(f"the recipe would be larger than the limit of {LIMIT_MB} MB")
    save_text(text, path, force=force)


def save_text(text: str, path: Path, *, force: bool) -> None:
    """The file appears whole or not at all, so a full disk cannot damage the one that it replaces."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(vacant(path, force=force))
    finally:
        draft.unlink(missing_ok=True)
