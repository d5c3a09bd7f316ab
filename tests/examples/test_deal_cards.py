import pygame
import pytest
from deal_cards import BACK, DECK, FELT, PAPER, Table, main

SEATS = [(100, 300), (210, 285), (320, 280), (430, 285), (540, 300)]


def play(table, ms, frame_ms=20):
    for _ in range(ms // frame_ms):
        table.run_frame(frame_ms / 1000)


def press(table, key):
    table.handle(pygame.Event(pygame.KEYDOWN, key=key))


def click(table, pos):
    table.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=pos))


def sides(table):
    """What is drawn at each seat, above where the rank would be."""
    names = {tuple(pygame.Color(c)): c for c in (BACK, FELT, PAPER)}
    colours = [table.screen.get_at((x, y - 40)) for x, y in SEATS]
    return [min(names.items(), key=lambda n: abs(n[0][1] - c.g))[1] for c in colours]


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("frame_ms", [10, 55])
def test_each_card_turns_over_as_it_lands_at_any_frame_rate(table, frame_ms):
    play(table, 550, frame_ms)
    # The first landed at 400 ms, and is half-way through its turn. The last left at 480 ms.
    assert table.cards[0].turn == pytest.approx(0.5)
    assert [card.is_face_up for card in table.cards] == [True, True, False, False, False]
    play(table, 660, frame_ms)
    assert [tuple(card.pos) for card in table.cards] == SEATS
    assert (sides(table), table.moves.is_active) == ([PAPER] * 5, False)


def test_space_skips_the_deal(table):
    play(table, 20)
    assert sides(table) == [FELT] * 5
    press(table, pygame.K_SPACE)
    play(table, 20)
    assert sides(table) == [PAPER] * 5


def test_a_click_turns_a_card_over_but_not_during_the_deal(table):
    play(table, 800)
    click(table, SEATS[0])
    play(table, 400)
    click(table, SEATS[1])
    play(table, 300)
    assert sides(table) == [PAPER, BACK, PAPER, PAPER, PAPER]


def test_the_cards_return_to_the_deck_and_are_dealt_again(table):
    play(table, 1200)
    press(table, pygame.K_d)
    play(table, 400)
    assert all(card.pos.distance_to(DECK) < 20 for card in table.cards)
    play(table, 3000)
    assert sides(table) == [PAPER] * 5


def test_with_reduced_motion_a_card_is_in_the_deck_or_in_its_seat(table):
    press(table, pygame.K_m)
    play(table, 140)
    assert [tuple(card.pos) for card in table.cards] == [*SEATS[:2], DECK, DECK, DECK]


def test_closing_the_window_ends_the_program(table):
    pygame.event.post(pygame.Event(pygame.QUIT))
    main()
    assert not pygame.event.peek(pygame.QUIT)
