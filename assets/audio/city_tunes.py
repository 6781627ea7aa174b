"""Original tunes for Gearshift City."""

import instruments as band
from score import Score


def sunday_driver() -> Score:
    """A swing tune in AABA form, with a stroll for the piano before it comes round again."""
    start = """
        A4:.5 C5 r D5:1 C5:.5 A4:1 | F#4:.5 A4 r D5:1.5 r:1 | Bb4:.5 D5 r F5:1 D5:.5 Bb4:1 | G4:.5 A4 Bb4 E5:1.5 r:1 |
        F5:1 Eb5:.5 C5 r A4 C5:1 | D5:1 F5:.5 D5 r B4 Ab4:1"""
    half_close = f"{start} | A4:.5 C5 F5:1 D5:.5 C5 A4:1 | G4:2 r:.5 E4 G4 G#4"
    full_close = f"{start} | A4:.5 C5 A4:1 G4:.5 D5 E4:1 | F4:2 r"
    bridge = """
        E5:1.5 C#5:.5 A4:2 | r:.5 A4 C#5 E5 G5:1 E5 | F#5:1.5 D5:.5 A4:2 | r:.5 A4 C5 D5 F#5:1 D5 |
        F5:1.5 D5:.5 B4:2 | r:.5 G4 B4 D5 A5:1 G5 | G5:.5 r G5 r F5 r D5:1 | E5:1 C5 r:2"""
    tenor = """
        F4:2 C4 | D4:2 r:.5 C4 A3 F#3 | G3:2 D4 | E4:2 r:.5 C4 Bb3 G3 |
        A3:2 Eb4 | D4:2 F4 | C4:2 F#4 | F4:1 D4 C4:2"""
    closing_tenor = tenor.rsplit("|", 2)[0] + "| C4:2 Bb3 | A3:1 r:.5 C4 D4 C4 A3:1"
    stroll = """
        r:.5 D5 F5 G5 Bb5:1 G5:.5 F5 | Ab5:1 F5:.5 D5 B4:1 r | r:.5 C5 F5 G#5 A5:1 C6:.5 A5 | F#5:1 A5:.5 F#5 D5:1 r |
        r:.5 D5 G5 A5 Bb5 D6 Bb5 G5 | E5:1 G5:.5 Bb5 r G5 E5:1 | F5:.5 A5 C6:1 A5:.5 F#5 D5:1 | G5:1 r C5:.5 C5 r:1"""
    chords = "F6 | D7 | Gm7 | C7 | F7/A F7 | Bb6 Bdim7"
    open_chords, closed_chords = f"{chords} | F/C D7 | Gm7 C7", f"{chords} | F/C C9 | F6"
    brushes = {band.RIDE: "x.xox.xo", band.PEDAL_HAT: ".x.x", band.SNARE: "..x...x. ..x...xo", band.KICK: "x.o."}
    score = Score(tempo=136, metre=4, hall=1.2, wet=-11, swing=0.64)

    first = score.section(open_chords, -0.5)
    first.line(band.CLARINET, half_close)
    first.strum(band.PIANO, ".x.x", -7, floor=52)
    first.bass(band.UPRIGHT_BASS, "1-5-", -5)
    first.drums(band.BRUSHES, {band.PEDAL_HAT: ".x.x", band.SNARE: "o.xoo.xo"}, -13)

    second = score.section(closed_chords, -0.5)
    second.line(band.CLARINET, full_close, -1)
    second.line(band.VIBRAPHONE, full_close, -6, octave=1)
    second.line(band.TROMBONE, closing_tenor, -6)
    second.strum(band.JAZZ_GUITAR, "oxox", -9, floor=52)
    second.bass(band.UPRIGHT_BASS, "135>", -5)
    second.drums(band.BRUSHES, brushes, -11)

    middle = score.section("A7 | A7 | D7 | D7 | G7 | G9 | Gm7 | C7", 0)
    middle.line(band.MUTED_TRUMPET, bridge, -1)
    middle.pad(band.CLARINET, -8, floor=55)
    middle.strum(band.PIANO, "x..x.... ...x..x.", -7)
    middle.bass(band.UPRIGHT_BASS, "1353 853>", -5)
    middle.drums(band.BRUSHES, brushes, -11)

    third = score.section(closed_chords, 0.5)
    third.line(band.TRUMPET, full_close, -2)
    third.line(band.ALTO_SAX, full_close, -5, octave=-1)
    third.strum(band.BRASS, "x..x.... .....xx.", -9, floor=55)
    third.strum(band.JAZZ_GUITAR, "oxox", -10, floor=52)
    third.bass(band.UPRIGHT_BASS, "135>", -5)
    third.drums(band.BRUSHES, brushes, -9)

    interlude = score.section("Bb6 | Bdim7 | F/C | D7 | Gm7 | C7 | F6 D7 | Gm7 C7", -1)
    interlude.line(band.PIANO, stroll)
    interlude.strum(band.JAZZ_GUITAR, "oxox", -8, floor=52)
    interlude.bass(band.UPRIGHT_BASS, "153>", -5)
    interlude.drums(band.BRUSHES, {band.PEDAL_HAT: ".x.x", band.RIM: "...x"}, -13)

    last = score.section(open_chords, 0)
    last.line(band.VIBRAPHONE, half_close, -2)
    last.line(band.FLUTE, half_close, -5, octave=1)
    last.line(band.TROMBONE, tenor, -6)
    last.strum(band.PIANO, "x..x....", -8)
    last.bass(band.UPRIGHT_BASS, "135>", -5)
    last.drums(band.BRUSHES, brushes, -11)
    return score


