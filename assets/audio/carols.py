"""Orchestral carols for the home screen and the Christmas campaign."""

import instruments as band
from score import Score


def o_christmas_tree() -> Score:
    refrain = "F4:.75 F4:.25 F4:1 G4 | A4:.75 A4:.25 A4:1.5 A4:.5 | G4:.5 A4 Bb4:1 E4"
    tune = f"""
        C4 | {refrain} | G4 F4 C4 | {refrain} | G4 F4 r:.5 C5 |
        C5:.5 A4 D5:1.5 C5:.5 | C5:.5 Bb4 Bb4:1.5 Bb4:.5 | Bb4:.5 G4 C5:1.5 Bb4:.5 | Bb4:.5 A4 A4:1 C4 |
        {refrain} | G4 F4 r"""
    tenor = """
        A3:2 Bb3:1 | C4:2 F#3:1 | G3 D4 C4 | Bb3 A3 G3 | A3:2 Bb3:1 | C4:2 D4:1 | D4:2 C4:1 | Bb3 A3 C4 |
        F4:2 F#4:1 | G4 D4 F4 | E4:2 G4:1 | F4 C4 Bb3 | A3:2 Bb3:1 | C4:2 F#3:1 | G3 D4 C4 | Bb3 A3:2"""
    descant = """
        A5:2 Bb5:1 | C6:2 D6:1 | Bb5 G5:2 | Bb5:1 A5 G5:.5 E5 |
        A5:1 C6 Bb5 | C6 E6 D6 | D6:2 C6:1 | Bb5 A5:2 |
        r:1 F5 F#5 | G5:1.5 A5:.5 Bb5 D6 | E6:1.5 D6:.5 C6:1 | C6:2 Bb5:1 |
        A5:1 C6 Bb5 | C6 E6 D6 | D6 Bb5 G5 | Bb5 A5:2"""
    strain = "F . C7/G | Am7 . D7 | Gm7 . C7"
    chords = f"""{strain} | C7sus F C7 | {strain} | C7sus F . |
        F/A . D7 | Gm . Gm7/F | C7/E . C7 | F . C7 | {strain} | C7sus F ."""
    score = Score(tempo=88, metre=3, hall=2.3, wet=-7)

    opening = score.section("Fadd9 | Dm7 | Bbmaj7 . Gm7 | C7sus . C7", -1.5, linger=0.15)
    opening.line(band.CELESTA, "C6:.5 A5 F6:1.5 C6:.5 | D6:.5 A5 F6:1.5 D6:.5 | D6:1 A5 Bb5 | G5:2 r:1", -2)
    opening.arpeggio(band.HARP, "012345", -4)
    opening.pad(band.SOFT_STRINGS, -6)
    opening.held_bass(band.BASSES, -9)

    first = score.section(chords, -0.5, linger=0.15)
    first.line(band.PIANO, tune, octave=1)
    first.line(band.CLARINET, tenor, -6)
    first.arpeggio(band.HARP, "012323", -7)
    first.pad(band.SOFT_STRINGS, -11, floor=55)
    first.bass(band.UPRIGHT_BASS, "1-1", -7)

    second = score.section(chords, 0, linger=0.3)
    second.line(band.VIOLINS, tune, -1)
    second.line(band.HORNS, tune, -5)
    second.line(band.FLUTE, descant, -6)
    second.line(band.CELESTA, descant, -11)
    second.arpeggio(band.HARP, "023454", -8)
    second.pad(band.CHOIR, -12)
    second.bass(band.UPRIGHT_BASS, "1-1", -7)
    second.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoo"}, -18)
    return score


