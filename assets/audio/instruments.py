"""The soundfont's instruments, with each one's seat on the stage."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int  # General MIDI, from zero.
    pan: float = 0
    reverb: float = 1
    legato: float = 1  # The share of its written length that a note is held.
    ring: float = 0  # Seconds that a struck note is left undamped.
    early: float = 0  # Seconds ahead of the beat, to make up for a slow attack.
    touch: float = 0  # Added to each velocity. It changes only the tone, as levels are measured.
    is_kit: bool = False


PIANO = Instrument(0, -0.25, legato=0.9)
SOFT_PIANO = Instrument(0, -0.1, ring=0.05, touch=-24)
ELECTRIC_PIANO = Instrument(4, -0.3, legato=0.9)
SOFT_ELECTRIC_PIANO = Instrument(4, 0.25, touch=-16)
CELESTA = Instrument(8, 0.2, 1.2, ring=0.35)
GLOCKENSPIEL = Instrument(9, 0.35, 1.2, ring=0.2)
MUSIC_BOX = Instrument(10, 0.15, 1.4, ring=0.35)
VIBRAPHONE = Instrument(11, 0.2)
MARIMBA = Instrument(12, 0.15, ring=0.1)
XYLOPHONE = Instrument(13, 0.3)
TUBULAR_BELLS = Instrument(14, 0.3, 1.3, ring=0.3)
ORGAN = Instrument(17, 0.35, legato=0.85)
NYLON_GUITAR = Instrument(24, -0.1, 0.9, touch=-10)
JAZZ_GUITAR = Instrument(26, 0.45, 0.7, legato=0.7)
CLEAN_GUITAR = Instrument(27, 0.5, 0.7, legato=0.6)
MUTED_GUITAR = Instrument(28, -0.5, 0.5, legato=0.8)
UPRIGHT_BASS = Instrument(32, 0, 0.25, legato=0.92)
ELECTRIC_BASS = Instrument(33, 0, 0.1, legato=0.85)
PICKED_BASS = Instrument(34, 0, 0.1, legato=0.8)
PIZZICATO = Instrument(45, -0.3, early=0.02)
PIZZICATO_BASS = Instrument(45, 0.1, 0.6, early=0.035)
HARP = Instrument(46, -0.35, 1.1, ring=0.4)
SOFT_HARP = Instrument(46, 0, 1.5, ring=0.4, touch=-24)
TIMPANI = Instrument(47, -0.1, 0.8, ring=0.3)
VIOLINS = Instrument(48, -0.2, 1.1, early=0.06)
CELLOS = Instrument(48, 0.3, early=0.06)
BASSES = Instrument(48, 0.1, 0.5, early=0.06)
SOFT_STRINGS = Instrument(49, 0, 1.3, early=0.08)
CHOIR = Instrument(52, 0.1, 1.4, early=0.05)
VOICES = Instrument(53, -0.1, 1.4, early=0.02, touch=-10)
TRUMPET = Instrument(56, 0.15, legato=0.88)
TROMBONE = Instrument(57, -0.3, legato=0.92, early=0.01)
TUBA = Instrument(58, 0.05, 0.5, legato=0.75, early=0.01)
MUTED_TRUMPET = Instrument(59, 0.2, legato=0.88)
HORNS = Instrument(60, 0.25, 1.3, legato=0.97, early=0.035)
BRASS = Instrument(61, 0.1, legato=0.85, early=0.01)
ALTO_SAX = Instrument(65, -0.15, legato=0.9)
OBOE = Instrument(68, 0.1, legato=0.95, early=0.01)
BASSOON = Instrument(70, 0.25, legato=0.85, early=0.01)
CLARINET = Instrument(71, -0.1, legato=0.94, early=0.01)
FLUTE = Instrument(73, -0.15, 1.1, legato=0.95, early=0.015)
DRUMS = Instrument(0, 0, 0.35, ring=1, is_kit=True)
BRUSHES = Instrument(40, 0, 0.5, ring=1, is_kit=True)
PERCUSSION = Instrument(0, 0.3, 0.9, ring=1, is_kit=True)

# Keys of a kit.
KICK, RIM, SNARE, CLAP, HAT, PEDAL_HAT, OPEN_HAT = 36, 37, 38, 39, 42, 44, 46
LOW_TOM, HIGH_TOM, CRASH, RIDE, TAMBOURINE = 45, 48, 49, 51, 54
HIGH_BLOCK, LOW_BLOCK, TRIANGLE, SHAKER, SLEIGH_BELLS = 76, 77, 81, 82, 83
