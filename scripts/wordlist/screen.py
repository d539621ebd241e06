"""Keep slurs and obscenities out, judging word by word so that CLASSIC and THIS HIT survive."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from scripts.wordlist.entries import OBSCURE, Proposal, entry_of, words_of
from scripts.wordlist.notes import read_notes

SHORTEST_RUDE = 3  # filler cannot avoid every two-letter string


@dataclass(frozen=True)
class Screen:
    """The sections of data/screen.txt, which explains each."""

    roots: re.Pattern[str]
    banned: frozenset[str]
    sensitive: frozenset[str]
    innocent: frozenset[str]
    rude: frozenset[str]

    def is_banned(self, spelling: str) -> bool:
        return self._holds(spelling, self.banned) or (
            entry_of(spelling) not in self.innocent
            and any(self.roots.search(word) for word in self._suspects(spelling))
        )

    def apply(self, proposals: Iterable[Proposal]) -> Iterator[Proposal]:
        for proposal in proposals:
            if self.is_banned(proposal.spelling):
                continue
            if self._holds(proposal.spelling, self.sensitive):
                yield replace(proposal, score=min(proposal.score, OBSCURE))
            else:
                yield proposal

    def _holds(self, spelling: str, listed: frozenset[str]) -> bool:
        entry = entry_of(spelling)
        return entry not in self.innocent and not listed.isdisjoint(
            [entry, *self._suspects(spelling)]
        )

    def _suspects(self, spelling: str) -> list[str]:
        return [word for word in words_of(spelling) if word not in self.innocent]


def load_screen() -> Screen:
    notes = {
        heading: [entry_of(codecs.decode(item, "rot13")) for item in items]
        for heading, items in read_notes("screen").items()
    }
    return Screen(
        roots=re.compile("|".join(notes["roots"])),
        banned=_with_plurals(notes["banned"]),
        sensitive=_with_plurals(notes["sensitive"] + notes["sensitive and rude"]),
        innocent=frozenset(notes["innocent"]),
        rude=frozenset(
            notes["roots"] + notes["banned"] + notes["sensitive and rude"] + notes["rude"]
        ),
    )


def write_rude(screen: Screen) -> str:
    """The strings filler must not spell, less those that hold a shorter one."""
    rude = {text for text in screen.rude if len(text) >= SHORTEST_RUDE}
    needed = [text for text in rude if not any(part in text for part in rude - {text})]
    return "".join(sorted(codecs.encode(text, "rot13") + "\n" for text in needed))


def _with_plurals(entries: list[str]) -> frozenset[str]:
    return frozenset(entries + [_plural(entry) for entry in entries])


def _plural(entry: str) -> str:
    if re.search("[^AEIOU]Y$", entry):
        return entry[:-1] + "IES"
    return entry + ("ES" if entry.endswith(("S", "X", "Z", "CH", "SH")) else "S")
