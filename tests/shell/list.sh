#!/bin/sh
# Lists of works: their form, their length, and where one ends.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"
cases=$TESTS/cases/list

expect 'listed works are references, and the list is no page' reference \
    "$(citefilt -f forms "$cases"/*.txt | sort -u)"

expect "each table of contents gives its own journal" "$(printf '%s\t%s\n' \
    'Journal of Sluice Engineering' 12 'Journal of Weir Studies' 40)" "$({
    cat "$cases/contents.txt"
    sed 's/Sluice Engineering/Weir Studies/; s/Volume 12/Volume 40/; s/^Silt/Sand/; s/^Why/How/
        s/^Measuring/Finding/' "$cases/contents.txt"
} | citefilt -f container,volume | uniq)"

expect "the next operand is not under the head" '' \
    "$(citefilt -f volume "$cases/contents.txt" "$cases/names-first.txt" | tail -n 4 | sort -u)"

expect 'a second DOI in an entry is not lost' "$(printf '10.5555/%s\n' one two)" "$(
    sed 's|^20-38$|20-38 https://doi.org/10.5555/one https://doi.org/10.5555/two|' \
        "$cases/contents.txt" | citefilt -f doi | grep .
)"

# More entries than are tagged at one time.
long_contents() {
    sed 3q "$cases/contents.txt"
    awk 'BEGIN {
        split("Silt Rust Frost Weed Noise Salt Moss Gravel Ice Algae", what)
        split("locks weirs drains sluices harbours culverts ditches dams ponds canals", where)
        split("tidal narrow disused northern shallow urban wooden medieval private flooded", kind)
        split("Anna Peter Maria Daniel Laura Thomas Helen", given)
        split("Lindqvist Duarte Okafor Bianchi Keller Molina Brandt Novak Tanaka Silva Meyer", family)
        for (i = 0; i < 1000; i++)
            printf "%s in the %s %s of the lowlands\n%s %s, %s %s\n%d-%d\nPDF\n",
                what[i % 10 + 1], kind[int(i / 10) % 10 + 1], where[int(i / 100) + 1],
                given[i % 7 + 1], family[i % 11 + 1], given[i % 5 + 1], family[(i + 4) % 11 + 1],
                9 * i + 1, 9 * i + 8
    }'
}
expect 'a long list gives each entry once, under its head' 1000 \
    "$(long_contents | citefilt -f volume,pages | grep -c '^12	[0-9]*-')"

expect 'no entry runs on over the number of the next reference' '|Brunk, Ida' "$(
    sed 's/second chapter\./& 30 ℃, 58 µm, 95 ㎡, № 3/' "$TESTS/cases/reference/numbered.txt" |
        citefilt -f authors | sed 2q | paste -sd '|' -
)"

expect "a research portal's list is no page" reference \
    "$(citefilt -f forms "$TESTS/lists/group-pure-portal.txt" | sort -u)"

expect 'the days of a schedule on which nothing is read give no row' 'Orme|Peel|Varga' "$(
    printf '%s\n' 'Tidal Ecology Reading Group' 'Reading list and schedule' \
        '3 March: Elvers on Mossy Weirs (Orme et al. 2018)' \
        '10 March: Counting pike under thin ice (Peel 2009)' \
        '17 March: Spring holiday (no meeting)' \
        '24 March: Silt as a record of floods (Varga 1996)' |
        citefilt -f authors | paste -sd '|' -
)"
