#!/bin/sh
# Pages in a stream: where they end, what they wait for, and how large they may be.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

fields=id,type,year,authors,title,container,volume,issue,pages,publisher,abstract

# Text extractors leave the last line feed out, so cat glues one file to the next.
for page in "$TESTS"/examples/*.txt; do
    printf %s "$(cat "$page")" >"$(basename "$page")"
done
for first in *.txt; do
    for second in *.txt; do
        [ "$first" = "$second" ] ||
            expect "$first glued to $second" "$(citefilt -f $fields "$first" "$second")" \
                "$(cat "$first" "$second" | citefilt -f $fields)"
    done
done

expect 'a short reference glued to another' 'Long tides of the north|Spring tides' "$(
    printf '%s' 'Abe, Y. (2001). Long tides of the north. Port Notes, 2(1), 11-19.' \
        'Mori, K. (2003). Spring tides. Port Notes, 4(1), 1-9.' | citefilt -f title | paste -sd '|' -
)"

record() {
    printf 'Title: %s\nAuthors: Lind, Ada\nIssue Date: 2017\nPublisher: Lakeside Press\n' "$1"
    printf 'URI: http://hdl.example.org/1/%s\n' "$2"
}

i=0
while [ $((i += 1)) -le 300 ]; do
    record "Tide tables for the year $((1700 + i)) compared" $i
done >records
expect 'one row for each of many pages' 300 \
    "$(citefilt --from=page -f title records | sort -u | wc -l | xargs)"

collaboration() {
    record 'A very large collaboration' 1 | sed /^Authors/d
    echo Authors:
    awk -v count="$1" 'BEGIN { while (count--) printf "Orme%c%c%c, Yvonne\n", 97 + count % 26,
        97 + count / 26 % 26, 97 + count / 676 % 26 }'
}

expect '6,000 authors' 6000 \
    "$(collaboration 6000 | citefilt -f authors | tr ';' '\n' | grep -c 'Orme.*, Yvonne')"
expect 'more authors than a page holds' 1 \
    "$(collaboration 17000 | citefilt 2>&1 >/dev/null | grep -c "a page's limit")"

{
    record 'Before a long list' 1
    echo References
    awk 'BEGIN { for (i = 0; i < 5000; i++) print "https://doi.org/10.5555/eel." i }'
} >cited
expect 'a page comes before what it cites' 'Before a long list' \
    "$(citefilt -f title cited | sed -n 1p)"
expect 'nothing that it cites is lost' 5001 "$(citefilt cited | wc -l | xargs)"

for line in 'Title:' 'Authors: Lind, Ada' 'Abstract' 'Ada Lind, Wei Chen,' 'Cite this' '[a](b'; do
    {
        record 'Before the noise begins' 1
        awk -v line="$line" 'BEGIN { for (i = 0; i < 40000; i++) print line }'
        record 'After the noise has ended' 2
    } >noise
    expect "pages around many lines of $line" 2 \
        "$(citefilt -q -f title noise | grep -c 'the noise')"
done

# first_row_early: the first title from a stream that stays open until that has been read.
first_row_early() {
    mkfifo seen
    cat - seen | citefilt -f title | {
        timeout 10 head -n 1
        : >seen
        cat >/dev/null
    }
    rm seen
}

if have timeout; then
    expect 'later pages let a page go' 'The first of four pages' "$({
        record 'The first of four pages' 1
        record 'Another page on other things' 2
        record 'Herons of the salt marsh' 3
        record 'Peat and its drainage' 4
    } | first_row_early)"
    expect 'foreign records end a page' 'Before the exports' "$({
        record 'Before the exports' 1
        for i in 1 2 3 4 5 6; do
            printf 'TY  - JOUR\nTI  - Record %s of an export\nDO  - 10.5555/x.%s\nER  - \n' $i $i
        done
    } | first_row_early)"
fi

expect "a page's DOI gives no further row after the page's limit" 1 "$({
    record 'Tide tables compared' 1
    echo 'DOI: 10.5555/tide.1'
    awk 'BEGIN { for (i = 0; i < 17000; i++) print "Menu\n"
        print "Figure source: 10.5555/other.2\n\nMenu\n\nFigure source: 10.5555/tide.1" }'
} | citefilt | grep -c '^10.5555/tide.1')"

# So many works wait for the end of the page that they are packed.
{
    record 'Tide tables compared' 1
    printf '\nReferences\n\n'
    awk 'BEGIN { for (i = 1; i <= 150; i++) {
        printf "Abe, Y. (%d). Long tides of the north. Port Notes, %d(1), 11-19.\n\n", 1800 + i, i
        if (i == 60)
            print "Lind, A. (2017). Tide tables compared. Port Notes, 200(1), 1-9.\n"
    } }'
} >long-list
expect 'a page finds its own work in a long list, and the rest keep their order' \
    "$(printf '2017\t200\t2\n' && seq 150 | awk '{ print 1800 + $1 "\t" $1 "\t1" }')" \
    "$(citefilt -f year,volume,count long-list)"
