#!/bin/sh
# One record gives one row, whatever the language of its labels and whatever parts them from the
# values.
# shellcheck source=tests/lib.sh
. "$TESTS/lib.sh"

row='2017|Virtanen, Aino; Holm, Ingrid|Ice roads as public works|Lakeside Press'

# record FORMAT TITLE AUTHORS DATE PUBLISHER ABSTRACT: FORMAT takes a label and a value.
record() {
    # shellcheck disable=SC2059 # the format is the layout under test
    printf "$1" "$2" 'Ice roads as public works' "$3" 'Virtanen, Aino; Holm, Ingrid' "$4" 2017 \
        "$5" 'Lakeside Press' "$6" \
        'Roads across the lake ice were staked, ploughed and paid for like any other road.'
}

read_row() {
    citefilt -f year,authors,title,publisher | tr '\t' '|'
}

while IFS='|' read -r language title authors date publisher abstract; do
    for layout in '%s: %s\n' '%s:\n%s\n'; do
        expect "labels in $language" "$row" \
            "$(record "$layout" "$title" "$authors" "$date" "$publisher" "$abstract" | read_row)"
    done
done <<'LABELS'
English|Title|Author(s)|Issue Date|Publisher|Abstract
capitals|TITLE|AUTHORS|YEAR|PUBLISHER|ABSTRACT
words of their own|Title|Main Creator|Issue Date|Publisher imprint|Abstract
German|Titel|Autor(en)|Erscheinungsjahr|Verlag|Zusammenfassung
Spanish|Título|Autores|Fecha de publicación|Editorial|Resumen
Catalan|Títol|Autors|Data de publicació|Editorial|Resum
Portuguese|Título|Autor(es)|Data do documento|Editora|Resumo
French|Titre|Auteurs|Date de publication|Éditeur|Résumé
Italian|Titolo|Autori|Data di pubblicazione|Editore|Riassunto
Dutch|Titel|Auteurs|Jaar|Uitgever|Samenvatting
Swedish|Titel|Författare|År|Förlag|Sammanfattning
Danish|Titel|Forfattere|År|Forlag|Resumé
Finnish|Nimeke|Tekijät|Julkaisuvuosi|Kustantaja|Tiivistelmä
Polish|Tytuł|Autorzy|Data wydania|Wydawca|Streszczenie
Czech|Název|Autoři|Datum vydání|Nakladatel|Abstrakt
Hungarian|Cím|Szerzők|Megjelenés éve|Kiadó|Absztrakt
Romanian|Titlu|Autori|Data publicării|Editura|Rezumat
Turkish|Başlık|Yazarlar|Yayın Tarihi|Yayıncı|Özet
Indonesian|Judul|Penulis|Tahun|Penerbit|Abstrak
Vietnamese|Nhan đề|Tác giả|Năm xuất bản|Nhà xuất bản|Tóm tắt
Greek|Τίτλος|Συγγραφείς|Ημερομηνία έκδοσης|Εκδότης|Περίληψη
Russian|Название|Авторы|Дата публикации|Издательство|Аннотация
Ukrainian|Назва|Автори|Дата публікації|Видавництво|Анотація
Arabic|العنوان|المؤلفون|تاريخ النشر|الناشر|الملخص
Japanese|タイトル|著者|発行日|出版者|抄録
Chinese|题名|作者|出版日期|出版商|摘要
Korean|제목|저자|발행일|출판사|초록
Basque|Izenburua|Egileak|Argitaratze data|Argitaratzailea|Laburpena
Welsh|Teitl|Awduron|Dyddiad cyhoeddi|Cyhoeddwr|Crynodeb
Estonian|Pealkiri|Autorid|Ilmumisaasta|Kirjastaja|Kokkuvõte
Serbian|Наслов|Аутори|Датум|Издавач|Сажетак
Hindi|शीर्षक|लेखक|प्रकाशन तिथि|प्रकाशक|सारांश
LABELS

while read -r layout; do
    expect "layout $(printf %s "$layout" | tr -d "\\\\")" "$row" \
        "$(record "$layout" Title Authors 'Issue Date' Publisher Abstract | read_row)"
done <<'LAYOUTS'
%s\t%s\n
%s:\t%s\n
%s : %s\n
%s:%s\n
%s：%s\n
%-14s%s\n
%s\n%s\n
%s\n\n%s\n\n
%s:\n    %s\n
  * %s: %s\n
**%s:** %s\n\n
| %s | %s |\n
%s | %s\n
%s: | %s |\n
### %s\n\n%s\n\n
%s: %s\r\n
%s ........ %s\n
%s / Translated: %s\n
LAYOUTS

expect 'labels that are run into values in a script without capitals' \
    'ماهیان دریای شمال|کریمی, سارا' "$(
        printf '%s\n' 'مشخصات کتاب' \
            'عنوان: ماهیان دریای شمالنویسنده:کریمی، ساراناشر:نشر ساحل' |
            citefilt -f title,authors | tr '\t' '|'
    )"
