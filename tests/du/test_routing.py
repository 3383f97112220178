import shutil
from dataclasses import replace
from unittest.mock import patch

import pytest

from soni.du.embedded.encoder import DEFAULT_ENCODER, cache_folder, load_encoder
from soni.du.embedded.routing import Router, ridge
from soni.du.models import Ambiguity, Catalog, Example, FaqInfo, FlowInfo

BAR = 0.75


def flow(name, description, *examples):
    return FlowInfo(name, description, tuple(e if isinstance(e, Example) else Example(e) for e in examples))


def catalog(*flows, faqs=()):
    return Catalog({info.name: info for info in flows}, faqs)


BOOK = flow(
    "book",
    "Book a ferry crossing",
    "I need a ferry ticket",
    "get me on the boat",
    Example("a crossing to Naxos on Monday", ((14, 19, "port"), (23, 29, "date"))),
)
CANCEL = flow("cancel", "Cancel a ferry crossing", "cancel my ferry ticket", "I won't be sailing after all")
LOST = flow("lost", "Report lost luggage", "my suitcase is missing", "I left a bag on board")
MEAL = flow("meal", "Order a meal", "I'd like dinner", "can I order a sandwich")
DOGS = FaqInfo("dogs", ("Can I bring my dog?", "Are pets allowed?"), "On deck only.")
WIFI = FaqInfo("wifi", ("Is there wifi on board?",), "Yes.")
FERRY = catalog(BOOK, CANCEL, LOST, MEAL, faqs=(DOGS, WIFI))
SUBJECTS = ["piano", "bicycle", "laptop", "sofa", "camera", "tent", "boat", "watch", "oven", "guitar"]
WORKSHOP = catalog(
    *(
        flow(f"{verb} {thing}", f"{verb} a {thing}", f"I want to {verb} a {thing}", f"can you {verb} my {thing}")
        for thing in SUBJECTS
        for verb in ("repair", "sell")
    )
)


def asker(of):
    router = Router.fit(of, load_encoder())
    return lambda text, available=None: router.route(load_encoder().encode(text), available)


@pytest.fixture(scope="module")
def ask():
    return asker(FERRY)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    load_encoder()
    monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path))
    return tmp_path / "routers"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("could you book me a ferry to Paros tomorrow", "book"),
        ("please cancel the crossing I booked", "cancel"),
        ("cancle my tiket", "cancel"),
        ("i cant find my lugage 😩", "lost"),
        ("I want to order some lunch", "meal"),
        ("may my cat come along?", "dogs"),
        ("do you have wifi", "wifi"),
    ],
)
def test_new_wording_is_routed_with_confidence(ask, text, name):
    routing = ask(text)
    assert (routing.guesses[0].name, routing.ambiguity, routing.exact) == (name, Ambiguity.CLEAR, False)
    assert routing.guesses[0].probability >= BAR
    assert routing.none + sum(guess.probability for guess in routing.guesses) == pytest.approx(1)
    assert routing.flow and routing.faq


@pytest.mark.parametrize(
    "text", ["Naxos", "Valencia", "at 8 for three", "Monday", "who composed the Moonlight Sonata", "", "\0\ud800", "?!"]
)
def test_answers_and_other_subjects_ask_for_nothing(ask, text):
    assert ask(text).none > 0.5


def test_an_authors_text_is_near_certain_however_it_is_cased(ask):
    routing = ask("GET ME ON THE BOAT!")
    assert routing.exact and routing.flow.name == "book" and routing.flow.probability > 0.97


def test_a_message_that_fits_two_flows_is_ambiguous(ask):
    routing = ask("ferry crossing")
    assert routing.ambiguity == Ambiguity.AMBIGUOUS
    assert {guess.name for guess in routing.guesses[:2]} == {"book", "cancel"}


def test_several_requests_come_in_order_with_their_words(ask):
    text = "book a ferry to Paros, for two, and order me a meal"
    routing = ask(text)
    assert routing.ambiguity == Ambiguity.COMPLEX
    assert [(request.guess.name, text[slice(*request.span)]) for request in routing.requests] == [
        ("book", "book a ferry to Paros, for two"),
        ("meal", "order me a meal"),
    ]


