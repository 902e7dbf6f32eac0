"""The examples of docs/python.md give what they show."""

import doctest
import re
from pathlib import Path

import fracas
from desk import ROOT


def test_the_page_shows_what_happens() -> None:
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for text, name in re.findall(r"```toml\n(# (\S+)\n.*?)```", page, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "python.md", "docs/python.md", 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert (failed, attempted) == (0, page.count(">>> "))


def test_the_package_shows_what_happens() -> None:
    assert doctest.testmod(fracas)[:2] == (0, 3)
