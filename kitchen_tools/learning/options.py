"""The command-line option that names the captioning model."""

from argparse import ArgumentParser

CAPTIONER = "HuggingFaceTB/SmolVLM-256M-Instruct"


def add_captioner_option(parser: ArgumentParser) -> None:
    about = "the SmolVLM model that captions keyframes: a Hugging Face name or a folder (default: %(default)s)"
    parser.add_argument("--captioner", metavar="MODEL", default=CAPTIONER, help=about)
