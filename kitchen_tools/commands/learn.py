"""Write a recipe from demonstrations: videos, bags, action logs, or folders of them.

From pictures it also writes a review page beside the recipe, with each step's keyframes. The paths are printed.
"""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.learning.options import add_captioner_option
from kitchen_tools.options import Settings, add_options, add_topic_options, chosen_topics

_log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", metavar="SOURCE", type=Path, nargs="+")
    parser.add_argument("--goal", metavar="G", required=True, help="the dish; in a log of several, it picks the meals")
    parser.add_argument("-o", "--output", metavar="R.yaml", type=Path, help="the new file (default: in your cookbook)")
    parser.add_argument("--review", metavar="F.html", type=Path, help="where to write the review page")
    parser.add_argument("--kitchen", metavar="K", help="also teach this kitchen what the steps look like")
    parser.add_argument("--force", action="store_true", help="replace a recipe or page that is already there")
    add_captioner_option(parser)
    add_options(parser, "params-file", "device")
    add_topic_options(parser)


def run(options: Namespace) -> None:
    from kitchen_tools.learning.demonstrations import Demonstrations
    from kitchen_tools.learning.from_meals import recipe_from_meals
    from kitchen_tools.learning.saving import destination, save_recipe, save_text, vacant
    from kitchen_tools.sources.kinds import find_sources, kind_of

    if not (goal := " ".join(options.goal.split())):
        raise KitchenError("--goal needs the dish's name")
    sources = [source for path in options.sources for source in find_sources(path)]
    file = destination(goal, options.output, force=options.force)
    filmed = any(kind_of(source) != "log" for source in sources)
    page = options.review or (file.with_name(f"{file.stem}.review.html") if filmed else None)
    if page and vacant(page, force=options.force).suffix.lower() not in (".html", ".htm"):
        raise KitchenError(f"--review {page}: the name must end in .html")

    reader = Demonstrations(Settings.of(options), captioner=options.captioner, topics=chosen_topics(options))
    demonstrations = reader.read(sources, goal)
    if options.kitchen and not any(one.script or one.meal.actions[0].file for one in demonstrations):
        raise KitchenError("--kitchen needs pictures to teach from: a video, a bag with a camera, or a frame list")
    recipe = recipe_from_meals(goal, [one.meal for one in demonstrations])
    save_recipe(recipe, file, force=options.force)
    _log.info("Learned %d steps from %d meal(s)", len(recipe.steps), len(demonstrations))
    print(file)
    if page:
        from kitchen_tools.learning.review import review_page

        save_text(review_page(recipe, file, demonstrations), page, force=options.force)
        print(page)
    if options.kitchen:
        reader.teach(options.kitchen, demonstrations)
        _log.info("Taught kitchen %r", options.kitchen)
