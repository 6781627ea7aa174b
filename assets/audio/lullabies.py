"""Cradle carols of the nineteenth century, for Zen."""

from instruments import CELESTA, CELLOS, CLARINET, HARP, MUSIC_BOX, SOFT_HARP, SOFT_STRINGS, VIOLINS, VOICES
from score import Score


def silent_night() -> Score:
    """C major in 6/8, for celesta. A beat is a quaver."""
    tune = """
        G4:1.5 A4:.5 G4:1 E4:3 | G4:1.5 A4:.5 G4:1 E4:3 | D5:2 D5:1 B4:3 | C5:2 C5:1 G4:3 |
        A4:2 A4:1 C5:1.5 B4:.5 A4:1 | G4:1.5 A4:.5 G4:1 E4:3 |
        A4:2 A4:1 C5:1.5 B4:.5 A4:1 | G4:1.5 A4:.5 G4:1 E4:3 |
        D5:2 D5:1 F5:1.5 D5:.5 B4:1 | C5:3 E5 | C5:1.5 G4:.5 E4:1 G4:1.5 F4:.5 D4:1 | C4:6"""
    descant = """
        E5:3 G5:2 E5:1 | G5:3 A5:1 G5 E5 | F5:3 G5:1 F5 D5 | E5:3 E5:1 G5 Bb5 |
        A5:3 F5 | E5:3 C5:1 E5 G5 | F5:3 F#5:2 A5:1 | G5:3 C6:2 A5:1 |
        B5:3 D6:2 G5:1 | A5:2 E5:1 A5 C6 A5 | G5:3 B5:2 F5:1 | E5:6"""
    tenor = """
        r:6 | r:6 | r:6 | r:3 G3:2 Bb3:1 | A3:3 F3 | G3:3 A3:2 G3:1 | F3:3 A3 | C4:5 A3:1 |
        G3:3 D4 | C4:3 A3 | G3:3 B3:2 F3:1 | E3:6"""
    plain = "Cadd9 | C Am7 | G G7 | C C7 | F Dm7 | C Am7 | F Dm7 | C/E Am7 | G G7 | Am Am7 | C/G G7 | Cadd9"
    rich = """C | C/E Am7 | Dm7 G7 | C C7/E | F Dm7 | C/E Am7 | F F#m7b5 | C/G Am7 |
        G/B G7 | Am Fmaj7 | C/G G7 | Cadd9"""
    score = Score(tempo=90, metre=6, hall=3.2, wet=-4, loudness=-23)

    opening = score.section("Cadd9 | F6/C Fm6/C", -1, linger=0.4)
    opening.arpeggio(HARP, "012432", -2)
    opening.pad(SOFT_STRINGS, -7)
    opening.line(CELESTA, "r:3 G5:1 D6 E6 | D6:3 Ab5", -6)

    first = score.section(plain, -0.5, linger=0.6)
    first.line(CELESTA, tune, -1, octave=1)
    first.line(CELLOS, tenor, -8)
    first.arpeggio(HARP, "012321 012432", -4)
    first.pad(SOFT_STRINGS, -8, floor=55)

    second = score.section(rich, -0.5, linger=0.8)
    second.line(VIOLINS, tune, -2)
    second.line(CELESTA, descant, -5)
    second.arpeggio(HARP, "0123-2 01234-", -5)
    second.pad(SOFT_STRINGS, -10, floor=48)

    ending = score.ending("F Fm6 | C/G G7 | C", -1, linger=3)
    ending.line(CELESTA, "A5:2 C6:1 Ab5:2 F5:1 | C6:1.5 G5:.5 E5:1 G5:1.5 F5:.5 D5:1 | C5:6", -2)
    ending.arpeggio(HARP, "012012 012012 0135--", -4, pedal=True)
    ending.pad(SOFT_STRINGS, -6)
    return score


