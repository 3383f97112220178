import threading
from concurrent.futures import ThreadPoolExecutor

from soni.lazy import cached_property


def test_one_object_is_worked_out_while_another_still_is():
    both_inside, calls = threading.Barrier(2, timeout=10), []

    class Message:
        @cached_property
        def reading(self):
            calls.append(both_inside.wait())
            return id(self)

    messages = [Message(), Message()]
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda message: message.reading, messages)) == [*map(id, messages)]
    assert messages[0].reading == id(messages[0])
    assert len(calls) == 2
