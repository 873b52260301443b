import json

import pygame
import pytest

from game.cli import main
from tests.files.tiled.kit import layer, write_map


def gearfront(*arguments):
    return main([str(each) for each in arguments])


def test_check_prints_what_a_map_means(tmp_path, capsys):
    assert gearfront("check", write_map(tmp_path), "--json") == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["problems"]) == (True, [])
    assert report["map"]["terrain"][1][3:6] == ["sand", "rock", "sand"]
    assert report["map"]["defender_zone"][0] == [6, 0]
    assert report["map"]["objectives"] == [{"points": 3, "cells": [[5, 3]]}]


@pytest.mark.parametrize(("language", "word"), [("ja", "防衛側陣地"), ("en", "no defender_zone")])
def test_check_refuses_in_the_makers_language(tmp_path, capsys, language, word):
    assert gearfront("check", write_map(tmp_path, layer()), "--lang", language) == 1
    assert word in capsys.readouterr().out


def test_check_goes_on_past_a_broken_map_in_a_folder(tmp_path, capsys):
    write_map(tmp_path)
    (tmp_path / "broken.tmx").write_text("<map")
    assert gearfront("check", tmp_path, "--json") == 1
    assert [each["ok"] for each in json.loads(capsys.readouterr().out)["checked"]] == [False, True]


def test_check_decodes_the_images(tmp_path, capsys):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:40])
    assert gearfront("check", path) == 1
    assert "The image is damaged" in capsys.readouterr().out


def test_render_plain_draws_even_an_unplayable_map_at_its_own_size(tmp_path):
    assert (
        gearfront("render", write_map(tmp_path, layer()), "--plain", "-o", tmp_path / "a.png") == 0
    )
    image = pygame.image.load(tmp_path / "a.png")
    assert (image.size, image.get_at((36, 12))) == ((80, 48), pygame.Color("brown"))


def test_render_tints_each_zone_in_its_own_colour(tmp_path):
    assert gearfront("render", write_map(tmp_path), "--cell", 40, "-o", tmp_path / "a.png") == 0
    image = pygame.image.load(tmp_path / "a.png")
    assert len({tuple(image.get_at((x * 40 + 20, 220))) for x in (1, 2, 5, 8)}) == 3


@pytest.mark.parametrize("output", ["sheet.png", "a.txt", "nowhere/a.png"])
def test_render_refuses_an_output_that_it_cannot_or_must_not_write(tmp_path, capsys, output):
    path = write_map(tmp_path)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    assert gearfront("render", path, "-o", tmp_path / output) == 1
    assert str(tmp_path / output) in capsys.readouterr().err
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def test_new_map_makes_a_map_that_check_finds_by_name(home, capsys):
    assert gearfront("new-map", "私の谷") == 0
    assert str(home / "maps" / "私の谷" / "私の谷.tmx") in capsys.readouterr().out
    assert gearfront("check", "私の谷") == 0
    assert gearfront("new-map", "私の谷") == 1
