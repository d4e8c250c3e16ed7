"""A client of the engine in this process."""

import json

from baraja_solitaire.engine import Engine

from .vectors import ROOT

TYPES = ROOT / "baraja_solitaire" / "engine" / "engine.d.ts"


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


class Client:
    def __init__(self, **new):
        self.engine = Engine()
        self.log = []
        if new:
            self.call("new", **new)

    def send(self, method, **params):
        sent = request(method, **params)
        self.log.append((sent, json.loads(self.engine.handle(json.dumps(sent)))))
        return self.log[-1][1]

    def call(self, method, **params):
        reply = self.send(method, **params)
        assert "result" in reply, reply
        return reply["result"]