def deck_the_halls() -> Score:
    call = "C5:1.5 Bb4:.5 A4:1 G4 | F4 G4 A4 F4"
    reply = "G4:.5 A4 Bb4 G4 A4:1.5 G4:.5 | F4:1 E4 F4:2"
    tune = f"""
        {call} | {reply} | {call} | {reply} |
        G4:1.5 A4:.5 Bb4:1 G4 | A4:1.5 Bb4:.5 C5:1 G4 | A4:.5 B4 C5:1 D5:.5 E5 F5:1 | E5 D5 C5:2 |
        {call} | D5:.5 D5 D5 D5 C5:1.5 Bb4:.5 | A4:1 G4 F4:2"""
    tenor = """
        F3 A3 C4:2 | D4:2 C4:1 A3 | Bb3 D4 C4:2 | A3:1 G3 A3:.5 G3 F3 G3 |
        A3:2 C4 | D4:1 Bb3 C4:2 | D4:2 F4:1 C4 | C4 Bb3 A3:2 |
        E3:1 G3 C4 E4 | F4 C4 E4:2 | F4:1 E4 D4 A3 | G3 B3 C4 Bb3 |
        A3:2 C4 | D4:1 Bb3 C4 A3 | Bb3 F4 F4 C4 | C4 Bb3 A3:2"""
    descant = """
        F5:2 C6 | A5:1 Bb5 C6:2 | D6:2 C6 | A5:1 G5 A5:.5 Bb5 C6 E6 |
        F6:2 C6 | D6:2 C6 | Bb5:1 D6 C6:2 | C6:1 Bb5 A5:2 |
        r:.5 C6 E6 C6 G5:1 C6 | r:.5 C6 F6 C6 E6:2 | C6:2 A5 | G5:1 B5 C6:.5 D6 E6 C6 |
        F6:2 C6 | D6:2 C6 | Bb5:1 F6 F6 C6 | C6 Bb5 A5:2"""
    call_chords = "F . . C/E | Dm Gm7 F/C F"
    chords = f"""{call_chords} | Gm/Bb F/C | F/C C7 F . | {call_chords} | Gm7 F/A | F/C C7 F . |
        C C7/E | F C/E | F C/E Dm . | C/G G7 C C7 | {call_chords} | Bb F/A | F/C C7 F ."""
    score = Score(tempo=132, metre=4, hall=2, wet=-8)

    opening = score.section("F Dm7 | Gm7 C7", -1)
    opening.line(band.CELESTA, "F6:.5 C6 A5 C6 F6 D6 A5 D6 | Bb5:.5 D6 G5 Bb5 G5 E5 G5 Bb5", -2)
    opening.strum(band.PIZZICATO, ".x.x", -5)
    opening.bass(band.PIZZICATO_BASS, "1.5.", -5)
    opening.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxoxoxo"}, -13)

    woodwind = score.section(chords, -0.5)
    woodwind.line(band.FLUTE, tune, -1, octave=1)
    woodwind.line(band.CLARINET, tune, -5)
    woodwind.line(band.BASSOON, tenor, -7)
    woodwind.strum(band.PIZZICATO, ".x.x", -7)
    woodwind.bass(band.PIZZICATO_BASS, "1.5. 1151", -6)
    woodwind.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxo"}, -17)

    fireside = score.section(chords, -1)
    fireside.line(band.CELESTA, tune, octave=1)
    fireside.line(band.CELLOS, tenor, -4)
    fireside.arpeggio(band.HARP, "02343232", -6)
    fireside.pad(band.SOFT_STRINGS, -11, floor=57)
    fireside.held_bass(band.BASSES, -10)

    tutti = score.section(chords, 0.5)
    tutti.line(band.VIOLINS, tune, -2)
    tutti.line(band.HORNS, tune, -4)
    tutti.line(band.FLUTE, descant, -6)
    tutti.line(band.GLOCKENSPIEL, descant, -13)
    tutti.strum(band.HARP, ".x.x.x.x", -11)
    tutti.pad(band.TROMBONE, -12, floor=48)
    tutti.bass(band.PIZZICATO_BASS, "1151", -6)
    tutti.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxoxoxo", band.TRIANGLE: "x... ...."}, -14)
    return score


