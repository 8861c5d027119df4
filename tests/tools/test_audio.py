import ast
import json
import math
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
import pyxel

from cabinet.hardware import sound
from tests.tiers import slow
from tools import render_audio
from tools.audio import tracks
from tools.audio.effects import effects
from tools.audio.instruments import FLUTE
from tools.audio.notation import Section, Tune, arranged, rows
from tools.audio.tunes import JINGLES, TUNES
from tools.audio.voice import NOISE, TRIANGLE
from tools.render_audio import FULL_SCALE, RATE, Measure

REPOSITORY = Path(__file__).resolve().parents[2]
MUSIC = TUNES | JINGLES
EFFECTS = effects()
WINS = [f"win.{size}" for size in range(1, 10)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("wav")


@pytest.fixture(scope="module")
def measured(folder):
    command = [sys.executable, "-m", "tools.render_audio", "--json", str(folder)]
    lines = subprocess.check_output(command, cwd=REPOSITORY, text=True).splitlines()
    return {row["name"]: Measure(**row) for row in map(json.loads, lines)}


@pytest.fixture
def wav(folder, measured):
    return lambda name: render_audio.read(folder / f"{name}.wav")


def strengths(samples, size=RATE // 20):
    blocks = (samples[at : at + size] for at in range(0, len(samples) - size + 1, size))
    return [math.hypot(*block) / math.sqrt(size) for block in blocks]


def played(name):
    voices = sound.sounds(name, 0)
    return [{"notes": list(v.notes), "tones": list(v.tones), "speed": v.speed} for v in voices]


def sounding(voice):
    return [note for note in voice["notes"] if note >= 0]


@slow
class TestRendered:
    def test_the_meter_agrees_with_the_standard(self):
        # BS.1770: a full-scale sine of 997 Hz in one channel reads -3.01.
        sine = [FULL_SCALE * math.sin(math.tau * 997 * at / RATE) for at in range(RATE)]
        assert render_audio.loudness(sine, RATE) == pytest.approx(-3.01, abs=0.1)

    def test_the_loudest_sounds_on_every_channel_at_once_cannot_clip(self, measured):
        assert pyxel.Channel().gain == sound.FULL_GAIN, "the WAVs are not at full volume"
        peaks = [max(measured[name].peak for name in MUSIC)]
        for size, groups in sound.EFFECT_CHANNELS.items():
            rivals = [measured[name].peak for name in EFFECTS if len(EFFECTS[name]) == size]
            peaks += sorted(rivals)[-len(groups) :]
        assert sum(10 ** (peak / 20) for peak in peaks) < 1

    def test_tunes_are_evenly_loud(self, measured):
        levels = [measured[name].loudness for name in MUSIC]
        assert min(levels) > -30
        assert max(levels) - min(levels) < 2

    def test_effects_are_neither_lost_nor_startling(self, measured):
        title = measured["title"].loudness
        assert [name for name in EFFECTS if not -12 < measured[name].loudness - title < 5] == []

    def test_lengths(self, measured):
        assert measured["title"].seconds >= 50
        assert measured["ending"].seconds >= 45
        assert [name for name in JINGLES if not 2 <= measured[name].seconds <= 4] == []
        assert measured["tick"].seconds < 0.05

    @pytest.mark.parametrize("name", TUNES)
    def test_a_loop_comes_round_in_time_and_without_a_click(self, name, measured, wav):
        samples, join = wav(name), round(measured[name].seconds * RATE)
        again = strengths(samples[join:])
        assert again == pytest.approx(strengths(samples[: len(samples) - join]), rel=0.3, abs=150)

        def sharpest(start, end):
            return max(abs(b - a) for a, b in pairwise(samples[start:end]))

        assert sharpest(join - RATE // 50, join + RATE // 50) <= sharpest(0, 10 * RATE)

    @pytest.mark.parametrize("name", TUNES)
    def test_a_tune_never_falls_silent_for_over_a_second(self, name, wav):
        heard = "".join("x" if strength > 100 else " " for strength in strengths(wav(name)))
        assert " " * 22 not in heard

    def test_effects_start_at_once_and_die_away(self, wav):
        for name in EFFECTS:
            samples = wav(name)
            assert max(map(abs, samples[: RATE // 60])) > 100, name
            assert max(map(abs, samples[-10:])) < FULL_SCALE / 100, name

    def test_wins_grow(self, measured, wav):
        for small, big in pairwise(WINS):
            assert measured[small].seconds < measured[big].seconds
            assert math.hypot(*wav(small)) < math.hypot(*wav(big))
        assert measured["win.9"].loudness > measured["win.1"].loudness + 3


class TestScores:
    @pytest.mark.parametrize("name", MUSIC)
    def test_a_tune_has_melody_harmony_bass_and_drums_of_one_length(self, name):
        melody, harmony, bass, drums = voices = played(name)
        assert len({len(voice["notes"]) * voice["speed"] for voice in voices}) == 1
        heights = [sum(sounding(part)) / len(sounding(part)) for part in (melody, harmony, bass)]
        assert heights == sorted(heights, reverse=True)
        assert len(set(sounding(melody))) >= 5
        assert len(set(sounding(bass))) >= 3
        assert set(drums["tones"]) == {TRIANGLE, NOISE}

    @pytest.mark.parametrize("name", TUNES)
    def test_a_tune_has_contrasting_sections(self, name):
        sections = TUNES[name].sections
        assert len({section.chords for section in sections}) > 1
        assert len({section.melody[1] for section in sections}) > 1

    @pytest.mark.parametrize("name", MUSIC)
    def test_the_melody_is_in_the_chord_on_strong_beats(self, name):
        melody, half_bar = played(name)[0]["notes"], len(MUSIC[name].groove) // 2
        step = 0
        for index, row in enumerate(rows(MUSIC[name])):
            if index % half_bar == 0 and melody[step] >= 0:
                assert melody[step] % 12 in row.chord.tones, f"bar {index // half_bar // 2 + 1}"
            step += row.length

    def test_no_two_tracks_are_alike(self):
        written = tracks()
        assert len({repr(voices) for voices in written.values()}) == len(written)


def two_bars(chords="C | G7", melody="C5 - | . D5", bass="R F"):
    section = Section(chords, (FLUTE, melody), (FLUTE, "1 3"), (FLUTE, bass), "K h")
    return arranged(Tune((2, 1), (section,)))


class TestNotation:
    def test_marks_become_notes(self):
        melody, harmony, bass, _ = two_bars()
        assert melody.notes == [36, 36, 36, -1, -1, 38]  # C5, silence, D5
        assert harmony.notes == [24, 24, 31, 23, 23, 29]  # C4 G4, B3 F4
        assert bass.notes == [12, 12, 7, 7, 7, 14]  # C3 G2, G2 D3

    @pytest.mark.parametrize(
        ("slip", "complaint"),
        [
            ({"melody": "C5 - - | D5"}, "'C5 - -' should have 2 rows"),
            ({"melody": "H5 -"}, "'H5' is not a note"),
            ({"melody": "- C5"}, "begin with a hold"),
            ({"melody": "Cb2 -"}, "outside Pyxel's range"),
            ({"chords": "C | G13"}, "'G13' is not a known chord"),
            ({"bass": "R F | R F | R F"}, "3 bars do not fill a section of 2"),
        ],
    )
    def test_a_slip_is_named(self, slip, complaint):
        with pytest.raises(ValueError, match=complaint):
            two_bars(**slip)


class RecordingChannel:
    def __init__(self):
        self.sound, self.loop, self.starts, self.gain = None, False, 0, None

    def play(self, sound, loop):
        self.sound, self.loop, self.starts = sound, loop, self.starts + 1

    def stop(self):
        self.sound = None


@pytest.fixture
def channels(monkeypatch):
    recording = [RecordingChannel() for _ in range(13)]
    monkeypatch.setattr(sound, "_channels", lambda: recording)
    monkeypatch.setattr(sound, "_last_played", {})
    monkeypatch.setattr(sound, "_looping", None)
    return recording


def is_playing(name, channels):
    return all(any(voice is each.sound for each in channels) for voice in sound.sounds(name, 0))


class TestPlaying:
    def test_effects_never_use_a_music_channel(self, channels):
        for name in EFFECTS:
            sound.play(name)
            assert is_playing(name, channels)
        assert [channel.starts > 0 for channel in channels] == [False] * 4 + [True] * 9

    def test_nothing_smaller_cuts_a_fanfare(self, channels):
        for fanfare in [*WINS, "jackpot", "cashpot"]:
            sound.play(fanfare)
            for name in ("tick", "count", "move", "coin", "coins", "collect", "shuffle", "button"):
                sound.play(name)
            assert is_playing(fanfare, channels)

    def test_a_running_light_leaves_room_for_a_button(self, channels):
        for name in ("tick", "deal", "tick", "select", "tick", "tick"):
            sound.play(name)
        assert is_playing("select", channels)
        assert is_playing("tick", channels)

    @pytest.mark.parametrize(("pitch", "note"), [(0, 48), (7, 55), (40, 59), (-60, 0)])
    def test_pitch_is_clamped(self, channels, pitch, note):
        sound.play("tick", pitch)
        assert set(channels[4].sound.notes) == {note}

    def test_pitch_leaves_rests_silent(self, channels):
        sound.play("refuse", 12)
        assert -1 in list(channels[4].sound.notes)

    def test_only_a_tune_that_is_looping_is_not_restarted(self, channels):
        sound.play_tune("title")
        sound.play_tune("title")
        assert (channels[0].starts, channels[0].loop) == (1, True)
        sound.play_tune("broke", loop=False)
        sound.play_tune("broke", loop=False)
        assert (channels[0].starts, channels[0].loop) == (3, False)
        sound.play_tune("title")
        sound.stop_tune()
        assert [channel.sound for channel in channels[:4]] == [None] * 4
        sound.play_tune("title")
        assert channels[0].starts == 5

    def test_a_hush_nests_and_ends_even_on_an_error(self, channels):
        sound.play_tune("title")
        with pytest.raises(ValueError, match="no sound called 'hiss'"), sound.hushed():
            with sound.hushed():
                sound.play("coin")
            sound.play_tune("ending")
            sound.stop_tune()
            sound.play("hiss")
        assert [channel.starts for channel in channels] == [1] * 4 + [0] * 9
        assert channels[0].sound is not None
        sound.play("coin")
        assert is_playing("coin", channels)

    def test_bad_calls_are_refused_even_when_muted(self, channels):
        sound.set_volumes(0, 0)
        for call, complaint in [
            (lambda: sound.play("hiss"), "no sound called 'hiss'"),
            (lambda: sound.play_tune("hiss"), "no sound called 'hiss'"),
            (lambda: sound.play("title"), "is a tune"),
            (lambda: sound.play_tune("coin"), "is an effect"),
            (lambda: sound.set_volumes(7, 1), "from 0 to 1"),
        ]:
            with pytest.raises(ValueError, match=complaint):
                call()

    def test_pyxel_itself_gets_the_channels_and_volumes(self):
        script = """
import pyxel
from cabinet.hardware import sound
pyxel.init(16, 16, headless=True)
sound.play_tune("title")
sound.play("win.9")
sound.set_volumes(0.5, 1)
print([[each.gain, each.play_pos() is not None] for each in pyxel.channels])
"""
        printed = subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY, text=True)
        expected = [[0.0625, True]] * 4 + [[0.125, False]] * 6 + [[0.125, True]] * 3
        assert ast.literal_eval(printed.splitlines()[-1]) == expected


def name_patterns(argument):
    """What a call's first argument can be, as far as the source shows."""
    match argument:
        case ast.Constant(value=str(name)):
            return [re.escape(name)]
        case ast.IfExp(body=either, orelse=other):
            return name_patterns(either) + name_patterns(other)
        case ast.JoinedStr(values=parts):
            return ["".join((name_patterns(part) or [".+"])[0] for part in parts)]
    return []


def unknown_names(source):
    known = {"sound.play": EFFECTS, "sound.play_tune": MUSIC}
    return [
        pattern
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and call.args and ast.unparse(call.func) in known
        for pattern in name_patterns(call.args[0])
        if not any(re.fullmatch(pattern, name) for name in known[ast.unparse(call.func)])
    ]


def test_the_scan_finds_wrong_names():
    source = 'sound.play("coin" if x else "title"); sound.play(f"win.{n}"); sound.play(f"won{n}")'
    assert unknown_names(source) == ["title", "won.+"]


def test_every_sound_that_the_cabinet_names_exists():
    for path in (REPOSITORY / "cabinet").rglob("*.py"):
        assert unknown_names(path.read_text("utf-8")) == [], path