def away_in_a_manger() -> Score:
    """F major in 3/4, for harp."""
    opening_bars = """
        F4 F4 G4:.5 A4 | F4 F4 A4:.5 Bb4 | C5 C5 D5 | Bb4:2 G4:.5 A4 | Bb4 Bb4 C5 | A4 A4 F4:.5 A4"""
    tune = f"C4 | {opening_bars} | G4 D4 F4 | E4:2 C4:1 | {opening_bars} | G4 D4 E4 | F4:2 r:1"
    counter = """
        A3:2 C4:1 | D4:2 C4:1 | A3:2 F#3:1 | G3 Bb3 D4 | E4:2 G3:1 | C4:2 D4:1 | Bb3:2 B3:1 | C4 G3 Bb3 |
        A3:2 C4:1 | D4 A3 D4 | Eb4:2 F#3:1 | G3 D4 Bb3 | G3:2 E4:1 | F4 C4 A3 | Bb3:2 G3:1 | A3:3"""
    echoes = """
        r:3 | r:3 | r:3 | r:.5 D6 Bb5 G5 r:1 | r:3 | r:3 | r:3 | r:.5 G5 C6 E6 G5:1 |
        A5:2 C6:1 | D6:3 | C6:2 A5:1 | G5:.5 Bb5 D6:2 | E6:2 G5:1 | C6:2 D6:1 | Bb5:2 G5:1 | A5:.5 C6 F6:2"""
    chords = """F | Dm7 | F/A . D7 | Gm | C7 | F . Dm7 | Gm7 . G7 | C . C7 |
        F | Dm7 | Am7b5 . D7 | Gm | C7 | F . Dm7 | Gm7 . C7 | Fadd9"""
    score = Score(tempo=64, metre=3, hall=3.2, wet=-4, loudness=-23)

    opening = score.section("Fadd9 | Bbadd9/F | Dm7 | Gm7 . C7sus", -1, linger=0.3)
    opening.arpeggio(HARP, "012343 012343 012343 0123--", -2)
    opening.line(HARP, "r:1 C5 A4 | D5:2 C5:1 | A4:2 F4:1 | G4:2 r:1", -3)
    opening.pad(SOFT_STRINGS, -8)

    first = score.section(chords, 0, linger=0.3)
    first.line(SOFT_HARP, tune, -3, octave=1)
    first.arpeggio(HARP, "0-2-3- 012-3-", -5)
    first.line(CELLOS, counter, -7)
    first.held_bass(SOFT_STRINGS, -11)

    second = score.section(chords, -0.5, linger=0.5)
    second.line(CLARINET, tune, -3)
    second.line(SOFT_HARP, echoes, -8)
    second.arpeggio(HARP, "012432 01234-", -5)
    second.pad(SOFT_STRINGS, -10, floor=48)

    ending = score.ending("Bb | F/A . Dm7 | Gm7 . C7 | F | .", -1, linger=2)
    ending.line(SOFT_HARP, "Bb5 Bb5 C6 | A5 A5 F5:.5 A5 | G5 D5 E5 | F5:3", -3)
    ending.arpeggio(HARP, "012 010 010 012345 ...", -4, pedal=True)
    ending.pad(SOFT_STRINGS, -6)
    return score


def still_still_still() -> Score:
    """D major in 2/4, for music box. A beat is a quaver."""
    hush = "A4 D5 F#4 A4 | D4:3 D4:.5 F#4 | E4 E4:.5 G4 C#4:1 C#4:.5 E4"
    rocking = "E4 E4:.5 F#4 G4:1 E4 | F#4 F#4:.5 G4 A4:1 F#4"
    tune = f"{hush} | D4:3 F#4:1 | {rocking} | {rocking} | {hush} | D4:4"
    descant = """
        r:4 | r:1 F#5 B5 F#5 | G5:2 E5 | F#5:1 A5 D6:2 | C#6:2 A5 | D6:2 A5 | B5:2 C#6 | D6:2 B5 |
        A5:4 | r:1 B5 D6 B5 | G5:2 A5 | F#5:1 A5 D6:2"""
    tenor = """
        F#3:2 A3 | B3:4 | B3:2 A3 | A3:2 F#3 | G3:2 B3 | A3:4 | B3:2 C#4 | D4:2 B3 |
        A3:4 | B3:2 G3 | G3:4 | F#3:4"""
    plain = "D | Bm | Em A7 | D | A7 | D | A7 | D | D | Bm | Em A7 | D"
    rich = "D D/F# | Bm7 | Em7 A7 | D | A7/C# | D | Em7 A7 | Bm7 | D/F# | G6 | Em7 A7 | D"
    last = "D | Bm7 | Em7 A7 | D | Em7 | D/F# | G6 A7 | Bm7 | D/A | G6 | Em7 A7 | D"
    score = Score(tempo=88, metre=4, hall=3, wet=-4, loudness=-23)

    opening = score.section("Dadd9 | G6/D | Asus A", -1.5, linger=0.4)
    opening.line(MUSIC_BOX, "D5 A5 E6 A5 | D5 B5 E6 B5 | D6 A5 C#6 E5", -2)
    opening.pad(VOICES, -6)

    first = score.section(plain, -0.5, linger=0.4)
    first.line(MUSIC_BOX, tune, -1, octave=1)
    first.arpeggio(MUSIC_BOX, "0212", -7, floor=55)
    first.pad(VOICES, -7, floor=50)

    second = score.section(rich, -0.5, linger=0.4)
    second.line(VOICES, tune, -2)
    second.line(MUSIC_BOX, descant, -5)
    second.arpeggio(HARP, "0120", -6)

    third = score.section(last, -0.5, linger=0.6)
    third.line(MUSIC_BOX, tune, -1, octave=1)
    third.line(CELLOS, tenor, -8)
    third.arpeggio(HARP, "0123", -6)
    third.pad(VOICES, -10, floor=55)

    ending = score.ending("G Gm6 | D/A A7 | D | .", -1.5, linger=3)
    ending.line(MUSIC_BOX, "B5 D6 G5 Bb5 | A5 F#5 E5 C#5 | D5 A5 D6:2", -2)
    ending.pad(VOICES, -6)
    ending.held_bass(SOFT_STRINGS, -10)
    return score
