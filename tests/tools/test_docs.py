import re
import shlex

import pytest

from cabinet.cartridges import GAMES
from cabinet.cli import main
from tools.build_resources import REPOSITORY
from tools.write_rules import markdown, page_of

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]


def text_of(name):
    return (REPOSITORY / name).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_is_the_manual(game):
    assert page_of(game).read_text("utf-8") == markdown(game), "run python -m tools.write_rules"


@pytest.mark.parametrize(
    "name", ["rules.py", "coach.py", "screen.py", "cartridge.py", "manual.txt"]
)
def test_the_example_on_the_page_is_the_one_that_is_tested(name):
    assert text_of(f"tests/example/{name}") in text_of("docs/adding-a-cartridge.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_commands_shown_print_what_is_shown(capsys):
    examples = re.findall(r"^\$ cabinet (.+)\n(.+)", text_of("docs/command-line.md"), re.MULTILINE)
    assert len(examples) == 3
    for command, printed in examples:
        assert main(shlex.split(command)) == 0
        assert capsys.readouterr().out == printed + "\n"