def jingle_bells() -> Score:
    verse = """
        D4 B4 A4 G4 | D4:3 D4:.5 D4 | D4:1 B4 A4 G4 | E4:4 | E4:1 C5 B4 A4 | F#4:4 | D5:1 D5 C5 A4 | B4:4 |
        D4:1 B4 A4 G4 | D4:4 | D4:1 B4 A4 G4 | E4:3 E4:1 | E4 C5 B4 A4 | D5 D5 D5 D5 | E5 D5 C5 A4 | G4:2 D5"""
    jingle = "B4 B4 B4:2 | B4:1 B4 B4:2 | B4:1 D5 G4:1.5 A4:.5 | B4:4 | C5:1 C5 C5:1.5 C5:.5 | C5:1 B4 B4 B4:.5 B4"
    chorus = f"{jingle} | B4:1 A4 A4 B4 | A4:2 D5 | {jingle} | D5:1 D5 C5 A4 | G4:4"
    answers = """
        r:4 | r:1 G5:.5 A5 B5:1 G5 | r:4 | r:1 G5:.5 A5 C6:1 G5 | r:4 | r:1 A5:.5 B5 C6:1 A5 | r:4 |
        r:1 G5:.5 B5 D6:1 B5 | r:4 | r:1 B5:.5 A5 G5:1 B5 | r:4 | r:1 E6:.5 D6 C6:1 G5 |
        A5:4 | B5:4 | C6:2 F#6 | G6:2 r"""
    tenor = """
        G3:2 B3 | D4:2 B3 | G3:2 B3:1 D4 | F4:2 D4 | E4:2 C4 | E4:1 D4 E4:2 | C#4:2 E4 | D4:1 C4 A3 F#3 |
        G3:2 B3 | D4:2 E4 | D4:2 B3 | D4:2 F4 | E4:2 Eb4 | D4:2 E4 | C4:2 F#3 | G3:1 D4 B3:2"""
    verse_chords = """G | G6 | G . . G7/B | C | Am7 | D7 | D7/F# D7 | G |
        G | G6 | G . . G7/B | C | Am7 | G/D | D9 D7 | G D7"""
    chorus_chords = """G | G6 | G G/B | G7 | C | C G/B Em7 . | A9 | D7 |
        G | G Em7 | G/D G | G7/B | C Cm6 | Gsus/D G/D Em7 . | D7 | G"""
    trot = {band.HIGH_BLOCK: "x.o.", band.LOW_BLOCK: ".o.o"}
    score = Score(tempo=172, metre=4, hall=1.9, wet=-8)

    setting_out = score.section(verse_chords, -0.5)
    setting_out.line(band.CLARINET, verse)
    setting_out.line(band.CELESTA, answers, -5)
    setting_out.strum(band.PIZZICATO, ".x.x", -7, floor=52)
    setting_out.bass(band.PIZZICATO_BASS, "1.5.", -6)
    setting_out.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxo"}, -15)

    bells = score.section(chorus_chords, -0.5)
    bells.line(band.FLUTE, chorus, -2, octave=1)
    bells.line(band.CELESTA, chorus, -4, octave=1)
    bells.line(band.CELLOS, tenor, -5)
    bells.strum(band.HARP, ".x.x", -9, floor=57)
    bells.bass(band.PIZZICATO_BASS, "1.5. 1.5. 1.5. 1353", -6)
    bells.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxo"}, -13)

    gliding = score.section(verse_chords, -0.5)
    gliding.line(band.VIOLINS, verse, -1)
    gliding.line(band.FLUTE, answers, -5)
    gliding.arpeggio(band.HARP, "01234321", -6)
    gliding.pad(band.HORNS, -10, floor=48)
    gliding.bass(band.UPRIGHT_BASS, "1-5-", -7)
    gliding.drums(band.PERCUSSION, trot, -17)

    homeward = score.section(chorus_chords, 0.5)
    homeward.line(band.TRUMPET, chorus, -3)
    homeward.line(band.VIOLINS, chorus, -4, octave=1)
    homeward.line(band.GLOCKENSPIEL, chorus, -13, octave=1)
    homeward.line(band.HORNS, tenor, -5)
    homeward.strum(band.PIZZICATO, ".x.x", -10)
    homeward.bass(band.TUBA, "1.5. 1.5. 1.5. 1353", -7)
    homeward.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "XoxoXoxo"}, -14)
    homeward.drums(band.BRUSHES, {band.KICK: "x.x.", band.SNARE: ".x.x"}, -14)
    return score
