import pytest

from crossword.core.markup import escape, plain, to_html

pytestmark = pytest.mark.micropython


@pytest.mark.parametrize(
    ("markup", "html"),
    [
        ("Q&A, x < y", "Q&amp;A, x &lt; y"),
        ("<i>Émile</i>, H<sub>2</sub>O", "<i>Émile</i>, H<sub>2</sub>O"),
        ("<b>never closed", "<b>never closed</b>"),
        ("stray</i> end", "stray end"),
        ("<i>a<b>b</i>c</b>", "<i>a</i><i><b>b</b></i><b>c</b>"),
        ("&lt;i> &amp;lt;", "&lt;i&gt; &amp;lt;"),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ('<i onclick="x">', "&lt;i onclick=&quot;x&quot;&gt;"),
        ("<img src=x>", "&lt;img src=x&gt;"),
        ("", ""),
    ],
)
def test_only_bare_inline_tags_become_html(markup, html):
    assert to_html(markup) == html


def test_escaped_text_shows_exactly_itself():
    pieces = ["", "<", "&", "i>", "<i>", "</sub>", "&lt;", "&amp;", "amp;", "é"]
    texts = [a + b + c for a in pieces for b in pieces for c in pieces]
    assert [plain(escape(text)) for text in texts] == texts
