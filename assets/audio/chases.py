"""Urgent music: a carol for Chaos, and an original tune for battles."""

import instruments as band
from score import Score


def bars(text: str, count: int) -> str:
    return " | ".join([text] * count)


def whole_bars(names: str) -> str:
    return " | ".join(f"{name}:3" for name in names.split())


def shchedryk() -> Score:
    motif = "C5:1 B4:.5 C5 A4:1"
    third_above = "E5:1 D5:.5 E5 C5:1"
    peal = "A5:1 A5:.5 A5 G5 F5 | E5:1 E5:.5 E5 D5 C5 | D5:1 D5:.5 D5 E5 D5 | A4:1 A4:.5 A4 A4:1"
    run = "E4:.5 F#4 G#4 A4 B4 C5 | D5:.5 E5 D5:1 C5"
    tune = f"{bars(motif, 8)} | {bars(third_above, 4)} | {peal} | {run} | {run}"
    lament = whole_bars("A4 G4 F4 E4 D4 E4 F4 E4 A4 G4 F4 E4 C4 E4 F4 E4 B3 E4 G#4") + " | B4:2 A4:1"
    chords = """Am | Am7/G | F | Am/E | Dm7 | Am/C | Dm7 | Am/E | Am | C/G | Fmaj7 | Am/E |
        F | C/E | Dm7 | Am | E | E7 . Am/E | E | E7 . Am/E"""
    tolling = whole_bars("A4 r F4 r D4 r F4 r A4 G4 F4 E4 F4 E4 D4 A4 E4 r E4 r")
    score = Score(tempo=184, metre=3, hall=1.8, wet=-9)

    opening = score.section("Am | Am | Am | Am", -1.5)
    opening.line(band.CELESTA, bars(motif, 4), -1, octave=1)
    opening.bass(band.PIANO, "181818", -4)
    opening.line(band.TUBULAR_BELLS, whole_bars("A4 r E4 r"), -7)
    opening.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "xoxoxo"}, -12)

    flurry = score.section(chords, -0.5)
    flurry.line(band.CELESTA, tune, -2, octave=1)
    flurry.line(band.PIZZICATO, tune, -4)
    flurry.line(band.CELLOS, lament, -5, octave=-1)
    flurry.arpeggio(band.PIANO, "021212", -7)
    flurry.bass(band.PIZZICATO_BASS, "1.1", -7)
    flurry.drums(band.PERCUSSION, {band.SLEIGH_BELLS: "Xoxoxo"}, -13)

    gale = score.section(chords, 0)
    gale.line(band.OBOE, tune, -4)
    gale.line(band.VIOLINS, tune, -5)
    gale.line(band.FLUTE, tune, -6, octave=1)
    gale.line(band.HORNS, lament, -5)
    gale.arpeggio(band.HARP, "234543", -8)
    gale.bass(band.PICKED_BASS, "111111", -7)
    gale.drums(band.DRUMS, {band.KICK: "X..x..", band.RIM: "..x..x", band.HAT: "xoxoxo"}, -9)

    lull = score.section("F | Am/E | Dm7 | Am/C | F | Am/E | Dm7 | Dm6 . E7", -1.5)
    lull.line(band.HARP, bars(motif, 7) + " | B4:.5 D5 F5 D5 B4 G#4", -1, octave=1)
    lull.pad(band.CHOIR, -5)
    lull.bass(band.PIANO, "181818", -6)
    lull.drums(band.DRUMS, {band.KICK: "x..", band.SNARE: "... " * 6 + "oooooo xxxxXX"}, -10)

    blizzard = score.section(chords, 0.5)
    blizzard.line(band.BRASS, tune, -3)
    blizzard.line(band.VIOLINS, tune, -4, octave=1)
    blizzard.line(band.TROMBONE, lament, -6, octave=-1)
    blizzard.line(band.TUBULAR_BELLS, tolling, -11)
    blizzard.pad(band.CHOIR, -9)
    blizzard.bass(band.PICKED_BASS, "111181", -7)
    blizzard.bass(band.TIMPANI, "1.. ...", -11)
    kit = {band.KICK: "X..x..", band.SNARE: "....X. ....X. ....X. ..xxXx", band.CRASH: "x.. ... ... ..."}
    blizzard.drums(band.DRUMS, kit | {band.SLEIGH_BELLS: "Xxxxxx"}, -7)
    return score


