"""`soni model`: downloads and lists local language models."""

import argparse

HELP = "Download a local language model, or list them."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    verbs = parser.add_subparsers(dest="verb", required=True)
    get = verbs.add_parser("get", help="download a model, convert it if need be, and print its path")
    get.add_argument("name", help="a name from `soni model list`, or owner/repository/file.gguf on Hugging Face")
    verbs.add_parser("list", help="show the models that can be downloaded by name")


def run(args: argparse.Namespace) -> int:
    from soni.du.llm.library import MODELS, get, stored_path

    if args.verb == "get":
        print(get(args.name))
        return 0
    for name, model in MODELS.items():
        print(f"{name:14}{model.about}{' (downloaded)' if stored_path(name).is_file() else ''}")
    return 0
