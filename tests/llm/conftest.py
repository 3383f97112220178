import json
import math
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import dspy
import pytest

from soni import Assistant
from soni.du.llm.library import stored_path

FLOWS = """
faq:
  - questions: [When are you open?]
    answer: From nine to five.
flows:
  order_cake:
    description: Order a cake
    examples: [I want to order a cake, can you bake me a birthday cake, I need a chocolate cake for Saturday]
    slots:
      town: {type: city, ask: "Which town shall we deliver to?", description: delivery town}
      portions: {type: integer, min: 2, max: 40, ask: "How many portions?"}
      candles: {type: boolean, ask: "Do you want candles?"}
    steps:
      - collect: town
      - collect: portions
      - collect: candles
      - confirm: "{portions} portions to {town}. Shall I order it?"
      - {action: order, risk: high}
      - say: Ordered.
  track_order:
    description: Track an order
    examples: [where is my order, my delivery is late, has the driver left yet]
    steps:
      - say: It is on its way.
"""
PAYING = """
  pay_bill:
    description: Pay a bill
    examples: [I want to pay my bill, let me settle the invoice]
    slots:
      card: {type: pattern, regex: '\\d{16}', sensitive: true, ask: "What is the card number?"}
      town: {type: city, ask: "In which town is the billing address?"}
    steps:
      - collect: card
      - collect: town
      - confirm: "Pay with {card}?"
      - say: Paid.
  unlock:
    description: Unlock the account
    examples: [unlock my account, I am locked out]
    slots:
      password: {type: text, sensitive: true, ask: "What is the password?"}
    steps:
      - collect: password
      - confirm: Unlock it?
"""


class Provider(ThreadingHTTPServer):
    """A server on loopback, with the APIs of OpenAI and Anthropic, that writes what a test tells it to."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.status, self.hangs, self.released = [], 200, False, threading.Event()
        #: Given a request, the status and the message that refuse it, if any do.
        self.refuses = lambda request: None
        #: How many tokens the model spends before it writes, and the headers of every answer.
        self.thinks, self.headers, self.paths = 0, {}, []
        self.says(message_type="continuation")
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, probability=None, **fields):
        """`probability` is that of the first word of the last field; every other token is certain."""
        self.text, self.probability = json.dumps(fields), probability

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    @property
    def lm(self):
        return dspy.LM("openai/test", api_base=f"{self.url}/v1", api_key="k", model_type="chat")

    @property
    def token_limits(self):
        return [token_limit(request) for request in self.requests]

    @property
    def last_turn(self):
        return json.loads(self.requests[-1]["messages"][-1]["content"])

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


def token_limit(request):
    return request.get("max_tokens") or request.get("max_completion_tokens") or request.get("max_output_tokens")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        provider = self.server
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        provider.requests.append(request)
        provider.paths.append(self.path)
        if provider.hangs:
            provider.released.wait(20)
            return
        status, message = provider.refuses(request) or (provider.status, f"refused {request}")
        answer = self.answer(request)
        status = status if answer else 404
        body = json.dumps({"id": "1", "model": "test", **answer} if status == 200 else {"error": {"message": message}})
        self.send_response(status)
        for header in {"content-type": "application/json", "content-length": len(body), **provider.headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode())

    def answer(self, request):
        provider, route = self.server, self.path.partition("/v1/")[2]
        cut = provider.thinks > (token_limit(request) or math.inf)
        text = "" if cut else provider.text(request) if callable(provider.text) else provider.text
        if route == "messages":
            return {"role": "assistant", "content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}
        if route == "responses":
            if cut:
                return {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}, "output": []}
            message = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
            return {"status": "completed", "output": [message]}
        choice = {"finish_reason": "length" if cut else "stop", "message": {"role": "assistant", "content": text}}
        if provider.probability and text:
            tokens = [{"token": token, "logprob": 0.0} for token in re.findall(r"\w+|\W+", text)]
            tokens[-2]["logprob"] = math.log(provider.probability)
            choice["logprobs"] = {"content": tokens}
        return {"choices": [{"index": 0, **choice}]} if route == "chat/completions" else None

    def log_message(self, *args):
        pass


@pytest.fixture
def provider():
    server = Provider()
    yield server
    server.stop()


@pytest.fixture
def larger():
    server = Provider()
    yield server
    server.stop()


@pytest.fixture
def orders():
    return []


@pytest.fixture
def bakery(tmp_path):
    """Writes the assistant's folder."""

    def write(paying=False, **settings):
        text = f"settings: {json.dumps(settings)}{FLOWS}{PAYING if paying else ''}"
        (tmp_path / "flows.yaml").write_text(text)
        return tmp_path

    return write


@pytest.fixture
def load(bakery, orders):
    def order(town, portions):
        orders.append((town, portions))

    return lambda lm, /, **settings: Assistant.load(bakery(**settings), actions={"order": order}, lm=lm)


@pytest.fixture(scope="session")
def missing():
    return pytest.fail if os.environ.get("SONI_REQUIRE_MODELS") else pytest.skip


@pytest.fixture(scope="session")
def gguf(missing):
    path = stored_path("smollm2-135m")
    if not (find_spec("llama_cpp") and path.is_file()):
        missing('needs the extra "llama" and `soni model get smollm2-135m`')
    return path
