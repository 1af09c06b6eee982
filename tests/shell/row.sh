#!/bin/sh
# citefilt's own rows as input.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

for form in ris bibtex medline reference; do
    awk -f "$TESTS/generate.awk" -v form=$form -v works=9
    echo
done >works
cat "$TESTS/cases/writers/works.bib" >>works
echo 'A bare 10.5555/bare in prose.' >>works
citefilt works >ten
citefilt --fields=all works >all
strip_tabs() {
    awk '{ sub(/\t+$/, "") } 1' "$1"
}

expect 'ten columns' '' "$(citefilt ten | diff ten -)"
expect 'all columns' '' "$(citefilt -f all all | diff all -)"
expect 'all columns as ten' '' "$(citefilt all | diff ten -)"
expect 'with a header' '' "$(citefilt -H -f all works | citefilt -f all | diff all -)"
expect 'ten without trailing tabs' '' "$(strip_tabs ten | citefilt | diff ten -)"
expect 'all without trailing tabs' '' "$(strip_tabs all | citefilt -f all | diff all -)"
expect 'CRLF' '' "$(awk '{ print $0 "\r" }' all | citefilt -f all | diff all -)"
expect 'after a file with no last line end' '' "$(printf 'Cite this' | cat - ten | citefilt | diff ten -)"
expect 'a header names added columns' "$(citefilt -f abstract works)" \
    "$(citefilt -H -f +abstract works | citefilt -f abstract)"
expect 'without one they are not guessed' '' \
    "$(citefilt -f +abstract,url works | citefilt -f date,editors | grep -v '^[0-9]*.$')"
expect 'sorted rows merge by DOI' "$(cut -f1 all | grep '^10' | LC_ALL=C sort -u)" \
    "$(LC_ALL=C sort all all | citefilt -f doi | grep .)"

row() {
    printf '%s\tbook\t2019\tORLO I\t%s\t\t\t\t\t\n' "$1" "$2"
}
row work:0123456789abcdef 'On &amp; <i>@misc{k, title={x}}.' >odd
expect 'values and stored ids are not cleaned again' "$(cat odd)" "$(citefilt odd)"
row pmid:71 "$(awk 'BEGIN { for (i = 0; i < 120000; i++) printf "tide "; printf "end" }')" >long
expect 'a row of 600 kB' "$(cksum <long)" "$(citefilt long | cksum)"

printf '10.5555/a\tbook\t2019\t"Orlo, Ina"\t"On ""tides"", again"\n' >saved
expect 'quoting by a spreadsheet' 'Orlo, Ina|On "tides", again' \
    "$(citefilt -f authors,title saved | tr '\t' '|')"
row 10.5555/a '"Tides, again"' >quoted
expect 'quotation marks of its own' "$(cat quoted)" "$(citefilt quoted)"
expect 'a header with fewer columns' "$(citefilt -f id,title works)" \
    "$(citefilt -H -f id,type,title,year works | citefilt -f id,title)"
for format in csv json; do
    expect "ten columns as $format" '' "$(citefilt -t $format works | citefilt 2>&1 | diff ten -)"
    expect "all columns as $format" '' \
        "$(citefilt -t $format -f all works | citefilt -f all 2>&1 | diff all -)"
done

printf 'work:0123456789abcdef\tbook\t2019\t\tTides\t\t\t\t\t\t\t2019-x\t\t\t\t- no id\n' >junk
expect 'junk cannot become an id or a date' 'work:0123456789abcdef 2019' \
    "$(citefilt -f id,date,pmid junk | xargs)"

printf '10.5555/a\tTides\tOrlo\t2019\t\t\t\t\t\tx\nhttps://doi.org/10.5555/b\tbook\t2019\tx\ty\n' >other
printf '10.5555/c\tbook\t2019\nid\ttitle\n17\tbook\t2019\tOrlo\tTides\n' >>other
expect 'other tables are not rows' '' "$(citefilt --from=row other)"

stored() {
    printf '10.5555/eel\tbook\t%s\tOrme, Y.\tOn "eels"\t\t\t\t\tLatch\n' "$1"
}
expect 'a year that became a decimal' "$(stored 2004)" "$(stored 2004.0 | citefilt)"
expect 'a year that became a word' "$(stored '')" "$(stored n/a | citefilt)"
expect 'every cell quoted' "$(stored 2004)" \
    "$(stored 2004 | sed 's/"/""/g; s/	/"	"/g; s/.*/"&"/' | citefilt)"
