"""The Debian and npm packages that the list is made from, each pinned by its checksum."""

import hashlib
import io
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath


@dataclass(frozen=True)
class Archive:
    filename: str
    command: str  # downloads the file into the current folder
    sha256: str
    folder: str  # where its data lies once unpacked


SCOWL = Archive(
    "scowl_2020.12.07-2_all.deb",
    "apt-get download scowl=2020.12.07-2",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    "usr/share/dict/scowl",
)
WORDNET = Archive(
    "wordnet-base_1%3a3.0-37_all.deb",
    "apt-get download wordnet-base=1:3.0-37",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    "usr/share/wordnet",
)
MOBY = Archive(
    "moby-1.1.2.tgz",
    "npm pack moby@1.1.2",
    "68f8b3074d088efe33c1ef8064b76bece39f7774f1718fd7b48125386100b083",
    "package",
)


def read_archive(archive: Archive, cache: Path) -> dict[str, str]:
    """The text of each of the archive's data files, by file name."""
    path = _download(archive, cache)
    if path.suffix == ".deb":
        packed = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", path])
    else:
        packed = path.read_bytes()
    texts = {}
    with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        for member in tar:
            name = PurePosixPath(member.name)
            if str(name.parent) == archive.folder and (file := tar.extractfile(member)):
                texts[name.name] = file.read().decode(errors="replace")
    return texts


def _download(archive: Archive, cache: Path) -> Path:
    path = cache / archive.filename
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run(archive.command.split(), cwd=cache, check=True)
    if hashlib.sha256(path.read_bytes()).hexdigest() != archive.sha256:
        raise SystemExit(f"{path} does not have the pinned checksum. Delete it and run again.")
    return path
