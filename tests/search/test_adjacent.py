import pytest

from crossword.search.adjacent import WordIndex, find_paths, find_words

pytestmark = pytest.mark.micropython


def board(text):
    return [["" if cell == "_" else cell for cell in row] for row in text.split()]


def all_a(side, **others):
    rows = [["A"] * side for _ in range(side)]
    for letter, (row, col) in others.items():
        rows[row][col] = letter
    return rows


@pytest.mark.parametrize(("rows", "words", "found"), [
    pytest.param("oaan etea ihkr iflv", "oath pea tea rain", "oath tea", id="the classic"),
    pytest.param("oaan etea ihkr iflv", "tea oath hit", "tea oath", id="the list's order"),
    pytest.param("TeA", "Tea TEA tea Tea", "Tea", id="once, as first spelled"),
    pytest.param("ab", "aba ab a", "ab a", id="no cell twice"),
    pytest.param("ab cd", "ad abd", "abd", id="no diagonals"),
    pytest.param("ab cd", "bc", "", id="no wrapping between rows"),
    pytest.param("abc", "ac", "", id="no wrapping within a row"),
    pytest.param("dc xb xa", "abcd", "abcd", id="into row 0 and column 0"),
    pytest.param("c a t", "cat tac", "cat tac", id="one column"),
    pytest.param("a■b_c", "ab a■b ■ bc b_c", "", id="walls"),
    pytest.param("a# **", "a#* a** a#a ##", "a#* a**", id="# and * are letters"),
    pytest.param("ДО хм", "дом ДОХ", "дом", id="Cyrillic"),
    pytest.param("ΟΔ ΣΟ", "οδος", "οδος", id="final sigma"),
    pytest.param("FU xß", "fuß FUSS", "fuß", id="sharp s"),
    pytest.param("ÉTÉ", "e\u0301te\u0301 ete", "e\u0301te\u0301", id="accents"),
])  # fmt: skip
def test_find_words(rows, words, found):
    assert find_words(board(rows), words.split()) == found.split()


def test_diagonals():
    assert find_words(board("ab cd"), ["ad", "bc", "ada"], diagonal=True) == ["ad", "bc"]


def test_paths():
    assert find_paths(board("oaan etea ihkr iflv"), ["oath", "pea"]) == {
        "oath": [(0, 0), (0, 1), (1, 1), (2, 1)]
    }


def test_a_cell_of_several_letters_is_used_whole():
    rows = [["Qu", "i", "t"]]
    assert find_words(rows, ["quit", "qit", "uit", "tiq", "tiqu", "tiuq"]) == ["quit", "tiqu"]
    assert find_paths(rows, ["quit"]) == {"quit": [(0, 0), (0, 1), (0, 2)]}


@pytest.mark.parametrize("rows", [[], [[]], [[], []], [[""]], [["■"]]])
def test_a_board_without_letters_has_no_words(rows):
    assert find_words(rows, ["a", ""]) == []


def test_the_empty_word_is_never_found():
    assert find_words([["a"]], ["", "a", "a\nb"]) == ["a"]


def test_words_may_be_any_iterable_or_an_index():
    for words in (("cat",), {"cat"}, {"cat": 50}, iter(["cat"]), WordIndex(["cat"])):
        assert find_words(board("cat"), words) == ["cat"]


def test_an_index_serves_many_boards_and_outlives_its_list():
    words = ["tea", "eat", "ate"]
    index = WordIndex(words)
    words.clear()
    found = [find_words(board(text), index) for text in ("eat", "tea", "eat")]
    assert found == [["eat"], ["tea"], ["eat"]]


def test_arguments_are_not_changed():
    rows, words = board("Ca _t"), ["tac", "Cat"]
    assert find_words(rows, words) == ["tac", "Cat"]
    assert (rows, words) == ([["C", "a"], ["", "t"]], ["tac", "Cat"])


@pytest.mark.parametrize(("rows", "words", "message"), [
    ([["a", "b"], ["c"]], ["a"], "row 1 has 1 cells"),
    ([["a", None]], ["a"], "is None, not a string"),
    ([["a"]], "cat", "one string"),
    ([["a"]], None, "must be a list"),
    ([["a"]], ["a", 7], "Word 1 of the list is 7"),
])  # fmt: skip
def test_bad_arguments(rows, words, message):
    with pytest.raises(ValueError, match=message):
        find_words(rows, words)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize(("rows", "word"), [
    pytest.param(all_a(12), "A" * 15 + "Z", id="no Z"),
    pytest.param(all_a(6), "A" * 37, id="too few A's"),
    pytest.param(all_a(8, Z=(0, 0), B=(0, 1), C=(1, 0), D=(1, 1)), "A" * 40 + "Z", id="Z shut in"),
    pytest.param(all_a(8, Z=(3, 3)), "A" * 20 + "ZAZ" + "A" * 20, id="one Z for two"),
    pytest.param(
        all_a(9, B=(4, 4), C=(4, 5), b=(0, 0)), "A" * 20 + "BCB" + "A" * 20, id="far B"
    ),
    pytest.param(board(" ".join(["AAAAAA■AAAAAA"] * 6)), "A" * 37, id="two rooms, both small"),
])  # fmt: skip
def test_a_hopeless_word_on_a_repetitive_board_is_ruled_out(rows, word, diagonal):
    assert find_words(rows, [word, "AAAA"], diagonal=diagonal) == ["AAAA"]


def test_a_word_that_covers_the_board_must_start_on_the_right_colour():
    word = "A" * 48 + "Z"
    assert find_words(all_a(7, Z=(0, 1)), [word]) == []
    assert len(set(find_paths(all_a(7, Z=(2, 2)), [word])[word])) == 49
