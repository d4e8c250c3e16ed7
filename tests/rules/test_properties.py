"""What holds in every position, under all rules."""

import json
import pickle
from itertools import chain, pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from baraja_solitaire import (
    GameState,
    IllegalMoveError,
    Move,
    Pile,
    Suit,
    all_moves,
    fresh_deck,
    hint,
)
from tests.support import plain
from tests.support.positions import EVERY_RULES, any_states

ANY_MOVES = [Move(*parts) for parts in product(Pile, Pile, (1, 2, 3, 13))]


class Play(RuleBasedStateMachine):
    @initialize(state=any_states())
    def start(self, state):
        self.state = state
        self.was_lost = False

    @precondition(lambda self: self.state.legal_moves())
    @rule(data=st.data(), hinted=st.booleans())
    def play_a_legal_move(self, data, hinted):
        old = self.state
        before = self.state.to_dict()
        move = data.draw(st.sampled_from(old.legal_moves()))
        self.state = old.play(str((hinted and hint(old.view())) or move))
        self.was_lost |= old.is_lost
        assert old.to_dict() == before

    @rule(move=st.sampled_from(ANY_MOVES))
    def try_any_move(self, move):
        try:
            self.state.play(move)
            refusal = None
        except IllegalMoveError as error:
            refusal = error.refusal
        assert refusal == self.state.why_not(move)
        assert (refusal is None) == plain.allows(self.state, move)

    @rule()
    def store_and_load(self):
        state = self.state
        assert GameState.from_dict(json.loads(json.dumps(state.to_dict()))) == state
        assert pickle.loads(pickle.dumps(state)) == state

    @invariant()
    def each_card_is_there_once(self):
        state = self.state
        cards = chain(state.stock, state.waste, *state.foundations, *chain(*state.columns))
        assert tuple(sorted(cards)) == fresh_deck(state.rules.deck)

    @invariant()
    def face_up_cards_form_a_run_on_every_face_down_card(self):
        for face_down, face_up in self.state.columns:
            assert face_up or not face_down
            assert all(plain.fits(self.state.rules, card, on) for on, card in pairwise(face_up))

    @invariant()
    def foundations_count_up(self):
        deck = fresh_deck(self.state.rules.deck)
        for suit, pile in zip(Suit, self.state.foundations, strict=True):
            assert list(pile) == [card for card in deck if card.suit is suit][: len(pile)]

    @invariant()
    def a_lost_game_is_never_won(self):
        assert not (self.was_lost and self.state.is_won)


TestPlay = Play.TestCase
TestPlay.settings = settings(stateful_step_count=30)


@given(any_states())
def test_a_move_is_generated_exactly_when_it_is_legal(state):
    legal = state.legal_moves()
    assert legal == tuple(move for move in all_moves(state.rules.deck) if state.is_legal(move))
    for move in (*all_moves(48), *ANY_MOVES):
        assert (move in legal) == plain.allows(state, move) == (state.why_not(move) is None)


def test_every_combination_of_options_plays(sweep):
    for number, rules in enumerate(EVERY_RULES):
        state = GameState.from_seed(number, rules)
        assert state.score == 0
        for turn in range(sweep(2, 30)):
            if moves := state.legal_moves():
                move = moves[turn % len(moves)]
                assert plain.allows(state, move)
                state = state.play(move)
        assert GameState.from_dict(state.to_dict()) == state
