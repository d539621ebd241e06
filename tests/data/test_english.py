"""The shipped word list and rude strings. Offensive examples are in ROT13."""

import codecs
import re

import pytest

DEFAULT_MIN_SCORE = 30


def rot13(text):
    return codecs.decode(text, "rot13")


def each(text):
    return pytest.mark.parametrize("entry", text.split())


@pytest.fixture(scope="module")
def rude(words_folder):
    return rot13((words_folder / "rude.txt").read_text(encoding="ascii")).splitlines()


def test_every_line_is_an_entry_a_score_and_a_kind(words_folder):
    lines = (words_folder / "english.txt").read_bytes().decode("ascii").split("\n")
    assert lines.pop() == ""
    assert [line for line in lines if not re.fullmatch(r"[A-Z]{2,21};[1-9]\d;[cwnap]", line)] == []
    entries = [line.partition(";")[0] for line in lines]
    assert entries == sorted(set(entries))


def test_the_list_is_broad_but_quick_to_download(words_folder, english):
    assert english.bad_count == 0
    assert len(english.scores) > 200_000
    assert (words_folder / "english.txt").stat().st_size < 5_000_000


@each(
    "SHPX SHPXRQ ZBGURESHPXREF FUVG OHYYFUVGGVAT PHAGF NFFUBYR JNAXRE OVGPURF JUBEVAT CVFFRQ "
    "CVFFBSS WREXRQBSS UNAQWBO AVTTRE AVTTREF ARTEBRF XVXRF FCVPF JBCF QNTBRF PUVAX TBBXF PBBAF "
    "SNTTBGF SNTF QLXRF GENAAL ERGNEQRQ TLCCRQ WRJRQ FDHNJF ERQFXVAF JRGONPX JUVGRGENFU"
)
def test_slurs_and_obscenities_are_absent(english, entry):
    assert rot13(entry) not in english.scores


@each("ENCR ENCVFG ANMV CRAVF CBEA BETNFZF TLCFL ZVQTRG FHVPVQR")
def test_sensitive_words_are_accepted_but_never_offered(english, entry):
    assert english.scores[rot13(entry)] < DEFAULT_MIN_SCORE
    assert english.kinds[rot13(entry)] != "c"


@each(
    "CLASSIC ASSESS ASSASSIN SPICE SPICY COCKPIT COCKTAIL PEACOCK RACCOON TYCOON TITLE GRAPE "
    "THERAPIST ANALYSIS CANAL SWANKY SALTWATER WRISTWATCH SNIGGER SHIITAKE SQUAWK JAPAN ARSENAL "
    "CUCUMBER DICKENS MOBYDICK TITFORTAT HOMOSAPIENS HONKYTONK RETARDANT SCUNTHORPE"
)
def test_innocent_words_survive(english, entry):
    assert english.scores[entry] >= DEFAULT_MIN_SCORE


@pytest.mark.parametrize(
    ("kind", "entries"),
    [
        ("c", "CAT CATS RAN RUNNING HOUSE MICE OTTER YAWNS TACO HAPPIER TEAPOT"),
        ("w", "ETUI ADZE QOPH TSAR COLOUR SERAPH AALII SYZYGY THOU ABLER"),
        ("n", "OSLO OPRAH YOKOONO LAKEERIE JEW"),
        ("a", "NASA FBI RSVP ATMS"),
        ("p", "ATEUP SETSTO ICECUBES NOWAYJOSE"),
    ],
)
def test_kinds(english, kind, entries):
    assert {entry: english.kinds[entry] for entry in entries.split()} == dict.fromkeys(
        entries.split(), kind
    )


@each("CHINA TURKEY BILL ROSE POLISH MARCH")
def test_a_word_that_is_also_a_name_counts_in_word_games(english, entry):
    assert english.kinds[entry] == "c"


def test_common_words_are_all_fit_for_fills(english):
    common = [entry for entry, kind in english.kinds.items() if kind == "c"]
    assert 20_000 < len(common) < 35_000
    assert min(english.scores[entry] for entry in common) >= 40


@pytest.mark.parametrize(
    "falling",
    ["PLOTTWIST TABLE ERST SSE AALII", "BEATSME ATEUP GONEIN ARAT", "ZIGZAG OREO ERNE MADS"],
)
def test_scores_fall_from_lively_to_obscure(english, falling):
    scores = [english.scores[entry] for entry in falling.split()]
    assert scores == sorted(set(scores), reverse=True)


def test_rude_strings_are_capitals_and_none_holds_another(rude):
    assert all(re.fullmatch("[A-Z]{3,}", text) for text in rude)
    assert [(a, b) for a in rude for b in rude if a != b and a in b] == []


@each("SHPX FUVG PHAG NFF FRK GVG AVTTRE SNT XVXR ANMV ENCR XXX CBEA")
def test_rude_strings_cover_what_filler_must_not_spell(rude, entry):
    assert any(text in rot13(entry) for text in rude)
