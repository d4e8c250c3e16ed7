"""A client of the web example's socket."""

import json
from itertools import count

DRAW = {"source": "S", "count": 1}
ACE = {"source": "6", "card": "1C", "count": 1, "target": "F"}  # On seed 42.
HOPELESS = {
    "seed": 1,
    "difficulty": "medium",
    "rules": {"build": "same-suit", "draw": 3, "max_redeals": 0, "deck": 48},
}


class SocketClient:
    """`heard` has all that it was sent, and `news` the params of the last notification."""

    def __init__(self, connection):
        self.connection = connection
        self.heard = []
        self.news = None
        self._ids = count(1)

    def send(self, method, **params):
        request = {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": params}
        self.connection.send(json.dumps(request))
        return request["id"]

    def answer(self, request_id):
        while True:
            found = [message for message in self.heard if message.get("id", 0) == request_id]
            if found:
                return found[-1]
            message = json.loads(self.connection.recv(30))
            self.heard.append(message)
            self.news = message.get("params", self.news)

    def call(self, method, **params):
        answer = self.answer(self.send(method, **params))
        assert "result" in answer, answer
        return answer["result"]

    def refused(self, method, **params):
        error = self.answer(self.send(method, **params))["error"]
        return error["data"]["kind"] if "data" in error else error["code"]

    def latest(self):
        self.call("ping")
        return self.news

    @property
    def link(self):
        return self.news["id"]