def green_wave() -> Score:
    """A sunny pop tune for marimba and brass."""
    hook = "E5:.5 G5:.25 E5 r:.5 C5 D5:.75 E5 G4:.5 | A4:.5 C5 r E5:1 D5:.5 C5:1"
    verse = f"""
        {hook} | F5:.5 A5:.25 F5 r:.5 D5 E5:.75 F5 A4:.5 | B4:.5 D5 r G5:1.5 r:1 |
        {hook} | A4:.75 C5 F5:.5 G5:.75 D5 B4:.5 | C5:2 r"""
    replies = """
        G4:4 | E4:2 G4 | F4:2 A4 | G4:2 r:.5 F4 D4 B3 | C4:2 E4 | E4:2 A4:1 G4 | F4:2 D4 | E4:1 r:.5 G4 A4 G4 E4:1"""
    chorus = """
        A4:.75 C5 E5:1.5 C5:1 | D5:.75 B4 G5:1.5 r:1 | G5:.75 E5 B4:1.5 D5:1 | C#5:.75 E5 A5:1.5 r:1 |
        A5:.75 F5 D5:1 E5:.5 F5:1 | Ab5:.75 F5 D5:1.5 C5:1 | E5:.75 G5 E5:.5 F#5:1 D5 | F5:.5 F5 r G5:1.5 r:1"""
    verse_chords = "C6 | Am7 | Dm7 | G7 | C6 | Am7 | F G | C6"
    chorus_chords = "Fmaj7 | G | Em7 | A7 | Dm7 | Fm6 | C/G D7 | G7sus G7"
    groove = "1-.1..5.8-.1.5>."
    beat = {band.KICK: "X..x....X.x.....", band.SNARE: ".x.x", band.HAT: "xoxoxoxo"}
    party = beat | {band.CLAP: ".x.x", band.TAMBOURINE: ".o.o.o.o", band.CRASH: "o " + ". " * 7}
    score = Score(tempo=114, metre=4, hall=1.2, wet=-12)

    ignition = score.section("C6 | Am7 | Dm7 | G7sus G7", -1)
    ignition.strum(band.ELECTRIC_PIANO, "x-.x--..x-.x-.o.", -3, floor=55)
    ignition.arpeggio(band.MARIMBA, "........ ....3454 ........ ....2345", -4, floor=48)
    ignition.bass(band.ELECTRIC_BASS, groove, -4)
    ignition.drums(band.DRUMS, {band.KICK: "x.x.", band.RIM: ".x.x", band.SHAKER: "xooo" * 4}, -9)

    first = score.section(verse_chords, -0.5)
    first.line(band.MARIMBA, verse)
    first.strum(band.ELECTRIC_PIANO, "x-.x--..x-.x-.o.", -7)
    first.arpeggio(band.MUTED_GUITAR, "..1.2.1...1.21..", -12, floor=48)
    first.bass(band.ELECTRIC_BASS, groove, -5)
    first.drums(band.DRUMS, beat, -8)

    lift = score.section(chorus_chords, 0)
    lift.line(band.ALTO_SAX, chorus, -1)
    lift.pad(band.ORGAN, -11)
    lift.strum(band.CLEAN_GUITAR, ".x.x.x.x", -10, floor=57)
    lift.bass(band.ELECTRIC_BASS, "1-.15-8.", -5)
    lift.drums(band.DRUMS, party, -7)

    second = score.section(verse_chords, -0.5)
    second.line(band.FLUTE, verse, -2)
    second.line(band.XYLOPHONE, verse, -7)
    second.line(band.TROMBONE, replies, -6)
    second.strum(band.PIZZICATO, ".x.x.x.x", -9)
    second.bass(band.ELECTRIC_BASS, groove, -5)
    second.drums(band.DRUMS, beat | {band.SHAKER: "xooo" * 4}, -8)

    finale = score.section(chorus_chords, 0.5)
    finale.line(band.BRASS, chorus, -2)
    finale.line(band.VIOLINS, chorus, -8, octave=1)
    finale.arpeggio(band.MARIMBA, "2.34.32.3.45.43.", -8, floor=48)
    finale.strum(band.PIANO, "X--x--x-", -8)
    finale.bass(band.ELECTRIC_BASS, "18181858", -5)
    finale.drums(band.DRUMS, party, -7)
    return score
