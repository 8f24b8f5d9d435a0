import random
import subprocess
import sys

import pytest

from bot.cli import verify
from games import fair

SECRET = "9f2c4e7a1b8d3f6052c7e9a4d1b0836f"
HASH = fair.commitment(SECRET)


def test_the_example_in_the_docs_is_what_the_command_prints(run, block):
    command, printed = block("fair-deal.md", "console").split("\n", 1)
    assert run(verify, *command.split()[3:]) == (0, printed, "")


@pytest.mark.parametrize("seed", ["123456789", "удача 🍀", "-a:b ", "", "я" * 64])
def test_the_ten_line_script_in_the_docs_deals_the_same_cards(run, block, tmp_path, seed):
    source = block("fair-deal.md", "python")
    assert len(source.splitlines()) <= 10
    script = tmp_path / "check.py"
    script.write_text(source, encoding="utf-8")
    secret = random.Random(seed).randbytes(16).hex()
    # -I and -S leave it nothing to import but the standard library.
    command = [sys.executable, "-I", "-S", "-X", "utf8", script, secret, seed]
    printed = subprocess.check_output(command, encoding="utf-8")
    assert printed.splitlines() == run(verify, "--", secret, seed)[1].splitlines()[:4]


def test_the_right_hash_passes_in_any_case(run):
    status, out, err = run(verify, SECRET.upper(), "7", "--hash", f" {HASH.upper()}")
    assert (status, err) == (0, "")
    assert "matches" in out


def test_the_hash_may_be_the_address_of_its_link(run):
    link = "https://t.me/Some_bot?start="
    assert run(verify, SECRET, "7", "--hash", link + HASH)[0] == 0
    assert run(verify, "0" * 32, "7", "--hash", link + HASH)[0] == 1


def test_a_bura_deal_says_that_it_is_not_yurdons(run):
    assert "Yurdon needs --seats" in run(verify, SECRET, "7")[1]
    printed = run(verify, "--seats", "3", SECRET, "123456789")[1].splitlines()
    assert printed[1:-1] == ["Seat 1  4♣ 3♠ 5♥", "Seat 2  5♣ 5♦ 4♥", "Seat 3  3♦ 4♦ 3♥"]


def test_another_secret_is_a_mismatch(run):
    status, out, err = run(verify, "0" * 32, "7", "--hash", HASH)
    assert (status, err.count("\n")) == (1, 1)
    assert err.startswith("MISMATCH")
    assert "matches" not in out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["7", SECRET], "comes first"),
        ([HASH, "7"], "32 characters"),
        ([SECRET, "x" * 65], "at most 64"),
        ([SECRET, "\udcff"], "UTF-8"),
        ([SECRET, "7", "--hash", HASH[:12]], "all of it"),
        ([SECRET, "7", "--hash", ""], "all of it"),
        ([SECRET, "7", "--hash", f"https://t.me/bot?start={SECRET}-1-1"], "the hash's link"),
        ([SECRET, "7", "--seats", "3", "--key", SECRET], "only one"),
    ],
)
def test_bad_input_gets_one_line(run, words, said):
    status, out, err = run(verify, *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err
