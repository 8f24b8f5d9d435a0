"""Has the referee settle every stored hand, and looks for every result in its chat."""

from games.sessions.bura.state import BURA
from games.sessions.bura_round.state import ROUND
from games.sessions.yurdon.state import YURDON, is_computer
from tests.support import referee
from tests.support.messages import is_result
from tests.support.text import says
from tests.whole_bot.chaos import rounds


def misjudged(history):
    return [
        stored
        for stored in history
        if (stored.game == YURDON and not _yurdon_is_right(stored))
        or (stored.game == BURA and not _bura_is_right(stored))
    ]


def unposted(box, history):
    def is_posted(stored):
        by_game = {YURDON: _tells_yurdon, BURA: _tells_bura, ROUND: rounds.is_told}
        tells = by_game.get(stored.game, _tells_tournament)
        return all(any(tells(box, stored, m) for m in box.told[c]) for c in _chats(stored))

    return [stored for stored in history if not is_posted(stored)]


def _chats(stored):
    """Among friends, that of each player who stayed to the end."""
    if stored.chat:
        return [stored.chat]
    played = stored.record.played
    return set(played.ids).difference(played.left, played.unseated)


def _yurdon_is_right(stored):
    record, hand = stored.record, stored.record.played.hand
    paid = [min(hand.ante, seat.stack) for seat in hand.seats]
    cards = [_names(seat.cards) for seat in hand.seats]
    for line in hand.log:
        paid[line.seat] += line.chips
        if not line.chips:
            cards[line.seat] = None
    all_in = [hand.cut_short or own == s.stack for own, s in zip(paid, hand.seats, strict=True)]
    nets = dict(zip(record.played.ids, referee.yurdon_nets(cards, paid, all_in), strict=True))
    in_wallets = dict.fromkeys(_of_people(nets), 0) if record.tournament else _of_people(nets)
    return (record.nets_by_player, stored.nets) == (nets, in_wallets)


def _bura_is_right(stored):
    wager, lead = stored.record.wager, _names(stored.record.choice)
    trump, player, dealer = wager.deal.trump, _names(wager.deal.player), _names(wager.deal.dealer)
    net = referee.bura_net(trump, player, dealer, lead, wager.ante, wager.bonus)
    return stored.nets == {stored.chat: net}


def _tells_yurdon(box, stored, message):
    def gives_net(person, net):
        name, signed = box.users[person].first_name, f"{net:+}".replace("-", "−") if net else "±0"
        keys = ("result.winner", "result.shared", "result.lost", "table.total")
        return any(says(message, key, name=name, net=signed) for key in keys)

    return (
        says(message, "result.hand", number=stored.number)
        and is_result(message)
        and all(gives_net(*each) for each in _of_people(stored.record.nets_by_player).items())
    )


def _tells_bura(box, stored, message):
    if stored.record.wager.secret not in message.html:
        return False
    if (net := stored.nets[stored.chat]) == 0:
        return says(message, "bura.even")
    return says(message, "bura.won" if net > 0 else "bura.lost", chips=abs(net))


def _tells_tournament(box, stored, message):
    finishers = stored.record.finishers
    if stored.record.finished:
        ends = says(message, "tournament.champion", name=box.users[finishers[0].id].first_name)
    else:
        ends = says(message, "tournament.ended_early_paid")
    prizes = (each.prize for each in finishers if each.prize)
    return ends and all(says(message, "tournament.prize", chips=prize) for prize in prizes)


def _of_people(nets):
    return {player: net for player, net in nets.items() if not is_computer(player)}


def _names(cards):
    return [str(card) for card in cards]
