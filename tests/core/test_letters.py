import pytest

from crossword.core.letters import entry_of, upper

pytestmark = pytest.mark.micropython


@pytest.mark.parametrize(
    ("text", "capitals"),
    [
        ("cat", "CAT"),
        ("éñœ", "ÉÑŒ"),
        ("λόγος", "ΛΌΓΟΣ"),
        ("ёж", "ЁЖ"),
        ("maße", "MAßE"),
        ("", ""),
    ],
)
def test_upper_keeps_the_length(text, capitals):
    assert upper(text) == capitals


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Ice-cream cone", "ICECREAMCONE"),
        ("“c’est l’été!”", "CESTLÉTÉ"),
        ("R2-D2", "R2D2"),
        ("किताब", "किताब"),
        ("हिन्दी", "हिन्दी"),
        ("தமிழ்", "தமிழ்"),
        ("น้ำ แข็ง", "น้ำแข็ง"),
        ("ខ្មែរ", "ខ្មែរ"),
        ("שָׁלוֹם", "שלום"),
        ("كِتَاب", "كتاب"),
        ("x\u0301 ❤\ufe0f 😀 1\ufe0f\u20e3", "X1"),
    ],
)
def test_entry_of(text, entry):
    assert entry_of(text) == entry
