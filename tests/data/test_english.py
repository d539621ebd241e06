"""The built-in list and rude strings. Offensive examples are in ROT13."""

import codecs
import re

import pytest

from crossword.clues.audience import labels
from crossword.core.data import read_data
from crossword.core.steps import finish
from crossword.words.builtin import (
    COMMON,
    DEFAULT_MIN_SCORE,
    LENGTHS,
    UNCOMMON,
    builtin_list,
    file_of,
)
from scripts.wordlist.entries import entry_of
from scripts.wordlist.notes import read_notes, read_scores

BUILTIN = builtin_list()
SCORES = BUILTIN.scores()


def rot13(text):
    return codecs.decode(text, "rot13")


def each(text):
    return pytest.mark.parametrize("entry", text.split())


@pytest.fixture(scope="module")
def plain():
    return set(finish(BUILTIN.plain_words()))


@pytest.fixture(scope="module")
def common():
    return set(finish(BUILTIN.plain_words(COMMON)))


@pytest.fixture(scope="module")
def hunted():
    return set(finish(BUILTIN.plain_words(COMMON + UNCOMMON, classroom=True)))


@pytest.mark.parametrize("length", LENGTHS)
def test_a_file_holds_headings_and_entries_of_its_length_once_each(length):
    lines = read_data(f"words/{file_of(length)}").decode("ascii").splitlines()
    spellings = [
        line for line in lines if not re.fullmatch(r"# \d\d \d\d [cwonapr]( mature)?", line)
    ]
    assert [line for line in spellings if not re.fullmatch("[A-Z]+([ +-][A-Z]+)*", line)] == []
    assert len(SCORES.of_length(length)) == len(spellings)
    assert set(map(len, SCORES.of_length(length))) == {length}


def test_the_list_is_broad_but_quick_to_download():
    assert sum(map(BUILTIN.index().count, LENGTHS)) > 150_000
    assert sum(len(read_data(f"words/{file_of(length)}")) for length in LENGTHS) < 6_000_000


@each(
    "SHPX SHPXRQ ZBGURESHPXREF FUVG OHYYFUVGGVAT PHAGF NFFUBYR JNAXRE OVGPURF JUBEVAT CVFFRQ "
    "CVFFBSS WREXRQBSS UNAQWBO AVTTRE AVTTREF ARTEBRF XVXRF FCVPF JBCF QNTBRF PUVAX TBBXF PBBAF "
    "SNTTBGF SNTF QLXRF GENAAL ERGNEQRQ TLCCRQ WRJRQ FDHNJF ERQFXVAF JRGONPX JUVGRGENFU "
    # The reserve has these, without their spaces.
    "FGVEHCFUVG JUNGNQVPX CHFFLJUVCCRQ NZNGRHECBEAIVQRBF UNHYNFF CBEPUZBAXRLF XXXZRRGVATF "
    "TBCVFFHCNEBCR NAPUBEONOVRF QBAXRLCHAPU CRAVFWBXRF WRJSEBF TNLWBXRF FVRTURVY"
)
def test_slurs_and_obscenities_are_absent(entry):
    assert rot13(entry) not in SCORES


@each("ENCR ENCVFG ANMV CRAVF CBEA BETNFZF TLCFL ZVQTRG FHVPVQR")
def test_sensitive_words_are_accepted_but_never_offered(entry):
    assert SCORES[rot13(entry)] < DEFAULT_MIN_SCORE


@each(
    "CLASSIC ASSESS ASSASSIN SPICE SPICY COCKPIT COCKTAIL PEACOCK RACCOON TYCOON TITLE GRAPE "
    "THERAPIST ANALYSIS CANAL SWANKY SALTWATER WRISTWATCH SNIGGER SHIITAKE SQUAWK JAPAN ARSENAL "
    "CUCUMBER DICKENS MOBYDICK TITFORTAT HOMOSAPIENS HONKYTONK RETARDANT SCUNTHORPE "
    "ANDYRODDICK COCKERSPANIEL LILOANDSTITCH MARVINGAYE FLYINGTRAPEZE PETITLARCENY SISSYSPACEK"
)
def test_innocent_entries_survive(entry):
    assert SCORES[entry] >= DEFAULT_MIN_SCORE


