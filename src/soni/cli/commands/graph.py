"""`soni graph`"""

import argparse

from soni.cli.display import printable
from soni.flows.loader import load_definition
from soni.workbench.diagrams import draw_flows, draw_turn_graph
from soni.workbench.selection import flows_named

HELP = "Draw flows, or the graph that every turn runs through, in Mermaid."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", nargs="?", help="an assistant; without it, the five-node graph")
    parser.add_argument("flows", metavar="FLOW", nargs="*", help="the flows to draw; without any, all of them")
    parser.add_argument("--nodes", action="store_true", help="draw the five-node graph, whatever PATH is")


def run(args: argparse.Namespace) -> int:
    if args.nodes or args.path is None:
        print(draw_turn_graph())
        return 0
    print(printable(draw_flows(flows_named(load_definition(args.path, with_actions=False), args.flows))))
    return 0
