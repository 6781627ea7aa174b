"""Carols of the fifteenth and sixteenth centuries, for Zen."""

from instruments import CELLOS, CHOIR, FLUTE, HARP, HORNS, NYLON_GUITAR, SOFT_PIANO, SOFT_STRINGS, VIOLINS, VOICES
from score import Score


def es_ist_ein_ros() -> Score:
    """G major in 2/2, for choir. A beat is a crotchet."""
    strain = "D5 D5 E5 D5 | D5:2 B4 | C5:2 B4:1 A4 | ~ G4:2 F#4:1"
    tune = f"""
        D5:2 | {strain} | G4:2 D5 | {strain} | G4:2 r:1 B4 | A4 F#4 G4 E4 | D4:2 r:1 D5 | {strain} | G4:4"""
    plain = "G . C G | D Em | C . G/B Am | D Em Dsus D | G"
    rich = "G/B . Cadd9 . | Bm7 Em7 | Am7 . G/B C6 | Am7 . Dsus D | G"
    middle = "D . Em A | D"
    score = Score(tempo=84, metre=4, hall=3.8, wet=-3, loudness=-23)

    opening = score.section("G | Cadd9/G | Am7 Dsus | G", -1.5, linger=0.3)
    opening.line(HARP, "r:2 D5 | E5:2 D5 | C5:2 A4 | B4:2 r", -5)
    opening.pad(CHOIR, -3, floor=54)
    opening.held_bass(SOFT_STRINGS, -9)

    first = score.section(f"{plain} | {plain} | {middle} | {plain}", -0.5, linger=0.4)
    first.line(VOICES, tune, -2)
    first.pad(CHOIR, -6, floor=50)
    first.held_bass(SOFT_STRINGS, -10)

    second = score.section(f"{rich} | {plain} | {middle} | {rich}", -0.5, linger=0.6)
    second.line(HORNS, tune, -3, octave=-1)
    second.pad(VOICES, -6, floor=59)
    second.arpeggio(HARP, "0234 0303 0-23 0-2- 0234", -7)
    second.held_bass(SOFT_STRINGS, -12)

    ending = score.ending("C . G/B Am | D Em Dsus D | G | .", -1.5, linger=2.5)
    ending.line(VOICES, "C5:2 B4:1 A4 | ~ G4:2 F#4:1 | G4:4 | ~:4", -2)
    ending.pad(CHOIR, -5, floor=50)
    ending.held_bass(SOFT_STRINGS, -9)
    return score


def greensleeves() -> Score:
    """E minor in 6/4, for nylon guitar."""
    rise = "G4:2 A4:1 B4:1.5 C#5:.5 B4:1"
    call = "D5:3 D5:1.5 C#5:.5 B4:1"
    fall = "A4:2 F#4:1 D4:1.5 E4:.5 F#4:1"
    turn = "G4:2 E4:1 E4:1.5 D#4:.5 E4:1"
    close = "G4:1.5 F#4:.5 E4:1 D#4:1.5 C#4:.5 D#4:1 | E4:5 r:1"
    verse = f"E4 | {rise} | {fall} | {turn} | F#4:2 D#4:1 B3:2 E4:1 | {rise} | {fall} | {close}"
    refrain = f"{call} | {fall} | {turn} | F#4:2 D#4:1 B3:3 | {call} | {fall} | {close}"
    tenor = "B3:3 G3 | A3:6 | G3:3 A3 | F#3:6 | G3:3 B3 | A3:3 F#3 | A3:3 F#3 | G3:6"
    score = Score(tempo=114, metre=6, hall=2.6, wet=-6, loudness=-23)

    opening = score.section("Em | Am7 Bsus", -1, linger=0.5)
    opening.arpeggio(NYLON_GUITAR, "012343 012012", 0, floor=40, pedal=True)

    chords = "Em | D | C | B . . . . Bsus | Em | D | C B | Em | G | D | C | B | G | D | C B | Em"
    first = score.section(chords, 0, linger=0.6)
    first.line(NYLON_GUITAR, f"{verse} | {refrain}", -1)
    first.arpeggio(NYLON_GUITAR, "0121-2 0-10-1 0121-- 0-21--", -4, floor=40, pedal=True)

    second = score.section("Em G | D Bm7 | C Am7 | B . . . . Bsus | Em G | D Bm7 | Am7 B | Em", -0.5, linger=0.3)
    second.line(FLUTE, verse, -3, octave=1)
    second.arpeggio(NYLON_GUITAR, "012023", -3, floor=40, pedal=True)

    third = score.section("G | D | C Am7 | B | G | D Bm7 | Am7 B | Em", -0.5, linger=0.8)
    third.line(NYLON_GUITAR, refrain, -1)
    third.line(CELLOS, tenor, -8)
    third.arpeggio(NYLON_GUITAR, "0120-1", -5, floor=40, pedal=True)

    ending = score.ending("C D | Am7 B | E | .", -1, linger=3)
    ending.line(NYLON_GUITAR, "G4:2 E4:1 A4:2 F#4:1 | G4:1.5 F#4:.5 E4:1 D#4:1.5 C#4:.5 D#4:1 | E4:6 | ~:6", -1)
    ending.arpeggio(NYLON_GUITAR, "01-01- 01-01- 01234- ......", -4, floor=40, pedal=True)
    ending.pad(SOFT_STRINGS, -9, floor=50)
    return score


