"""`soni graph`"""

import argparse

from soni.cli.display import printable
from soni.errors import SoniError
from soni.flows.loader import load_definition
from soni.flows.node import suggest
from soni.workbench.diagrams import draw_flows, draw_turn_graph

HELP = "Draw flows, or the graph that every turn runs through, in Mermaid."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", nargs="?", help="an assistant; without it, the five-node graph")
    parser.add_argument("flows", metavar="FLOW", nargs="*", help="the flows to draw; without any, all of them")
    parser.add_argument("--nodes", action="store_true", help="draw the five-node graph, whatever PATH is")


def run(args: argparse.Namespace) -> int:
    if args.nodes or args.path is None:
        print(draw_turn_graph())
        return 0
    flows = load_definition(args.path, with_actions=False).flows
    if stranger := next((name for name in args.flows if name not in flows), None):
        raise SoniError(f'There is no flow "{stranger}". {suggest(stranger, flows)}')
    print(printable(draw_flows(flows[name] for name in args.flows or flows)))
    return 0
