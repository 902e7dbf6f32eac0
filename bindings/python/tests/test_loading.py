import json
import pickle
import shutil
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import tomllib

import fracas
from desk import DRILL, MATCH, command


def test_a_file_a_text_and_a_dictionary_give_the_same_content() -> None:
    Path("drill.toml").write_text(DRILL)
    table = tomllib.loads(DRILL)
    loaded = [fracas.load("drill.toml"), fracas.load_toml(DRILL), fracas.load_json(json.dumps(table))]
    table["units"]["archer"]["attack_damage"] = np.int64(10)
    table["teams"]["left"]["units"][0]["at"] = np.array([10.0, 16.0])
    assert {content.fingerprint for content in loaded} == {fracas.load(table).fingerprint}
    assert [content.path for content in loaded] == [Path("drill.toml"), None, None]
    assert (loaded[0].teams, loaded[0].kinds, loaded[0].tick_rate) == (["left", "right"], ["archer", "troll"], 30)


def test_a_text_includes_what_it_is_given_and_nothing_from_the_disk() -> None:
    Path("drill.toml").write_text(DRILL)
    text = 'include = ["drill.toml"]'
    assert fracas.load_toml(text, files={"drill.toml": DRILL}).teams == ["left", "right"]
    with pytest.raises(fracas.LoadError, match=r"drill\.toml"):
        fracas.load_toml(text)


@pytest.mark.parametrize("value", [0.1, np.float32(0.1), np.float64(0.1), Decimal("0.1"), Fraction(1, 10)])
def test_a_number_of_any_type_means_its_digits(value: object) -> None:
    written = fracas.load_toml(DRILL, set="units.troll.armor=0.1")
    assert fracas.load_toml(DRILL, set={"units.troll.armor": value}).fingerprint == written.fingerprint


def test_overrides_hold_texts_lists_and_tables_and_apply_in_order() -> None:
    name = '"骑士", at = [1, 1] } \'\\'
    placement = {"unit": "troll", "name": name, "at": np.array([3, 4]), "stats": {"armor": 5}}
    content = fracas.load_toml(DRILL, set={"teams.right.units": [placement], "units.troll.max_health": 7})
    changed = content.changed(["units.troll.max_health=8", "units.troll.max_health=9"])
    units = [fracas.Battle(each).unit(name) for each in (content, changed)]
    assert [(unit.position, unit.stats["armor"], unit.health) for unit in units] == [((3, 4), 5, 7), ((3, 4), 5, 9)]


def test_an_error_has_the_words_of_the_command_and_survives_a_pickle() -> None:
    Path("drill.toml").write_text(DRILL.replace("attack_range", "atack_range"))
    with pytest.raises(fracas.LoadError) as raised:
        fracas.load("drill.toml", set={"units.trol.armor": 1})
    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error) == command("run", "drill.toml", "--set", "units.trol.armor=1").stderr.rstrip()
    assert [(each.file, each.line, each.column) for each in error.diagnostics] == [
        ("drill.toml", 2, 38),
        ("--set", 1, 7),
    ]
    assert "attack_range" in error.diagnostics[0].hint


def test_warnings_have_the_words_of_the_command() -> None:
    Path("drill.toml").write_text(DRILL.replace("attack_range = 20", "attack_range = 1"))
    warnings = fracas.load("drill.toml").warnings()
    assert {warning.severity for warning in warnings} == {"warning"}
    assert "\n\n".join(map(str, warnings)) == command("check", "drill.toml").stderr.rstrip()


def test_pickled_content_needs_no_files() -> None:
    content = fracas.load(MATCH, set={"rules.seed": 5})
    pickled = pickle.dumps(content)
    shutil.rmtree("examples")
    back = pickle.loads(pickled)
    assert (back.fingerprint, back.seed, back.path) == (content.fingerprint, 5, Path(MATCH))
    assert back.overrides == ["rules.seed=5"]
