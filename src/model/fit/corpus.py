"""The inputs that the model is fitted to, and the streams that are made of them."""

import gzip
import json
import random
import re
import textwrap
import zlib
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from values import alternatives, fold, fold_short

FOLDS = 5
SHORT_PAGE_BYTES = 6000
RUNS_OF_A_LIST = 45
HEAD_LINES = 60


@dataclass(frozen=True)
class Page:
    path: Path
    site: str
    text: str
    want: dict[str, Any] | None  # None if it is no work's page
    is_list: bool = False  # of references, and so without any heading

    @property
    def is_html(self) -> bool:
        return ".html" in self.path.suffixes

    @property
    def is_short(self) -> bool:
        return len(self.text) < SHORT_PAGE_BYTES

    @property
    def fold(self) -> int:
        return zlib.crc32(self.site.encode()) % FOLDS


@dataclass(frozen=True)
class Stream:
    """Two pages, one after the other, as cat gives them."""

    first: Page
    second: Page

    @property
    def text(self) -> str:
        return self.first.text + self.second.text

    @property
    def seam_line(self) -> int:
        """The line on which the second starts."""
        return self.first.text.count("\n") + 1


def site_of(path: Path) -> str:
    """SITE-3.lynx.txt and SITE_x.txt are of SITE. With a language, as in x-de-3, each is one."""
    stem = path.name.partition(".")[0]
    if re.search(r"-[a-z]{2,3}-[a-z]*\d+$", stem):
        return stem
    return re.sub(r"-\d+$|_.*", "", stem)