@each(
    "ENCRQ ENCVAT FRK FRKRF FRKVRE FRKVRFG FRKHNYYL REBGVP REBGVPN AHQRF YHFGRQ FRQHPVAT TEBCRQ "
    "BETVRF CBEAB UBBXREF CVZCRQ CREIREGF ZBYRFGVAT FGEVCCREF OBBOF NFFRF PBPNVAR GBEGHERQ "
    "NFF VAURNG"
)
def test_a_classroom_never_meets_mature_words(hunted, common, entry):
    assert rot13(entry) not in hunted | common
    assert rot13(entry) not in BUILTIN.scores(classroom=True)


@each("GRAPE SEXTANT SEXTET BUTTER HOLY HOSES LUSTER PEER TWINKLE SALVAGING CONGENITAL HELLO")
def test_a_classroom_keeps_their_innocent_neighbours(hunted, entry):
    assert entry in hunted


@each("CAT CATS RAN RUNNING HOUSE MICE OTTER YAWNS TACO HAPPIER TEAPOT CHINA TURKEY BILL POLISH")
def test_everyday_words_are_common_even_if_they_are_names_too(common, entry):
    assert entry in common


@each("ETUI ADZE QOPH TSAR COLOUR SERAPH AALII SYZYGY THOU ABLER")
def test_rarer_words_count_in_games_but_are_not_common(plain, common, entry):
    assert entry in plain
    assert entry not in common


@each("OSLO OPRAH YOKOONO NASA RSVP ATEUP ICECUBES EIEIO COORSFIELD TRAVELOCITY")
def test_names_abbreviations_phrases_and_the_reserve_stay_out_of_games(plain, entry):
    assert SCORES[entry] >= DEFAULT_MIN_SCORE
    assert entry not in plain


def test_common_words_are_all_fit_for_fills(common):
    assert 20_000 < len(common) < 35_000
    assert min(map(SCORES.__getitem__, common)) >= 40


@pytest.mark.parametrize(
    "falling",
    [
        "PLOTTWIST TABLE ERST AALII",
        "BEATSME ATEUP GONEIN AWAR",
        "ZIGZAG OREO ERNE ABOW",
        "NEPOBABY PALMSPRINGS ALTOHORN LALOB",
    ],
)
def test_scores_fall_from_lively_to_obscure(falling):
    scores = [SCORES[entry] for entry in falling.split()]
    assert scores == sorted(set(scores), reverse=True)


@each("LALOB ONIC XSARA TARREMOVER")
def test_the_unread_reserve_is_found_by_searches_but_not_used_in_fills(entry):
    assert SCORES[entry] < DEFAULT_MIN_SCORE


def test_every_entry_of_the_reserve_that_a_fill_may_use_has_been_read():
    read = {
        *labels(),
        *map(
            entry_of,
            [
                *read_scores("rescored"),
                *read_notes("approved")["approved"],
                *read_scores("approved"),
            ],
        ),
    }
    usable = {
        entry for entry in finish(BUILTIN.plain_words("r")) if SCORES[entry] >= DEFAULT_MIN_SCORE
    }
    assert usable
    assert usable - read == set()


@each("CRRUBYR VYYRTNYF QRNSNAQQHZO PENPXURNQF SHAALSNEZ IVYYNTRVQVBG OVAG CBAPR")
def test_what_is_crude_or_cruel_reaches_no_fill_and_no_hunt(hunted, entry):
    for british in (False, True):
        assert BUILTIN.scores(british=british).get(rot13(entry), 0) < DEFAULT_MIN_SCORE
    assert rot13(entry) not in hunted


@each("SLE STOR AALII")
def test_a_hunt_pays_for_no_junk_and_nothing_that_only_word_games_know(hunted, entry):
    assert entry not in hunted


