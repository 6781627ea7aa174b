"""Find the notes of a score that would grate in slow music."""

from dataclasses import replace

from score import Score

# Semitones in a minor second and a minor ninth.
HARSH = (1, 13)
# Anything shorter is heard as a passing note.
RUB_SECONDS, STRAY_SECONDS = 0.5, 1.1


def place(score: Score, beat: float) -> str:
    bar, within = divmod(beat, score.metre)
    return f"bar {bar + 1:.0f} beat {within + 1:g}"


def rubs(score: Score) -> list[str]:
    """Harsh intervals that are held, between any two notes."""
    notes = [
        replace(note, start=section.start + note.start)
        for section in score.sections
        for part in section.parts
        for note in part.notes
    ]
    found = []
    for low in notes:
        for high in notes:
            if high.pitch - low.pitch in HARSH:
                start, end = max(low.start, high.start), min(low.start + low.length, high.start + high.length)
                if (end - start) * 60 / score.tempo > RUB_SECONDS:
                    found.append(f"{place(score, start)}: key {high.pitch} rubs against {low.pitch}")
    return found


def strays(score: Score) -> list[str]:
    """Long written notes that are no part of the chord under them."""
    found = []
    for section in score.sections:
        for note in (note for part in section.parts if part.is_written for note in part.notes):
            for chord in section.chords:
                start, end = max(note.start, chord.start), min(note.start + note.length, chord.start + chord.length)
                is_foreign = note.pitch % 12 not in (*chord.tones, chord.bass)
                if is_foreign and (end - start) * 60 / score.tempo > STRAY_SECONDS:
                    found.append(f"{place(score, section.start + start)}: key {note.pitch} is outside the chord")
    return found


def clashes(score: Score) -> list[str]:
    return list(dict.fromkeys(rubs(score) + strays(score)))
