#!/bin/sh
# Names as pages print them, with what clings to them.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

# byline WHAT WANT LINE...
byline() {
    what=$1 want=$2
    shift 2
    expect "$what" "$want" "$({
        printf 'Elvers climb mossy weirs faster than bare ones\n\n'
        printf '%s\n' "$@"
        printf '\nJournal of Ditch Ecology, Vol. 12, No. 3 (2014), pp. 101-109\n\nAbstract\n\n'
        echo 'We timed young eels on six weirs over two springs. Moss halved the time that they took.'
    } | citefilt --from=page -f authors)"
}

byline 'letters of affiliations' 'Lindqvist, Anna; Ormerod, Peter; Keller, Maria' \
    'Anna Lindqvista,c, Peter Ormerodb, Maria Kellera'
byline 'Roman numerals of affiliations' 'Barreto, Helena; Nogueira, Paulo' \
    'Helena BarretoI; Paulo NogueiraII'
byline 'degrees' 'Lindqvist, Anna; Ormerod, Peter' 'Anna Lindqvist MD, Peter Ormerod MBChB'
byline 'titles' 'Lindqvist, Anna; Ormerod, Peter' 'Dr. Anna Lindqvist, Mr. Peter Ormerod'
byline 'a patronymic' 'Orlova, Anna Petrovna; Belov, Ivan Sergeevich' \
    'Orlova Anna Petrovna, Belov Ivan Sergeevich'
byline 'capitals' 'LINDQVIST, Anna; LEE, Peter' 'Anna LINDQVIST, Peter LEE'
byline 'a place after each' 'Lindqvist, Anna; Ormerod, Peter' \
    'Anna Lindqvist, Harbour College' 'Peter Ormerod, Tern Marsh University'
byline 'only blanks between names with initials' 'Lindqvist, A.; Ormerod, P.' 'A. Lindqvist P. Ormerod'
byline 'only blanks between names in capitals' 'LINDQVIST, Anna; ORMEROD, Peter' \
    'LINDQVIST Anna ORMEROD Peter'
byline 'a comma between two whole names' 'Lindqvist, Anna; Ormerod, Peter' \
    'Anna Lindqvist, Peter Ormerod'
byline 'a second script' 'Орлова, А. П.; Белов, И. С.' 'А. П. Орлова, И. С. Белов' '' \
    'A. P. Orlova, I. S. Belov'
byline 'a given name that is a conjunction elsewhere' 'Lindqvist, Anna; Ormerod, Dan' \
    'Anna Lindqvist, Dan Ormerod'
byline 'that conjunction' 'Lestari, Dewi; Santoso, Budi' 'Dewi Lestari dan Budi Santoso'
byline 'Mac after a hyphen' 'Lindqvist, Anna; Orme-MacLean, Peter' \
    'Anna Lindqvist, Peter Orme-MacLean'
byline 'letters after commas, and glued where no comma stands' \
    'Lindqvist, Anna; Sharma, Ravi; Ormerod, Peter; Keller, Maria' \
    'Anna Lindqvist,a Ravi Sharma,b Peter Ormerodb and Maria Kellerc'
byline 'letters after blanks leave the names whole' 'Costa, Anna; Sharma, Ravi' \
    'Anna Costa a, Ravi Sharma c'
byline 'letters on names that have a line each' 'Lindqvist, Anna; Ormerod, Peter' \
    'Anna Lindqvista Department of Biology, Harbour College' \
    'Peter Ormerodb School of Earth Sciences, Tern Marsh University'
byline 'names in one line that only end like marks' 'Costa, Ana; Kovac, Ivan' 'Ana Costa, Ivan Kovac'
byline 'names before institutions that end in a and b' 'Costa, Ana; Jacob, Peter' \
    'Ana Costa Department of Biology, Harbour College' \
    'Peter Jacob School of Earth Sciences, Tern Marsh University'
byline 'three names that end in a, b and a' 'Costa, Ana; Jacob, Peter; Silva, Maria' \
    'Ana Costa, Peter Jacob, Maria Silva'
byline 'letters on names, and then on a line of its own' \
    'Lindqvist, Anna Maria; Ormerod, Peter James; Keller, Maria' \
    'Anna Maria Lindqvista, Peter James Ormerodb and Maria Kellera' a \
    'Department of Biology, Harbour College'
byline 'letters that say who did what' 'Lindqvist, Anna; Ormerod, Peter; Keller, Maria' \
    'Anna Lindqvist1ABEF, Peter Ormerod2BDE, Maria Keller1DF'
byline 'short family names in capitals' 'LI, Meilin; ZHANG, Haoran; HOU, Wenjie' \
    'Meilin LI 1, Haoran ZHANG 2, Wenjie HOU 1'
byline 'a capital inside a family name' 'Lindqvist, Anna; AghaKarimi, Amir; Ormerod, Peter' \
    'Anna Lindqvist, Amir AghaKarimi, Peter Ormerod'
byline 'an initial after a hyphen is no Roman numeral' 'Lindqvist, Anna; Ormerod, Jean-V.' \
    'Anna Lindqvist, Jean-V Ormerod'
byline 'a shortened given name' 'Ormerod, Ma. Cecilia; Lindqvist, Anna' \
    'Ma. Cecilia Ormerod, Anna Lindqvist'
byline 'the first word of an institution' 'Lindqvist, Anna; Ormerod, Peter' \
    '* Anna Lindqvist Harbour College of Education' '* Peter Ormerod Northern Coastal University'
byline 'names on lines of their own that only end like marks' 'Costa, Ana; Kovac, Ivan' \
    'Ana Costa' 'Ivan Kovac'
byline 'the same before institutions' 'Costa, Ana; Kovac, Ivan' \
    'Ana Costa Department of Biology, Harbour College' \
    'Ivan Kovac School of Earth Sciences, Tern Marsh University'
