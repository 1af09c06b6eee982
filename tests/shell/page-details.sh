#!/bin/sh
# Details of publishers' pages, one at a time on the same small page.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

# page FIELDS ABOVE TITLE BELOW [END]: the parts are lines, and may be empty.
page() {
    printf '%b\n' "$2" "$3" 'Ada Lind, Yan Orme' "$4" 'DOI: 10.5555/eel.7' Abstract \
        'Eels wait at tidal gates. We timed two hundred of them at five gates in three autumns.' \
        "${5:-}" | citefilt --from=page -f "$1" | tr '\t' '|'
}
title='Eel migration past tidal gates'

expect 'another label after a date' 2014-03-09 \
    "$(page date '' "$title" 'Published: 9 March 2014 Received: 2 May 2013')"
expect 'pages after a P' '12|101-109' \
    "$(page volume,pages '' "$title" 'Tidal Studies, Volume 12, Issue 3, P101-109, March 2014')"
expect 'a dated line is no title' "$title" \
    "$(page title '' "$title\\nResearch article March 4, 2012" '')"
expect 'a date run into the title' "$title" "$(page title '' "1 October 2015 $title" '')"
expect 'a date in brackets above the title' 2020 "$(page year 'Tidal Studies (May 2020)' "$title" '')"
expect "a journal's name in a banner" 'Journal of Tidal Studies' \
    "$(page container 'Journal of Tidal Studies\nSearch\nLog in' "$title" '')"
expect "a journal's name above its publisher" 'Tidal Studies' \
    "$(page container 'Tidal Studies\nAn International Journal\nVolume 12, 2014 - Issue 3' "$title" '')"

expect 'a citation in the midst of a staff view' "2012|Proceedings of Weirs|14-19|9780306406157" \
    "$(page year,container,pages,isbn '' "$title" 'Bibliographic Details' \
        "spelling\\tfen.7 2015-01-06T06:41:50Z $title Lind, A. Orme, Y. 2014-07-04T03:13:48Z Paper \
Lind, A.,Orme, Y. (2012). $title. Proceedings of Weirs : 14-19. Fen Archive. 9780306406157 Scopus")"

expect 'editors are no authors' '|Salo, Ingrid; Finch, Barnaby' "$(
    printf '%s\n' 'Title: Ferries of the eastern lakes' 'Editors: Ingrid Salo, Barnaby Finch' \
        'Publisher: Lakeside Press' 'Year: 2017' 'ISBN: 978-0-306-40615-7' \
        'Abstract: Twelve essays follow the ferries from rowing boats to cable and back again.' |
        citefilt -f authors,editors | tr '\t' '|'
)"

expect "a page's citation in its second language is no other work" 1 "$(
    printf '%s\n' '海岸研究 2014, Vol. 12 Issue (3): 101-109' '' '潮闸处鳗鱼洄游的观测' '' \
        '林海, 欧阳青' '' '摘要: 在六座潮闸观测了两个春季的幼鳗洄游。苔藓使通过时间减半。' '' '引用本文' '' \
        '林海, 欧阳青. 潮闸处鳗鱼洄游的观测[J]. 海岸研究, 2014, 12(3): 101-109.' \
        'LIN Hai, OUYANG Qing. Eel migration past tidal gates[J]. Coastal Research, 2014, 12(3): 101-109.' |
        citefilt | grep -c .
)"

expect 'a heading, a long list of labelled authors, a journal and a DOI' 'Silt in sluices|144' "$({
    printf 'Silt in sluices\n\nAuthors:\n'
    for first in Ba Be Bi Bo Ka Ke Ki Ko Ra Re Ri Ro; do
        for last in la le li lo ma me mi mo ta te ti to; do echo "${first}n$last, Ina"; done
    done
    printf '\nJournal: Port Notes\nVolume: 3\nPublication date: 2011\nDOI: 10.5555/pn.3\n'
} | citefilt -f title,authors | awk -F '\t' '{ print $1 "|" split($2, names, "; ") }')"

for whole in '3D printing of tidal gates for eels' 'IoT sensors count eels at tidal gates' \
    '25 Years of Eel Counts at Tidal Gates' '1953 Floods and the Eels of the Fens' \
    'COVID-19 Lockdowns and Eel Fishing' 'SARS-CoV-2 Traces in Tidal Drains' \
    'WeirWatch: A Camera That Counts Eels' 'CNNs Count Eels in Murky Water' \
    'Migration of eels (Anguilliformes: Anguillidae) past tidal gates' \
    'Ten seasons of the Fenland Eel Passage Survey (FEPS)'; do
    expect "a title stays whole: $whole" "$whole" "$(page title 'Home\nAbout\n' "$whole" '')"