def read_text(path: Path) -> str:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return data.decode("utf-8", "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_pages(folders: list[Path]) -> list[Page]:
    pages = []
    for want in (path for folder in folders for path in sorted(folder.glob("*.want"))):
        path = want.with_suffix("")
        first = json.loads(want.read_text("utf-8").partition("\n")[0])
        pages.append(Page(path, site_of(path), read_text(path), first))
    # What one rendering of a page shows for certain, another may show less plainly.
    known: dict[str, dict[str, Any]] = defaultdict(dict)
    for page in pages:
        known[page.path.name.partition(".")[0]].update(page.want or {})
    pages = [replace(p, want=known[p.path.name.partition(".")[0]] | (p.want or {})) for p in pages]
    # A layout after a site that there are real pages of belongs with these.
    real = {page.site for page in pages}
    return [
        replace(page, site=first) if (first := page.site.partition("-")[0]) in real else page
        for page in pages
    ]


def one_rendering_each(pages: list[Page]) -> list[Page]:
    renderings = defaultdict(list)
    for page in pages:
        renderings[page.path.name.partition(".")[0]].append(page)
    return [own[i % len(own)] for i, own in enumerate(renderings.values())]


def read_others(folders: list[Path]) -> list[Page]:
    paths = (path for folder in folders for path in sorted(folder.glob("*.txt")))
    return [Page(path, site_of(path), read_text(path), None) for path in paths]


def read_references(folders: list[Path], chance: random.Random) -> list[Page]:
    """Short runs of each list, as they stand or wrapped."""
    pages = []
    for path in (path for folder in folders for path in sorted(folder.glob("*.txt"))):
        lines = [line for line in read_text(path).split("\n") if line.strip()]
        for i in range(RUNS_OF_A_LIST):
            start, gap = chance.randrange(len(lines)), chance.choice(["\n", "\n\n"])
            text = gap.join(lines[start:][: chance.choice([1, 1, 2, 3, 4, 6, 12])]) + "\n"
            text = rewrap(text, chance.randint(42, 95)) if chance.random() < 0.8 else text
            pages.append(Page(path, f"{path.stem}-{i}", text, None, True))
    return pages


def rewrap(text: str, width: int) -> str:
    def wrap(line: str) -> str:
        indent = re.match(r" *", line)[0]  # type: ignore[index]
        if len(line) <= width or "\t" in line or len(indent) > width // 2:
            return line
        return textwrap.fill(
            line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )

    return "\n".join(map(wrap, text.split("\n")))


def without_lines(page: Page, pattern: str, field: str = "") -> Page:
    """If the lines hold a field's value, the page is known to lack it afterwards."""
    text = re.sub(rf"(?im)^.*(?:{pattern}).*\n?", "", page.text)
    if not page.want or not text.strip():
        return replace(page, text=text) if text.strip() else page
    before, after = fold(page.text), fold(text)

    def is_lost(value: Any) -> bool:
        shown = [fold(one.partition(",")[0]) for one in alternatives(value)]
        return any(one in before for one in shown) and not any(one in after for one in shown)

    want = {key: value for key, value in page.want.items() if not is_lost(value)}
    return replace(page, text=text, want=want | ({field: ""} if field else {}))


def with_inner_capitals(title: str, chance: random.Random) -> str:
    """Real titles have words such as TideNet, which are no seams between two files."""
    words = title.split()
    parts = [word for word in words if word.isalpha() and word.isascii()] + ["Net", "Tide"]
    coined = chance.choice(parts)[: chance.randint(2, 7)].title() + chance.choice(parts).title()
    if chance.random() < 0.5:
        return f"{coined}: {title}"
    words.insert(
        chance.randrange(len(words)), chance.choice([coined, "mRNA", "CO2Capture", "PLoS"])
    )
    return " ".join(words)


def recast(page: Page, donor: Page, chance: random.Random) -> Page:
    """Another work on the same site: the donor's title and family names, and another DOI."""
    if not page.want or not donor.want or not isinstance(donor.want.get("title"), str):
        return page
    text, want = page.text, dict(page.want)
    if not isinstance(want.get("title"), str) or want["title"] not in text:
        return page
    if not want["title"] or not donor.want["title"]:
        return page
    if want["title"].isascii() != donor.want["title"].isascii():
        return page
    title = donor.want["title"]
    title = with_inner_capitals(title, chance) if chance.random() < 0.25 else title
    text = re.sub(re.escape(want["title"]), lambda _: title, text, flags=re.I)
    want["title"] = title
    authors = list(want.get("authors", []))
    for i, (old, new) in enumerate(zip(authors, donor.want.get("authors", []))):
        (family, comma, _), other = old.partition(","), new.partition(",")[0]
        if comma and "," in new and len(family) > 3 and family not in want["title"]:
            text = text.replace(family, other).replace(family.upper(), other.upper())
            authors = [a.replace(family + ",", other + ",") for a in authors]
    if authors:
        want["authors"] = authors
    if (doi := want.get("doi")) and isinstance(doi, str):
        want["doi"] = doi + "7"
        text = re.sub(re.escape(doi), lambda found: found[0] + "7", text, flags=re.I)
    return replace(page, text=text, want=want)


def lines_of_values(page: Page) -> list[int]:
    """The lines on which its values first stand, counted from 0."""
    lines = [fold_short(line[:600]) for line in page.text.split("\n")]
    found = []
    for field, value in (page.want or {}).items():
        keys = [fold_short(one.partition(",")[0])[:20] for one in alternatives(value)[:1]]
        if field not in ("type", "issue") and keys and keys[0]:
            found += [i for i, line in enumerate(lines) if keys[0] in line][:1]
    return found


def with_menus(page: Page, donor: Page, chance: random.Random) -> Page:
    """Short lines from before and after the donor's values stand around the page's own."""
    lines, own = donor.text.split("\n"), lines_of_values(donor)

    def menu(part: list[str]) -> list[str]:
        is_wanted = own and chance.random() < 0.6
        return [s for s in part[:40] if is_wanted and len(s) < 40 and not re.search(r"\d", s)]

    first, end = min(own, default=0), max(own, default=0) + 1
    head, tail = menu(lines[:first]), menu(lines[end:][-12:])
    return replace(page, text="\n".join([*head, page.text.rstrip("\n"), *tail]).strip("\n"))


def without_prose(page: Page) -> Page:
    """Many a record has no abstract."""
    kept = set(lines_of_values(page))
    lines = [
        line
        for i, line in enumerate(page.text.split("\n"))
        if i in kept or len(line) < 100 or len(re.findall(r"\d", line)) > 7
    ]
    return without_lines(replace(page, text="\n".join(lines)), r"^\W*abstract\W*$")


def with_strange_labels(page: Page, chance: random.Random) -> Page:
    """A new site has labels that the table lacks."""
    values = [one for value in (page.want or {}).values() for one in alternatives(value)]

    def estrange(found: re.Match) -> str:
        is_value = any(found[0] in one for one in values)
        return found[0] if is_value or chance.random() < 0.6 else found[0][::-1].capitalize()

    label = r"(?m)^(?!DOI|IS[BS]N|http)[^\W\d]{3,}(?: [^\W\d]+){0,2}(?= ?:\s|\t| \|)"
    return replace(page, text=re.sub(label, estrange, page.text))


def excerpt(page: Page, chance: random.Random) -> Page:
    """A few lines of a text, such as a note or a message has."""
    lines = page.text.split("\n")
    start = chance.randrange(len(lines))
    text = "\n".join(lines[start:][: chance.randint(2, 12)]).strip()
    return (
        replace(page, text=text + "\n")
        if text and not re.search(r"\b(19|20)\d\d\b", text)
        else page
    )


def vary(page: Page, donor: Page, chance: random.Random) -> Page:
    """The page as another tool would have saved it."""
    if page.is_html:
        return page
    roll = chance.random
    titles = alternatives((page.want or {}).get("title"))
    has_title = bool(titles) and all(titles)
    if has_title and len(page.want or {}) > 5 and page.is_short and roll() < 0.08:
        page = without_lines(page, "|".join(re.escape(title[:20]) for title in titles), "title")
    if page.want is None and not page.is_list and roll() < 0.2:
        page = excerpt(page, chance)
    if has_title and roll() < 0.12:  # as in a paper
        lines = textwrap.fill(titles[0], chance.randint(28, 64), break_on_hyphens=False)
        wrapped = re.sub(f"(?m)^{re.escape(titles[0])}$", lambda _: lines, page.text)
        page = replace(page, text=wrapped)
    if donor.is_short and roll() < 0.4:
        page = with_menus(page, donor, chance)
    if (dois := alternatives((page.want or {}).get("doi"))) and all(dois) and roll() < 0.15:
        page = without_lines(page, "|".join(map(re.escape, dois)), "doi")
    if page.want and page.is_short and roll() < 0.25:
        page = without_prose(page)
    elif roll() < 0.15:
        page = without_lines(page, r"^\W*abstract\W*$")
    text = (with_strange_labels(page, chance) if roll() < 0.1 else page).text
    if roll() < 0.12:
        text = re.sub(r"(?m)^ +", "", text)
    spacing = roll()
    if spacing < 0.15:
        text = re.sub(r"\n+", "\n\n", text)
    elif spacing < 0.3:
        text = re.sub(r"\n\s*\n", "\n", text)
    if roll() < 0.1:
        text = rewrap(text, chance.randint(56, 110))
    return replace(page, text=text)


def end_either_way(page: Page, chance: random.Random, newlines: float) -> Page:
    ending = "\n" if chance.random() < newlines or page.is_html else ""
    return page if page.text.endswith("\f") else replace(page, text=page.text.rstrip() + ending)


def sample(pages: list[Page], chance: random.Random) -> list[Page]:
    """Sites matter more than pages: a site with one page is varied, and one with many thinned."""
    by_site = defaultdict(list)
    for page in pages:
        by_site[page.site].append(page)
    by_fold = [[page for page in pages if page.fold == number] for number in range(FOLDS)]
    chosen = []
    for own in by_site.values():
        chance.shuffle(own)
        copies = (
            1 if own[0].is_list else round(3 * len(own) ** 0.5 - 0.6 + chance.uniform(-0.5, 0.5))
        )
        for i in range(copies):
            page = own[i % len(own)]
            if chance.random() < (0.6 if i >= len(own) else 0.3 * (len(own) > 1)):
                page = recast(page, chance.choice(pages), chance)
            chosen.append(
                vary(page, chance.choice(by_fold[page.fold]), chance)
                if i >= len(own) or len(own) > 1 and chance.random() < 0.3
                else page
            )
    return chosen


def sibling(page: Page, pages: list[Page], chance: random.Random) -> Page:
    """Another work in the same layout; it may be the next of a series, with much the same title."""
    donor = chance.choice(pages)
    if page.want and isinstance(page.want.get("title"), str) and chance.random() < 0.25:
        words = page.want["title"].split()
        words.insert(chance.randint(0, len(words)), chance.choice(["2019", "II", "4", "Revised"]))
        donor = replace(donor, want={"title": " ".join(words)})
    return recast(page, donor, chance)


def head_of(page: Page) -> Page:
    return replace(page, text="".join(page.text.splitlines(keepends=True)[:HEAD_LINES]))


def streams_of_fold(
    own: list[Page], donors: list[Page], chance: random.Random
) -> dict[str, list[Stream]]:
    """Each page alone, before another, and before the starts of two more; or some of the pairs."""
    long = [page for page in own if not page.is_short]

    def follower(page: Page) -> Page:
        if chance.random() < 0.3:
            other = sibling(page, donors, chance)
        else:  # a pile is mostly of one kind
            other = chance.choice(own if page.is_short or chance.random() < 0.15 else long)
        titles = [(one.want or {}).get("title") for one in (page, other)]
        is_same = other is page or titles[0] is not None and titles[0] == titles[1]
        return replace(other, text="") if is_same else other

    def chain(page: Page) -> Stream:
        second, third = head_of(follower(page)), head_of(chance.choice(own))
        text = end_either_way(second, chance, 0.2).text + third.text
        is_last = not second.text or chance.random() < 0.1
        return Stream(
            end_either_way(page, chance, 0.1), replace(second, text="" if is_last else text)
        )

    short_works = [page for page in own if page.is_short and page.want]
    singles = [Stream(page, replace(page, text="")) for page in own]
    pairs = [Stream(end_either_way(page, chance, 0.85), follower(page)) for page in own]
    glued = [Stream(end_either_way(page, chance, 0), follower(page)) for page in short_works]
    return {
        "singles": singles,
        "some singles": singles[1::3],
        "pairs": pairs + glued,
        "few pairs": pairs[::3] + glued[::6],
        "chains": [chain(page) for page in own + 2 * short_works],
    }


def make_streams(pages: list[Page], chance: random.Random) -> list[dict[str, list[Stream]]]:
    sampled = sample(pages, chance)
    chance.shuffle(sampled)
    return [
        streams_of_fold([page for page in sampled if page.fold == number], sampled, chance)
        for number in range(FOLDS)
    ]
