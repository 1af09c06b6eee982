/* The names that pages give to the types of work, written as the labels are. */
#include "words/tables/tables.h"
#include "words/types.h"

// clang-format off
static const char *const names[TYPE_LIMIT] = {
    [TYPE_THESIS] = "thesis|theses|dissertation*|doctoral*|phd|ph.d|master*|bachelor*|"
        "habilitation*|licentiate|tesis|tesi|tese|dissertação|thèse|mémoire|doktorarbeit|"
        "diplomarbeit|proefschrift|abschlussarbeit|hochschulschrift|afhandling|avhandling|"
        "doktorsavhandling|väitöskirja|pro gradu|opinnäyte*|trabajo fin de|trabajo de fin de|"
        "trabajo de grado|treball final|trabalho de conclusão|rozprawa|disertační*|diplomová*|"
        "bakalářská*|tez|tezi|skripsi|диссертаци*|дисертаці*|автореферат|学位論文|博士論文|"
        "学位论文|學位論文|博士|硕士|碩士|학위논문|dissertatie|scriptie|bachelorarbeit|"
        "examensarbete|kandidatuppsats|speciale|lokaverkefni|laurea|mestrado|doutorado|maestría|"
        "doctorado|magistrsko|diplomsko|diplomski|disertacija|szakdolgozat|magisterska|licencjacka|"
        "disertasi|tugas akhir|luận văn|luận án|магистерск*|магістерськ*|выпускная|дипломн*|"
        "διατριβή|πτυχιακή|διπλωματική|پایان نامه|پایاننامه|رسالة|أطروحة|วิทยานิพนธ์|修士論文|卒業論文",
    [TYPE_PAPER_CONFERENCE] = "conference*|proceeding|proceedings|inproceedings|workshop|congres*|"
        "congrès|konferenz*|konference*|konferens*|konferans*|conferen*|conférence|convegno|"
        "ponencia|comunicación|comunicação|tagungsbeitrag|bildiri|конференци*|конференці*|тезисы|"
        "会議*|会议*|會議*|研討會*|학술대회*|symposium|simpósio|simposio|sempozyum*|anais|"
        "prosiding|tagungsband|kongres*|colloque|همایش|کنفرانس|講演論文集|予稿集",
    [TYPE_CHAPTER] = "chapter|book part|bookpart|book section|book item|part of book|in book|"
        "capítulo|capítol|capitolo|chapitre|kapitel|buchkapitel|buchbeitrag|teil eines buches|"
        "beitrag in buch|sammelbandbeitrag|beitrag in einem sammelband|hoofdstuk|bidrag til bog|"
        "contributo in volume|parte de libro|parte de livro|rozdział|kapitola|kitap bölümü|luku|"
        "глава|розділ|章|章节|章節|図書の章|kapittel|sección de libro|poglavlje|poglavje|könyvfejezet",
    [TYPE_ARTICLE] = "preprint|pre-print|working paper|workingpaper|discussion paper|"
        "pré-publication|document de travail|documento de trabajo|arbeitspapier|препринт|"
        "プレプリント|预印本",
    [TYPE_PATENT] = "patent|patente|brevet|brevetto|патент|特許|专利",
    [TYPE_DATASET] = "dataset|data set|datensatz|forschungsdaten|conjunto de datos|jeu de données|"
        "datasets|research data|data package|data from|conjunto de dados",
    [TYPE_SOFTWARE] = "software|logiciel",
    [TYPE_ARTICLE_NEWSPAPER] = "newspaper*|zeitungsartikel",
    [TYPE_ARTICLE_JOURNAL] = "article|articles|to journal|journal article|journalarticle|artículo*|"
        "articulo|artigo*|articolo|artikel|artikkel*|aufsatz|zeitschriftenartikel|fachzeitschrift|"
        "zeitschriftenaufsatz|tidsskrift*|tidskrift*|tijdschrift|a una revista|artykuł|článek|"
        "članak|cikk|makale*|статья|статьи|стаття|άρθρο|学術論文|学術雑誌論文|論文|ジャーナル*|"
        "紀要論文|期刊*|文章|학술논문|journal contribution",
    [TYPE_REPORT] = "report|informe|relatório|rapport|rapporto|bericht|forschungsbericht|raport*|"
        "rapor|отчет|отчёт|звіт|報告書|报告|報告",
    [TYPE_BOOK] = "book|books|ebook|e-book|monograph*|anthology|libro|llibre|livro|livre|ouvrage|"
        "buch|sachbuch|monografi*|boek|bog|bok|kirja|książka|kniha|könyv|kitap|buku|книга|"
        "монографи*|図書|图书|圖書|專書|专著|단행본",
};
// clang-format on

void genres_add(struct phrase_list *list)
{
    for (unsigned type = 0; type < TYPE_LIMIT; type++)
        phrases_add(list, names[type], type);
}