def o_come_emmanuel() -> Score:
    """A minor in 4/4, for strings."""
    arch = "D4 F4 E4 D4"
    close = "E4 C4 A3 C4 | D4 B3 A3 G3"
    tune = f"""
        A3 | C4 E4 E4 E4 | {arch} | C4:3 D4:1 | {close} | A3:3 D4:1 | D4 A3 A3 B3 | C4:2 B3:1 A3 | G3:3 C4:1 |
        D4 E4 E4 E4 | {arch} | C4:3 G4:1 | G4:3 E4:1 | E4:3 E4:1 | {arch} | C4:3 D4:1 | {close} | A3:4"""
    stars = """
        r:4 | r:4 | r:1 G5 E5:2 | r:4 | r:4 | r:1 E5 A5:2 | r:4 | r:4 | r:1 D5 G5:2 | r:4 |
        r:4 | r:1 E5 G5:2 | r:1 D5 B5:2 | r:1 C5 A5:2 | r:4 | r:1 G5 E5:2 | r:4 | r:4 | r:1 E5 A5:2"""
    plain = """Am | Dm . C/G G | C | Am | G . Dm Em | Am | Dm . . G | Am . Em Am | G . . C/G | C |
        Dm . C/G G | C | G . . Em | Am | Dm . C/G G | C | Am | G . Dm Em | Am"""
    rich = """Am Am/G | Dm/F . C/G G | Am7 | C/E F | G . Dm7 Em7 | F | Dm7 . . G | Am7 . Em7 Am7 | G . . C/G | Cadd9 |
        Dm7 . C/G G | C | Em7 | Am7 | Dm7 . C/G G | F | C/E F | G . Dm7 Em7 | Am"""
    score = Score(tempo=90, metre=4, hall=3.4, wet=-4, loudness=-23)

    opening = score.section("Am | Dm/A Am", -1.5, linger=0.5)
    opening.line(SOFT_PIANO, "A4 E5 A5:2 | F5:2 E5", -5)
    opening.pad(SOFT_STRINGS, -3, floor=48)

    first = score.section(plain, -0.5, linger=0.6)
    first.line(CELLOS, tune, -1)
    first.line(SOFT_PIANO, stars, -8)
    first.pad(SOFT_STRINGS, -10, floor=60)
    first.held_bass(SOFT_STRINGS, -9)

    second = score.section(rich, -0.5, linger=0.8)
    second.line(VIOLINS, tune, -2, octave=1)
    second.pad(SOFT_STRINGS, -7, floor=52)
    second.arpeggio(SOFT_PIANO, "0123 0-2-", -8, pedal=True)
    second.held_bass(SOFT_STRINGS, -11)

    ending = score.ending("C F | G . Dm Em | A | .", -1.5, linger=2.5)
    ending.line(CELLOS, f"{close} | A3:4 | ~:4", -2)
    ending.line(SOFT_PIANO, "r:4 | r:4 | r:1 C#5 E5 A5 | ~:4", -7)
    ending.pad(SOFT_STRINGS, -7, floor=57)
    ending.held_bass(SOFT_STRINGS, -9)
    return score
