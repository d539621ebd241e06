import socket

from crossword.tools.server import HOST


def test_build_refuses_to_replace_someone_elses_page(shell, tmp_path):
    shell.write("index.html", "<h1>Mine</h1>")
    assert "not from an earlier build" in shell.refusal("build", ".")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<h1>Mine</h1>"]


def test_a_new_build_replaces_the_old_and_keeps_other_files(shell, tmp_path):
    assert shell.run("build", "site")[0] == 0
    site = tmp_path / "site"
    built = set(site.iterdir())
    (site / "app-0123456789ab").mkdir()
    (site / "app-notes").mkdir()
    shell.write("site/CNAME", "example.org")
    assert shell.run("build", "site")[0] == 0
    assert set(site.iterdir()) == built | {site / "app-notes", site / "CNAME"}


def test_serve_says_when_its_port_is_taken(shell):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert "Try another --port" in shell.refusal("serve", "--no-browser", "--port", port)
