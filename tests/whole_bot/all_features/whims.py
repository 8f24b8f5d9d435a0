"""What people type, and which buttons they like. Anything not named here is still tried."""

from datetime import UTC, datetime

# A button's weight, by the first word of its data, with someone who wants the game to go on.
EAGERNESS = {
    "move": 12,
    "choice": 12,
    "rlead": 12,
    "rplay": 20,
    "skip": 60,
    "deal": 30,
    "bura": 20,
    "join": 20,
    "enter": 30,
    "friend": 60,
    "start": 15,
    "night": 10,
    "answer": 10,
    "next": 20,
}
TALK = [
    *["pass", "пас", "fold", "call", "match", "show", "вскрываю", "all in", "ва-банк"],
    *["10", "20", "35", "raise 50", "bet 20", "0", "999999999999", "20?"],
    *["hello there", "ты блефуешь!", "<b>&", "UTC", "20:00", "balance", "бура"],
]
ANY_ARGUMENT = ["10", "20", "50 5", "400", "0", "-1", "on", "off", "quick", "завтра", "<i>"]
NIGHTS = ["thursday 20:00 UTC", "пт 19:30 мск 50", "чт 20:00 Екатеринбург", "tomorrow 21:00", "off"]


def argument(random, command, people):
    person = random.choice(people)
    likely = {
        "night": NIGHTS,
        "tournament": ["", "50", "quick 25", "tomorrow 19:00 UTC"],
        "bet": ["", "10", "20", "75"],
        "kick": ["", person.first_name],
        "grant": [f"{person.id} 500"],
        "ban": [person.id],
        "unban": [person.id],
    }
    return random.choice(likely.get(command, [""]) if random.random() < 0.75 else ANY_ARGUMENT)


def night_at(time):
    return f"/night {datetime.fromtimestamp(time, UTC):%A %I:%M %p} UTC buy-in 20"
