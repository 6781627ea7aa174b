"""Slow carols for Zen, with no percussion."""

from instruments import CELESTA, CELLOS, FLUTE, HARP, SOFT_STRINGS, VIOLINS
from score import Score


def silent_night() -> Score:
    tune = """
        G4:1.5 A4:.5 G4:1 E4:3 | G4:1.5 A4:.5 G4:1 E4:3 | D5:2 D5:1 B4:3 | C5:2 C5:1 G4:3 |
        A4:2 A4:1 C5:1.5 B4:.5 A4:1 | G4:1.5 A4:.5 G4:1 E4:3 |
        A4:2 A4:1 C5:1.5 B4:.5 A4:1 | G4:1.5 A4:.5 G4:1 E4:3 |
        D5:2 D5:1 F5:1.5 D5:.5 B4:1 | C5:3 E5 | C5:1.5 G4:.5 E4:1 G4:1.5 F4:.5 D4:1 | C4:6"""
    descant = """
        E5:3 G5:2 E5:1 | G5:3 A5:1 G5 E5 | F5:3 G5:1 F5 D5 | E5:3 E5:1 G5 Bb5 |
        A5:3 F5 | E5:3 C5:1 E5 G5 | F5:3 F#5:2 A5:1 | G5:3 C6:1 B5 A5 |
        B5:3 D6:2 G5:1 | A5:2 E5:1 A5 C6 A5 | G5:3 B5:2 F5:1 | E5:6"""
    tenor = """
        r:6 | r:6 | r:6 | r:3 G3:2 Bb3:1 | A3:3 F3 | G3:3 A3:2 G3:1 | F3:3 A3 | C4:4 B3:1 A3 |
        G3:3 D4 | C4:3 A3 | G3:3 B3:2 F3:1 | E3:6"""
    plain = "Cadd9 | C Am7 | G G7 | C C7 | F Dm7 | C Am7 | F Dm7 | C/E Am7 | G G7 | Am Fmaj7 | C/G G7 | Cadd9"
    rich = """C | C/E Am7 | Dm7 G7 | C C7/E | F Dm7 | C/E Am7 | F F#m7b5 | C/G Am7 |
        G/B G7 | Am Fmaj7 | C/G G7 | Cadd9"""
    # A beat is a quaver.
    score = Score(tempo=98, metre=6, hall=3.2, wet=-4, loudness=-23)

    opening = score.section("Cadd9 | F6/C Fm6/C", -1, linger=0.4)
    opening.arpeggio(HARP, "012432", -2)
    opening.pad(SOFT_STRINGS, -7)
    opening.line(CELESTA, "r:3 G5:1 D6 E6 | D6:3 Ab5", -6)

    first = score.section(plain, -1, linger=0.6)
    first.line(CELESTA, tune, octave=1)
    first.line(CELLOS, tenor, -8)
    first.arpeggio(HARP, "012321 012432", -4)
    first.pad(SOFT_STRINGS, -10, floor=55)

    second = score.section(rich, 0, linger=0.8)
    second.line(VIOLINS, tune, -1)
    second.line(CELESTA, descant, -4)
    second.arpeggio(HARP, "0-123-2-4-3- 0-1-2-345-3-", -5)
    second.pad(SOFT_STRINGS, -10, floor=48)
    second.held_bass(SOFT_STRINGS, -11)
    return score


def away_in_a_manger() -> Score:
    opening_bars = """
        F4 F4 G4:.5 A4 | F4 F4 A4:.5 Bb4 | C5 C5 D5 | Bb4:2 G4:.5 A4 | Bb4 Bb4 C5 | A4 A4 F4:.5 A4"""
    tune = f"C4 | {opening_bars} | G4 D4 F4 | E4:2 C4:1 | {opening_bars} | G4 D4 E4 | F4:2 r:1"
    counter = """
        A3:2 C4:1 | D4:2 C4:1 | A3:2 F#3:1 | G3 Bb3 D4 | E4:2 G3:1 | C4:2 D4:1 | Bb3:2 B3:1 | C4 G3 Bb3 |
        A3:2 C4:1 | D4 A3 D4 | Eb4:2 F#3:1 | G3 D4 Bb3 | G3:2 E4:1 | F4 C4 A3 | Bb3:2 G3:1 | A3:3"""
    echoes = """
        r:3 | r:3 | r:3 | r:.5 D6 Bb5 G5 r:1 | r:3 | r:3 | r:3 | r:.5 G5 C6 E6 G6:1 |
        A5:2 C6:1 | D6:3 | C6:2 A5:1 | G5:.5 Bb5 D6:2 | E6:2 G5:1 | C6:2 D6:1 | Bb5:2 G5:1 | A5:.5 C6 F6:2"""
    chords = """F . F/E | Dm7 | F/A . D7 | Gm | C7 | F . Dm7 | Gm7 . G7 | C . C7 |
        F . F/E | Dm7 | Am7b5 . D7 | Gm | C7 | F . Dm7 | Gm7 . C7 | Fadd9"""
    score = Score(tempo=70, metre=3, hall=3.2, wet=-4, loudness=-23)

    opening = score.section("Fadd9 | Bbadd9/F | Dm7 | Gm7 . C7sus", -1, linger=0.3)
    opening.arpeggio(HARP, "012343", -3)
    opening.pad(SOFT_STRINGS, -7)
    opening.line(CELESTA, "r:1 C6 A5 | D6:2 C6:1 | A5:2 F5:1 | G5:2 r:1", -5)

    first = score.section(chords, -0.5, linger=0.3)
    first.line(HARP, tune, -2)
    first.line(HARP, tune, -6, octave=1)
    first.line(CELLOS, counter, -7)
    first.arpeggio(CELESTA, ".123..", -10, floor=62)
    first.pad(SOFT_STRINGS, -10)
    first.held_bass(SOFT_STRINGS, -11)

    second = score.section(chords, 0, linger=0.5)
    second.line(VIOLINS, tune, -2)
    second.line(FLUTE, tune, -7, octave=1)
    second.line(CELESTA, echoes, -6)
    second.arpeggio(HARP, "012432 012345", -5)
    second.pad(SOFT_STRINGS, -11, floor=48)
    second.held_bass(SOFT_STRINGS, -12)
    return score