done
expect 'a coined word that the abstract has too' 'GateNet Counts Eels in Murky Water' \
    "$(page title 'Home\nAbout\n' 'GateNet Counts Eels in Murky Water' '' \
        'We trained GateNet on two hundred hours of film, and it found nearly all of the eels that we had counted by hand.')"

for source in '©Tidal Studies (2016) 15, 402 - 409' 'Tidal Studies 15 (2016) 402-409 © Tern Press' \
    'Tidal Studies 15 (2016) 402e409' 'Tidal Studies. 2016;15(6):402---409'; do
    expect "the numbers of $source" '15|402-409' "$(page volume,pages "$source" "$title" '')"
done
expect 'pages whose letter is a Roman numeral' L37-L40 \
    "$(page pages '' "$title" 'Tidal Letters, v.402, p.L37-L40 (2003)')"
expect "an article's number that is glued to its label" e13204 \
    "$(page pages '' "$title" 'JournalTidal Studies\nVolume16\nArticle numbere13204\nNumber of pages11')"
expect 'a long source under its label' '1985|112-119' \
    "$(page year,pages '' "$title" \
        'Source\nIn: Proceedings of the second conference on eels and their ways past weirs and gates, held at the old mill, 1985, p. 112-119.')"
expect 'a button after a journal' 'Journal of Tidal Studies' \
    "$(page container 'Journal of Tidal Studies logo\nVolume 12, Issue 3, 2014' "$title" '')"
expect "a running head's authors are no part of the journal" 'Tidal Studies' \
    "$(page container 'Lind et al. Tidal Studies (2016) 9:14' "$title" '')"
expect 'a journal whose one word does not say so' Thorax \
    "$(page container 'Thorax\nLog in\nVolume 12, Issue 3' "$title" '')"
expect 'a meeting with an ordinal' '31. Tagung der Gesellschaft für Aalkunde' \
    "$(page container '' "$title" 'In: 31. Tagung der Gesellschaft für Aalkunde, Seiten 54-61.')"
expect 'a publisher after "by the"' 'Society of Weir Engineers' \
    "$(page publisher '' "$title" '© 2003 Published by the Society of Weir Engineers')"
expect 'an apostrophe closes no quotation' "Eel Ponds at Rural Girls' Schools" \
    "$(page title 'Home\nAbout\n' "Eel Ponds at Rural Girls' Schools" '')"
expect 'a journal whose French is no "et al."' 'Pêche et alimentation' \
    "$(page container '' "$title" 'Journal: Pêche et alimentation')"
expect 'a DOI without digits at the end of a sentence' 10.5555/ditch.eels "$(
    printf '%s\n' "$title" 'Ada Lind, Yan Orme' 'Tidal Studies, Vol. 12, No. 3 (2014), pp. 101-109' \
        'DOI: 10.5555/ditch.eels.' Abstract \
        'Eels wait at tidal gates. We timed two hundred of them at five gates in three autumns.' |
        citefilt --from=page -f doi
)"
expect 'a button between a journal and its volume' 'Journal of Tidal Studies' \
    "$(page container 'Journal of Tidal Studies Cover Image for Volume 12, Issue 3' "$title" '')"
expect 'a language that is run into the values of keyed rows' \
    'Lind, Ada Mary|Eels and the tides of Sweden|Harbour College' \
    "$(printf '%s\n' 'Show simple item record' 'dc.contributor.authorLind, Ada Maryen' \
        'dc.date.issued2019en' 'dc.publisherHarbour Collegeen' \
        'dc.titleEels and the tides of Swedenen' 'dc.typeThesisen' |
        citefilt -f authors,title,publisher | tr '\t' '|')"
expect 'keyed rows without a language keep their ends' 'Lind, Karen|Eels and the tides of Sweden' \
    "$(printf '%s\n' 'Show simple item record' 'dc.contributor.authorLind, Karen' \
        'dc.date.issued2019' 'dc.titleEels and the tides of Sweden' 'dc.typeThesis' |
        citefilt -f authors,title | tr '\t' '|')"
expect "a catalogue's title with the colon of a missing subtitle" 'Handbuch der Aalzucht' \
    "$(printf '%s\n' 'Handbuch der Aalzucht:' 'Gespeichert in:' 'Hauptverfasser: Lind, Ada' \
        'Format: Buch' 'Sprache: German' 'Veröffentlicht: Husum: Deichverlag, 1998' |
        citefilt -f title)"
expect 'a DOI that a line has broken gives way to its whole copy' 10.5555/journal.eel.0115 "$(
    printf '%s\n' "$title" 'Ada Lind, Yan Orme' '' 'Published: 2014. doi:10.5555/journal.eel' '' \
        Abstract 'Eels wait at tidal gates. We timed two hundred of them in three autumns.' '' \
        'Tidal Studies | DOI:10.5555/journal.eel.0115 December 31, 2014' |
        citefilt --from=page -f doi
)"
