"""Saves wikiHow articles as numbered text, imports them, and checks that no quantity or time is lost."""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from unittest.mock import patch

from kitchen_core.recipe_file import read_recipe

# A number in digits or in words, with the word after it.
QUANTITY = re.compile(
    r"(?:[\d¼-¾⅐-⅞]+(?:[./,–-]\d+)*|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|half|dozen)\b)"
    r"(?: ?(?!and\b|then\b)[°º]?[a-z]+)?"
)


def quantities(text: str) -> Counter[str]:
    return Counter(QUANTITY.findall(" ".join(text.lower().split())))


def command(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "kitchen_tools", *map(str, arguments)], capture_output=True, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("taxonomy", type=Path, help="HT-Step's taxonomy.csv")
    articles = defaultdict(list)
    with parser.parse_args().taxonomy.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            articles[row["activity"]].append(f"{row['headline']} {row['paragraph']}".strip())
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, KITCHEN_ASSISTANT_HOME=folder):
        files = [Path(folder, f"{number}.txt") for number in range(len(articles))]
        for file, (title, steps) in zip(files, articles.items(), strict=True):
            lines = (f"{number}. {step}" for number, step in enumerate(steps, start=1))
            file.write_text("\n".join((title, "", *lines)), encoding="utf-8")
        began = time.perf_counter()
        imported = command("recipes", "import", *files)
        seconds = time.perf_counter() - began
        checked = command("recipes", "check", *imported.stdout.splitlines())
        print(imported.stderr + checked.stderr, end="")
        sound = [read_recipe(Path(line.rpartition(": ok")[0])) for line in checked.stdout.splitlines()]
    whole = 0
    for recipe in sound:
        written = sum(map(quantities, articles[recipe.name]), Counter())
        lost = written - sum((quantities(step.say) for step in recipe.steps), Counter())
        whole += not lost
        if lost:
            print(f"{recipe.name}: lost {', '.join(lost)}")
    print(f"{len(articles)} articles, imported in {seconds:.1f} s: {len(sound)} pass the check, {whole} of them whole")


if __name__ == "__main__":
    main()
