#!/bin/sh
# The references of whole papers: running heads, columns, keys, and the works that papers share.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

rows() {
    citefilt -e --from=reference -f year,authors,title,container,volume,issue,pages,publisher,doi
}

for fish in Eels Pike Perch Roach Bream Tench Carp Dace Rudd Loach Smelt Trout; do
    number=$((${number:-0} + 1))
    echo "[$number] Y. Abe, S. Kato and K. Mori, $fish in the ditches and drains of the eastern" \
        "marshes before and after a flood, Port Notes $number (2004) 101-109."
done >list.txt
want=$(rows <list.txt)
expect "the plain list" 12 "$(echo "$want" | grep -c 'a flood.Port Notes')"

# side_by_side COUNT WIDTH: the lines in that many columns, as `pdftotext -layout` prints them.
side_by_side() {
    fold -s -w "$2" | awk -v count="$1" -v width="$2" '
        { lines[NR] = $0 }
        END {
            height = int((NR + count - 1) / count)
            for (row = 1; row <= height; row++) {
                for (column = 0; column < count; column++)
                    printf "%-" (width + 4) "s", lines[column * height + row]
                print ""
            }
        }'
}

expect "two columns" "$want" "$({ echo References && cat list.txt; } | side_by_side 2 70 | rows)"
expect "three columns" "$want" "$({ echo References && cat list.txt; } | side_by_side 3 56 | rows)"

# Every page has the same head, which is like a reference and like the end of one.
{
    awk 'BEGIN { for (i = 1; i <= 60; i++) print "the tide rose for the " i "th time over the marsh" }'
    echo References
    fold -s -w 60 list.txt
} | awk '{ print } NR % 23 == 0 { printf "\n%d of 9\n\nPort Notes 2020, 22, 1365\n\n", NR / 23 }' \
    >paper.txt
expect "running heads are no references, and no part of one" "$want" "$(rows <paper.txt)"

cat >keys.bbl <<'END'
\bibitem[Abe(2004)]{abe:04} Y.~Abe. \newblock Eels in ditches. \newblock {\em Fen Studies}, 3:9, 2004.
\bibitem{two} K.~Mori, Tidal Res. {\bf 4}, 12 (1999); S.~Kato, Tidal Res. {\bf 5}, 7 (2000).
END
expect "an item's key is that of its first work" "$(printf '2004\tabe:04\n1999\ttwo\n2000\t')" \
    "$(citefilt -f year,citekey keys.bbl)"

eels='Abe, Y. (2004). Eels in fen ditches. Fen Studies, 7(2), 101-109.'
pike='Peel, M. (2005). Pike in winter. Fen Studies, 8(1), 1-9.'
printf '%s\n' "$eels" "$pike" "$eels" "$pike" "$eels" "$pike" >a.txt
printf '%s\n' 'Abe Y. Eels in fen ditches. Fen Stud. 2004;7(2):101-9.' >b.txt
printf '%s\n' "$eels" >c.txt
expect "the works that most papers cite" \
    "$(printf '3\t2004\tEels in fen ditches\n1\t2005\tPike in winter')" \
    "$(citefilt -m --from=reference -f files,year,title ./[abc].txt |
        awk -F '\t' -v OFS='\t' '{ $1 = split($1, files, "; "); print }' | sort -rn | head)"

expect 'the stub of a DOI whose rest is lost is no DOI' '|Eels' "$(
    printf '%s\n' 'Orme Y. Eels. Fen Stud 2012;21(3):182-200. https://doi.org/10.1016/j.' '' \
        'Eels were first counted here in the spring.' | citefilt -f doi,title | tr '\t' '|'
)"
expect 'its rest on the next line completes it' 10.1016/j.fen.2012.03.001 "$(
    printf '%s\n' 'Orme Y. Eels. Fen Stud 2012;21(3):182-200. https://doi.org/10.1016/j.' \
        fen.2012.03.001 | citefilt -f doi
)"
expect "a stub may end in any journal's code" '' "$(
    printf '%s\n\n' 'See doi:10.1371/journal.pgen.' 'See doi:10.1016/j.fen.' | citefilt -f doi
)"
