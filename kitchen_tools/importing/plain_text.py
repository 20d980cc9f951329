"""Recipes as numbered plain text or Markdown."""

import re
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.text_file import read_text
from kitchen_tools.importing.written import Written

LIMIT_MB = 1

_NUMBERED = re.compile(r"(?:step ?\d{1,3}\b ?[.):–—-]?|\(?\d{1,3} ?(?:\.\)|\)|\.(?!\d)|:(?!\d)|[–—-](?= \D)))\s*", re.I)
_BULLET = re.compile(r"[-*+•·▪◦–] ?(?:\[[ xX]\] )?")
_SECTIONS = {
    "ingredients": r"ingredients?(?: list)?|you(?: will|'ll|’ll)? need|what you need|shopping list",
    "steps": r"instructions?|directions?|method|steps|preparation|procedure|how to make it|what to do",
    "other": r"notes?|tips?|nutrition\b.*|equipment|tools|variations?|storage|sources?|comments?|warnings?",
}
_MARKDOWN = [
    (re.compile(r"!\[[^\[\]]*\]\([^()]*\)|<!--[^<>]*-->|^> ?|^(?:[-=*_] ?){3,}$|^```.*"), ""),
    (re.compile(r"\[([^\[\]]*)\]\([^()]*\)"), r"\1"),
    (re.compile(r"\*\*|__|`"), ""),
    (re.compile(r"(?<![\w*])([*_])([^\s*_][^*_]*)\1(?!\w)"), r"\2"),
    (re.compile(r"\\([.()*_#\[\]-])"), r"\1"),
]


def read_plain_text(path: Path) -> Written:
    title, section = "", ""
    lines: dict[str, list[str]] = {name: [] for name in ("", *_SECTIONS)}
    for raw in read_text(path, limit_mb=LIMIT_MB).splitlines():
        line = _unmarked(raw)
        text = line.lstrip("# ")
        if named := _section(text):
            section = named
        elif text and not title and not section and not any(lines[""]) and not _is_item(text):
            title = re.sub(r"(?i)^(?:title|recipe): ", "", text).rstrip(": #")
        elif line.startswith("#") and not _NUMBERED.match(text):
            lines[section].append("")
        else:
            if section == "ingredients" and _starts_steps(text, lines[section]):
                section = "steps"
            lines[section].append(("  " if raw[:1].isspace() and text else "") + text)
    ingredients, instructions = _lists(lines["steps"] if any(lines["steps"]) else lines[""], any(lines["steps"]))
    if not instructions:
        raise KitchenError(f"{path}: no steps found; number them (1. 2. 3.) or put them under a heading 'Method'")
    listed = lines["ingredients"] + [line for line in lines[""] if any(lines["steps"]) and _BULLET.match(line.strip())]
    ingredients += [_bare(line) for line in listed if line and not line.endswith(":")]
    return Written(title=title, ingredients=tuple(ingredients), instructions=tuple(instructions))


def numbered_items(text: str) -> list[str]:
    """The items of a list that is run into one line, "1. Boil. 2. Drain.", or else the line itself."""
    if not _NUMBERED.match(text):
        return [text]
    return [_bare(item) for item in re.split(r"(?<=[.!)]) (?=(?:Step )?\d{1,2}[.):] ?[A-Z])", text)]


def _unmarked(line: str) -> str:
    line = " ".join(line.split())
    for pattern, replacement in _MARKDOWN:
        line = pattern.sub(replacement, line)
    return line.strip()


def _section(text: str) -> str:
    heading = re.sub(r" ?\([^()]*\)$", "", text.rstrip(": #"))
    return next((name for name, pattern in _SECTIONS.items() if re.fullmatch(pattern, heading, re.I)), "")


def _is_item(text: str) -> bool:
    return bool(_NUMBERED.match(text) or _BULLET.match(text))


def _bare(line: str) -> str:
    marker = _NUMBERED.match(line.strip()) or _BULLET.match(line.strip())
    return line.strip()[marker.end() if marker else 0 :].strip()


def _starts_steps(text: str, ingredients: list[str]) -> bool:
    """Whether a numbered list begins here, below the ingredients and with no heading of its own."""
    return bool(_NUMBERED.match(text)) and any(ingredients) and re.findall(r"\d+", text)[0] == "1"


def _lists(lines: list[str], under_heading: bool) -> tuple[list[str], list[str]]:
    """The ingredients above the first step, and the steps with their wrapped lines and paragraphs."""
    numbered = any(_NUMBERED.match(line.strip()) for line in lines)
    marker = _NUMBERED if numbered else _BULLET
    if not numbered and not any(_BULLET.match(line.strip()) for line in lines):
        return [], re.split(r"(?<=[.!])\n|\n\n", "\n".join(lines).strip()) if under_heading else []
    above: list[str] = []
    items: list[str] = []
    for line in filter(None, lines):
        if marker.match(text := line.strip()):
            items += numbered_items(text) if numbered else [_bare(text)]
        elif not items:
            above += [_bare(text)] if _BULLET.match(text) or text[0].isnumeric() else []
        elif not (text.endswith(":") and len(text.split()) < 6):  # "For the sauce:" only heads the next steps.
            new_sentence = _BULLET.match(text) or (text[0].isupper() and len(items[-1]) < 50)
            items[-1] += ("\n" if new_sentence else " ") + (_bare(text) if _BULLET.match(text) else text)
    return above, items