@each("MIXTAPE BARCODE KEYCHAIN SMARTWATCH")
def test_newer_closed_compounds_are_plain_words(plain, entry):
    assert entry in plain


@each("ABAT AREASON NIET")
def test_what_was_read_and_struck_is_not_even_a_last_resort(entry):
    assert SCORES[entry] < DEFAULT_MIN_SCORE


@each("BEMY ATUB GHIJ MCD ELSAS ABMHO TENTOES INALAKE")
def test_scraps_and_chance_pairs_of_words_reach_no_fill(entry):
    assert SCORES[entry] < DEFAULT_MIN_SCORE


@pytest.mark.parametrize(
    ("solid", "weak"), [("ACRID", "BLUER"), ("ADDLE", "IMHIP"), ("ADELAIDE", "ESCANABA")]
)
def test_a_grade_parts_what_the_sources_rate_alike(solid, weak):
    assert SCORES[solid] >= 50 > 43 > SCORES[weak] >= DEFAULT_MIN_SCORE


@each("ENRAGED PENIN ATALL")
def test_an_ordinary_entry_is_solid_even_if_families_are_spared_it(entry):
    assert SCORES[entry] >= 50


def test_every_grade_is_for_an_entry_of_the_list():
    assert {entry_of(spelling) for spelling in read_scores("grades")} - set(SCORES) == set()


@each("CNQQLJNTBA NHGVFG SNGWRJ FRKWBO PUBQR NUFB GBEGHERPUNZORE YHANGVP")
def test_jibes_and_crudities_never_reach_a_fill(entry):
    assert SCORES.get(rot13(entry), 0) < DEFAULT_MIN_SCORE


@pytest.mark.parametrize(
    "written",
    ["TACO BAR", "AREA MAPS", "REMOTE AREA", "X-RAY", "AS IF", "ATONE", "TEAPOT", "CARPET"]
    + ["MEET THE PARENTS", "FILE A COMPLAINT", "DIDNT MISS A BEAT", "EDDIE MURRAY", "WISHY-WASHY"],
)
def test_entries_keep_their_breaks(written):
    assert BUILTIN.index().written(re.sub("[ -]", "", written)) == written


@pytest.mark.parametrize("parts", ["TEA POT", "BASE BALL", "CARPET", "MANAGE", "DEPARTMENTAL"])
def test_only_true_compounds_come_apart(parts):
    assert BUILTIN.index().parts_in(parts.replace(" ", "")) == tuple(parts.split())


@each(
    "MANOEUVRE/MANEUVER COLOUR/COLOR REALISE/REALIZE ANALYSED/ANALYZED CENTRE/CENTER "
    "DEFENCE/DEFENSE TRAVELLED/TRAVELED PYJAMAS/PAJAMAS TRUECOLOURS/TRUECOLORS"
)
def test_british_spellings_score_as_their_american_twins_do(entry):
    british, american = entry.split("/")
    scores = BUILTIN.scores(british=True)
    # Only the American spelling has a clue, which is worth up to three points.
    assert 0 <= SCORES[american] - scores[british] <= 3
    assert scores[british] > SCORES[british]
    assert scores[american] < DEFAULT_MIN_SCORE


@each("CHECK TIRE METER SIZE")
def test_the_british_keep_what_they_also_spell_so(entry):
    assert BUILTIN.scores(british=True)[entry] == SCORES[entry]


def test_rude_strings_are_capitals_and_none_holds_another():
    rude = BUILTIN.rude()
    assert all(re.fullmatch("[A-Z]{3,}", text) for text in rude)
    assert [(a, b) for a in rude for b in rude if a != b and a in b] == []


@each("SHPX FUVG PHAG NFF FRK GVG AVTTRE SNT XVXR ANMV ENCR XXX CBEA REBGVP AHQR BETNFZ")
def test_rude_strings_cover_what_filler_must_not_spell(entry):
    assert any(text in rot13(entry) for text in BUILTIN.rude())