expect 'CSV without a header says so, once' 1 \
    "$({ stored 2004 && stored 2005; } | tr '\t' ';' | citefilt 2>&1 | grep -c 'of CSV without')"

row 10.5555/a Eels | tr -d '\n' >open
expect 'two rows on a line' "$(row 10.5555/a Eels && row 10.5555/b Pike)" \
    "$(row 10.5555/b Pike | cat open - | citefilt)"
expect 'a publisher before the second' "$(stored 2004 && row 10.5555/b Pike)" \
    "$(printf '%s' "$(stored 2004)" "$(row 10.5555/b Pike)" | citefilt)"

# The first 26 columns were once all of them.
stored 2004 | citefilt -f all | cut -f1-26 >old
expect 'all without its last four columns' "$(stored 2004 | citefilt -f all)" "$(citefilt -f all old)"
for more in 'refs.bib' '-	3	bibtex	1'; do
    expect "those and then $more" "$(stored 2004 | citefilt -f all)" \
        "$(sed "s/\$/	$more/" old | citefilt -f all)"
done
printf '%s\t\t\t\t@article{key, title = {Pike},\n' "$(cat old)" >noted
expect 'an entry in a note' "$(cat noted)" "$(citefilt -f all noted)"
printf '%s\t\t\t\tTY - JOUR TI - Pike under ice\n' "$(cat old)" >noted
expect 'a record on one line in a note' "$(cat noted)" "$(citefilt -f all noted)"
expect 'an edition and no more tabs' 2nd "$(sed 's/$/	2nd/' old | citefilt -f edition)"

printf 'work:0123456789abcdef\tbook\t\t"Fen" Society; Orme, "Y"\tEels\t\t\t\t\t\n' >nicknames
expect 'names between quotation marks of their own' "$(cat nicknames)" "$(citefilt nicknames)"
expect 'numbers after a data frame' '2004 7 2 3-9' \
    "$(printf '10.5555/a\tbook\t2,004\t\tEels\t\t7.0\t2.0\t9-Mar\t\n' |
        citefilt -f year,volume,issue,pages | xargs)"

# quoted_title TEXT: a row whose title is that, with printf's escapes, and then another row.
quoted_title() {
    printf '10.5555/eel\tbook\t2004\tOrme, Y.\t%b\t\t\t\t\tLatch\n' "$1"
    row 10.5555/next Pike
}
for inside in '\t' '\n' '\n\n' '\t\n'; do
    expect "a break in a quoted cell: $(printf '%b' "$inside" | od -An -tx1)" \
        "$(quoted_title 'On "eels"')" "$(quoted_title "\"On$inside\"\"eels\"\"\"" | citefilt 2>&1)"
done
expect 'a line break in quoted names' "$(quoted_title Eels)" \
    "$(quoted_title Eels | sed '1s/Orme, Y\./"Orme,\nY."/' | citefilt 2>&1)"
expect 'the same in CSV' "$(quoted_title 'Eels, too')" \
    "$(quoted_title 'Eels, too' | citefilt -t csv | sed '2s/Eels, /Eels,\n/' | citefilt 2>&1)"
expect 'a quote of its own that is never closed' '10.5555/a "Eels|10.5555/b |10.5555/c Pike|' \
    "$(printf '10.5555/a\tbook\t2004\t\t"Eels\nSee 10.5555/b\n10.5555/c\tbook\t2004\t\tPike\n' |
        citefilt -f id,title | tr '\t\n' ' |')"

expect 'a damaged arXiv id in CSV gives way to a new id' work:2c18c4ffcb821b5b "$(printf '%s\n' \
    id,type,year,authors,title,container,volume,issue,pages,publisher \
    'arxiv:220110.5555/a,article-journal,2019,"Orme, Y.",Eels at gates,Tides,,,,' |
    citefilt -f id)"

expect "a stored arXiv id is kept beside another in the DOI" 2109.00002 "$(printf '%s\t%s\t%s\t%s\n' \
    id type title arxiv 10.48550/arxiv.2109.00001 article 'Eels at gates' 2109.00002 | citefilt -f arxiv)"