def bumper_to_bumper() -> Score:
    charge = "A4:.5 r A4 E5:1 D5:.5 C5 D5 | E5:1.5 A4:1 r:.5 A4 B4 | C5:.5 r C5 F5:1 E5:.5 C5 A4"
    theme = f"""
        {charge} | D5:1.5 B4 G4:1 | {charge} | B4:1.5 D5 G5:1 |
        F5:1.5 E5:.5 D5:1 A4 | C5:1.5 D5:.5 E5:2 | D5:.5 r D5 F5:1 E5:.5 D5 C5 | B4:1.5 G#4 E4:1"""
    retort = """
        E4:4 | r:1 C4:.5 D4 E4:2 | F4:2 A4 | G4:1.5 D4 B3:1 | C4:2 E4 | r:1 E4:.5 G4 A4:2 | A4:2 F4 |
        G4:2 B4 | A4:2 F4 | E4:2 A4:1 G4 | F4:2 A4 | G#4:1.5 E4 B3:1"""
    overtake = """
        A4:1.5 C5 F5:1 | G5:2.5 F5:.5 E5 D5 | E5:1.5 B4 G5:1 | E5:3 r:1 |
        F5:1.5 A5 F5:1 | G5:1.5 D5 G5:1 | A5:1.5 E5 B5:1 | G#5:3 r:1"""
    theme_chords = "Am | Am | F | G | Am | Am7 | F | G | Dm | Am | Dm7 | E"
    fill = "................ " * 3 + "............"
    rock = {band.KICK: "X..xX...", band.SNARE: "..X...X.", band.HAT: "xoxoxoxo"}
    fills = {band.CRASH: "x... .... .... ....", band.HIGH_TOM: fill + "xx..", band.LOW_TOM: fill + "..xX"}
    score = Score(tempo=152, metre=4, hall=1.3, wet=-12)

    grid = score.section("Am | Am | F | Esus E", -1)
    grid.arpeggio(band.PIANO, "32423242", -3, floor=45)
    grid.strum(band.BRASS, "X..X..x. ........", -5)
    grid.bass(band.PICKED_BASS, "11111111", -5)
    grid.drums(band.DRUMS, {band.KICK: "XxXx", band.HAT: ".x.x.x.x"} | fills, -6)

    first_lap = score.section(theme_chords, 0)
    first_lap.line(band.BRASS, theme)
    first_lap.arpeggio(band.MUTED_GUITAR, "00100102", -9, floor=45)
    first_lap.strum(band.ORGAN, "x-.x-.x.", -10)
    first_lap.bass(band.PICKED_BASS, "11111181", -6)
    first_lap.drums(band.DRUMS, rock | fills, -6)

    pit_stop = score.section("Dm7 | Dm7 | Am | Am | F | G | Esus | E", -1.5)
    pit_stop.arpeggio(band.MARIMBA, "53453464 53453423", -2, floor=45)
    pit_stop.line(band.HORNS, "D4:3 E4:1 | F4:4 | E4:3 C4:1 | A3:4 | C4:2 F4 | D4:2 G4 | A4:4 | G#4:4", -3)
    pit_stop.bass(band.PICKED_BASS, "1-.1-.1.", -6)
    pit_stop.drums(band.DRUMS, {band.KICK: "xxxx", band.HAT: "xoooxoooxoooxooo"}, -8)

    second_lap = score.section(theme_chords, 0)
    second_lap.line(band.TRUMPET, theme, -2)
    second_lap.line(band.VIOLINS, theme, -6, octave=1)
    second_lap.line(band.HORNS, retort, -5)
    second_lap.arpeggio(band.PIZZICATO, "21312131", -9, floor=45)
    second_lap.bass(band.PICKED_BASS, "18181818", -6)
    second_lap.drums(band.DRUMS, rock | fills | {band.TAMBOURINE: ".x.x"}, -6)

    home_straight = score.section("F | G | Em | Am | Dm | G | Esus | E", 0.5)
    home_straight.line(band.TRUMPET, overtake, -4)
    home_straight.line(band.VIOLINS, overtake, -5)
    home_straight.line(band.BRASS, overtake, -4, octave=-1)
    home_straight.arpeggio(band.XYLOPHONE, "45654565", -12, floor=45)
    home_straight.strum(band.ORGAN, "X--x--x-", -9)
    home_straight.bass(band.PICKED_BASS, "11811858", -6)
    home_straight.drums(band.DRUMS, fills | {band.KICK: "XXXX", band.SNARE: ".X.X", band.OPEN_HAT: ".o.o.o.o"}, -5)
    return score
