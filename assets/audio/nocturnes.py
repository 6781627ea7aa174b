"""The project's own tunes for Zen."""

from instruments import CELLOS, FLUTE, SOFT_ELECTRIC_PIANO, SOFT_PIANO, SOFT_STRINGS
from score import Score


def first_snow() -> Score:
    """B flat major in 5/4, felt as three and two, for piano."""
    tune = """
        D5:2 F5:1 C5:2 | Bb4 C5 D5 F4:2 | G4:2 Bb4:1 Eb5 D5 | C5:5 |
        D5:2 F5:1 G5:2 | F5 D5 Bb4 C5:2 | Bb4 G4 Eb5 D5 C5 | Bb4:5"""
    adorned = """
        D5:1.5 Eb5:.5 F5:1 C5:2 | Bb4 C5 D5:.5 F5 A5:2 | G5:2 Bb5:1 Eb5 D5 | C5:3 F5:1 Eb5 |
        D5:1.5 F5:.5 Bb5:1 G5:2 | F5 D5 Bb4 C5:1.5 D5:.5 | Bb4 G4 Eb5 D5 C5 | Bb4:5"""
    bridge = "G5:1.5 F5:.5 Eb5:1 Bb4:2 | F5:1.5 D5:.5 C5:1 A4:2 | Eb5 D5 C5 G4 Bb4 | C5:5"
    tenor = "F4:5 | D4:5 | Eb4:4 F4:1 | F4:3 A3:2 | Bb3:5 | D4:3 C4:2 | Bb3:3 A3:2 | Bb3:5"
    chords = """Bb . . F/A . | Gm7 . . Dm . | Eb . . Cm7 Bb/D | Fsus . . F . |
        Bb/D . . Eb . | Gm7 . . F . | Eb . . F . | Bbadd9"""
    score = Score(tempo=67, metre=5, hall=3, wet=-5, loudness=-23)

    opening = score.section("Bbadd9 | Ebadd9/Bb", -1, linger=0.3)
    opening.arpeggio(SOFT_PIANO, "01243", -1, pedal=True)

    first = score.section(chords, 0, linger=0.4)
    first.line(SOFT_PIANO, tune, -1)
    first.arpeggio(SOFT_PIANO, "01202 01202 0120- 01202 01202 01202 01202 01234", -3, pedal=True)

    middle = score.section("Eb | Dm7 | Cm7 | Fsus . . F .", -0.5, linger=0.6)
    middle.line(SOFT_PIANO, bridge, -1)
    middle.arpeggio(SOFT_PIANO, "0123--2-1- 0123--2-1- 0123--2-1- 0123--0-2-", -4, pedal=True)
    middle.pad(SOFT_STRINGS, -10)

    second = score.section(chords, -0.5, linger=0.5)
    second.line(SOFT_PIANO, adorned, -1)
    second.line(CELLOS, tenor, -8)
    second.arpeggio(SOFT_PIANO, "0123--0-2-", -4, pedal=True)

    ending = score.ending("Gm7 . . Dm . | Eb . . Ebm6 . | Bb/F . . F7 . | Bbadd9", -1, linger=2.5)
    ending.line(SOFT_PIANO, "Bb4 C5 D5 F4:2 | G4:2 Bb4:1 Eb5:2 | D5:2 F5:1 C5:2 | Bb4:5", -1)
    ending.arpeggio(SOFT_PIANO, "01202 01202 01202 01235-----", -4, pedal=True)
    ending.pad(SOFT_STRINGS, -9)
    return score


def embers() -> Score:
    """D Dorian in 9/8, for flute. A beat is a quaver."""
    tune = """
        A4:3 D5:2 E5:1 F5:3 | E5:2 C5:1 G4:5 r:1 | B4:3 D5:2 B4:1 G4:2 B4:1 | A4:6 r:3 |
        A4:3 C5:2 F5:1 A5:3 | G5:2 E5:1 C5:3 E5:2 r:1 | D5:2 B4:1 G4:3 C5:2 E5:1 | D5:6 r:3"""
    bridge = """
        F5:3 G5:2 F5:1 D5:3 | C5:2 F5:1 A5:6 | G5:3 F5:2 D5:1 Bb4:3 | C5:2 D5:1 E5:6 |
        F5:3 D5 Bb4 | D5:6 E5:3"""
    tenor = "F4:6 D4:3 | E4:6 C4:3 | D4:6 B3:3 | C4:6 E4:3 | F4:9 | E4:9 | D4:3 B3 C4 | A3:9"
    score = Score(tempo=126, metre=9, hall=3.2, wet=-4, loudness=-23)

    opening = score.section("Dm7 | G/D . Am7", -1, linger=0.6)
    opening.arpeggio(SOFT_ELECTRIC_PIANO, "0-12-34-- 0-12-30-2", -1, pedal=True)

    first = score.section("Dm | C | G/B | Am7 | F | C/E | G . Am7 | Dm", -0.5, linger=0.6)
    first.line(FLUTE, tune, -2)
    first.arpeggio(SOFT_ELECTRIC_PIANO, "0-12--3-- 0-12-32-- 0-12--0-- 0-12-34--", -4, pedal=True)

    middle = score.section("Bb6 | F/A | Gm7 | C | Bb | Asus . Am", -0.5, linger=1)
    middle.line(SOFT_ELECTRIC_PIANO, bridge, -2)
    middle.pad(SOFT_STRINGS, -6)
    middle.held_bass(SOFT_STRINGS, -10)

    second = score.section("Dm7 | Cadd9 | G | F . Am7 | Dm7 | Am7 | G . Am7 | Dm", -0.5, linger=1)
    second.line(FLUTE, tune, -2)
    second.line(CELLOS, tenor, -8)
    second.arpeggio(SOFT_ELECTRIC_PIANO, "0123--2-- 0123-43-- 0123--0-2 0123--0-2", -5, pedal=True)

    ending = score.ending("Bb | Gm7 . A7sus | Dadd9", -1.5, linger=6)
    ending.line(FLUTE, "Bb4:3 D5:2 C5:1 F5:3 | D5:2 Bb4:1 G4:3 E5 | D5:9", -3)
    ending.arpeggio(SOFT_ELECTRIC_PIANO, "0-12--3-- 0-12--0-2 012345---", -4, pedal=True)
    ending.pad(SOFT_STRINGS, -8)
    return score