def test_a_request_beside_an_faq_is_clear(ask):
    routing = ask("I'd like to book a ferry. Also, are dogs allowed?")
    assert [request.guess.name for request in routing.requests] == ["book", "dogs"]
    assert routing.ambiguity == Ambiguity.CLEAR


@pytest.mark.parametrize("text", ["book a ferry for me and my wife", "my bag is gone and I can't find it anywhere"])
def test_one_request_with_an_and_stays_one(ask, text):
    assert ask(text).requests == ()


def test_an_unavailable_flow_is_named_unless_an_available_one_fits_as_well(ask):
    assert ask("please cancel my crossing", {"book"}).flow.name == "cancel"
    twins = asker(catalog(BOOK, replace(BOOK, name="book_as_member"), LOST))
    for text in ("I need a ferry ticket", "I'd like to book a ferry to Paros"):
        assert twins(text).ambiguity == Ambiguity.AMBIGUOUS
        best = twins(text, {"book_as_member", "lost"}).flow
        assert best.name == "book_as_member" and best.probability >= BAR


@pytest.mark.parametrize(
    ("of", "text", "name"),
    [
        (catalog(flow("only", "Book a ferry crossing")), "I want to book a ferry", "only"),
        (catalog(flow("order_pizza", ""), LOST), "I'd like to order a pizza", "order_pizza"),
        (catalog(faqs=(DOGS, WIFI)), "are dogs allowed", "dogs"),
        (catalog(flow("hi", "Greet the user", "hello", "hey there"), LOST), "hi there", "hi"),
        (catalog(flow("odd", "\0", "", "👍"), LOST), "I lost my suitcase", "lost"),
    ],
)
def test_the_barest_catalogs_work(of, text, name):
    ask = asker(of)
    best = ask(text).guesses[0]
    assert best.name == name and best.probability >= BAR
    assert ask("how tall is the Eiffel Tower").none > 0.5


def test_an_empty_catalog_routes_nowhere():
    routing = asker(catalog())("book a ferry")
    assert (routing.guesses, routing.none) == ((), 1)


def test_a_catalog_that_is_solved_in_blocks_routes_as_a_whole_one_does(cache):
    with patch.object(ridge, "_BLOCK_ROWS", 12), patch.object(ridge, "_NEIGHBOUR_ROWS", 20):
        ask = asker(WORKSHOP)
    assert [ask(f"I'd like to sell my old {thing}").flow.name for thing in SUBJECTS] == [f"sell {t}" for t in SUBJECTS]


def test_a_second_fit_encodes_nothing_until_the_catalog_changes(cache):
    encoder, text = load_encoder(), "my guitar needs fixing"
    first = asker(WORKSHOP)(text)
    with patch.object(encoder, "encode", side_effect=AssertionError):
        router = Router.fit(WORKSHOP, encoder)
    assert router.route(encoder.encode(text)) == first
    assert asker(catalog(*WORKSHOP.flows.values(), MEAL))("order me lunch").flow.name == "meal"


def test_a_damaged_or_unwritable_cache_changes_no_answer(cache):
    text = "my guitar needs fixing"
    first = asker(WORKSHOP)(text)
    (path,) = cache.iterdir()
    whole = path.read_bytes()
    for damaged in (whole[:1000], whole[:90_000] + bytes(5000) + whole[95_000:]):
        path.write_bytes(damaged)
        assert asker(WORKSHOP)(text) == first
    shutil.rmtree(cache)
    cache.write_text("a file where the folder should be")
    assert asker(WORKSHOP)(text) == first


def test_the_catalog_can_name_another_encoder_by_a_relative_folder(tmp_path, monkeypatch):
    default = load_encoder()
    source = cache_folder() / "models" / DEFAULT_ENCODER.replace("/", "--")
    if not source.is_dir():
        pytest.skip("the default encoder was not downloaded")
    monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path))
    model = shutil.copytree(source, tmp_path / "other") / "onnx/model_quantized.onnx"
    # A doc string makes it another model, with no middle layer, as on the hub.
    model.write_bytes(model.read_bytes() + b"\x32\x01x")
    router = Router.fit(replace(FERRY, encoder="other", folder=tmp_path), default)
    other = load_encoder("other", tmp_path)
    with patch.object(other, "encode", wraps=other.encode) as encode:
        assert router.route(default.encode("I lost my suitcase")).flow.name == "lost"
    encode.assert_called_once_with("I lost my suitcase")
