/* The table of labels: one entry a language.
 *
 * Labels are in lower case, without a colon or a closing note such as `(s)`, `(Print)` or `[en]`.
 * One that ends in `*` stands for every key that starts with it. A label that two languages share
 * is listed under the first. One that starts with a dot is the last part of any metadata key. */
#include "words/labels.h"
#include "words/tables/tables.h"

struct language {
    const char *code;
    const char *labels[ROLE_LIMIT];
};

// clang-format off
static const struct language languages[] = {
{"en", {
    [ROLE_TITLE] = "title|main title|full title|article title|paper title|document title|"
        "item title|thesis title|title of thesis|title of article|title statement|title: subtitle|"
        "original title|title of dissertation|dissertation title|chapter title|view of|articlename",
    [ROLE_AUTHORS] = "author|authors|main author|main entry|main authors|creator|creators|"
        "personal author|personal authors|author list|author name|author names|authored by|"
        "written by|authors/creators|author/creator|creators/authors|author/s|authors/editors|"
        "listed:|by:|author links open overlay panel|first author|primary author|name(s)|"
        "author, co-author|authors and contributors|authors of this article|"
        "authors and corporations|all authors / contributors|researcher|student|candidate|"
        "personal name|contributing authors|speaker|presenter|presenters|inventor|inventors|"
        "corresponding authors:|list of authors|person as author|article author|author/editor",
    [ROLE_MORE_AUTHORS] = "other authors|co-author|co-authors|coauthors|additional authors",
    [ROLE_BODY] = "corporate author|corporate authors|corporate creator|corporate creators",
    [ROLE_EDITORS] = "editors|eds|ed|edited by|book editors|volume editors|editor/s",
    [ROLE_EDITOR] = "editor",
    [ROLE_PUBLISHER] = "publisher|publishers|published by|publisher name|publishing house",
    [ROLE_INSTITUTION] = "awarding institution|granting institution|degree grantor|awarding body|"
        "degree granting institution|awarding university|university|institution|"
        "publishing institution|authoring institution|research organization",
    [ROLE_PLACE] = "place of publication|publication place|place published|publisher place|"
        "publisher location",
    [ROLE_CONTAINER] = "journal|journal title|journal name|journal series|"
        "journal or publication title|in:|source|title of host publication|host publication|"
        "published in|publication title|book title|title of book|source title|parent title|"
        "is part of|part of|journal reference|journal ref|container title|proceedings title|"
        "title of proceedings|proceedings|published in final edited form as|periodical|"
        "journal information:|contained in|host item|source publication|journal/book title|"
        "journal title/source|from the journal|title of journal|name of journal|magazine|"
        "specialist publication|publication name|article published in|serial|from the book|"
        "original source|originally published in|volume & issue|in the journal|source document|"
        "original publication|journal/source|to appear in|venue",
    [ROLE_VOLUME] = "volume|vol|volume number|volume no|journal volume",
    [ROLE_ISSUE] = "issue|issue number|issue no|no|number|journal issue|volume/issue",
    [ROLE_PAGES] = "pages|page range|page numbers|page|pp|p|first page|start page|starting page|"
        "page start|pagination|appears on pages|page no|page nos|page number|pages range",
    [ROLE_LAST_PAGE] = "last page|end page|ending page|page end",
    [ROLE_ARTICLE_NUMBER] = "article number|article no|article id|art. no|elocation id",
    [ROLE_DATE] = "year|issue date|issue year|date issued|issued|publication date|"
        "date of publication|publication year|year of publication|year published|date published|"
        "publication status|state|status|date of award|award date|report date|"
        "year of first publication|cover date|date of issue|degree date|graduation date|"
        "date of degree|degree year|published in print|print publication date|year of completion|"
        "publish date|published date|pub date|issue published|issue publication date|"
        "print publication|print publication year|published in issue|date of print publication|"
        "pub. date|copyright date|published year|thesis date|date of graduation",
    [ROLE_IMPRINT] = "published|imprint|date|publication information|publication details|"
        "published/created|place, publisher, year, edition, pages|publication info|published on",
    [ROLE_ONLINE] = "published online|first published|first published online|"
        "online publication date|available online|submitted on|date of publication (online)|"
        "publication date (web)|date of defense|defense date|defence date|date of defence|posted|"
        "posted on|version of record online|online date|epub|first online|"
        "article first published online|date written|date created|year accepted|date awarded|"
        "date completed|creation date|date of conference|article publication date|"
        "date of web publication|issue online|epublished|online publish date|completed date",
    [ROLE_HISTORY] = "received|accepted|revised|date deposited|deposited on|early online date|"
        "date accepted|date of acceptance|submission history|manuscript received|submitted|"
        "acceptance date|submission received|manuscript accepted|manuscript revised|"
        "submission date|received date|accepted date|last update|date received|date submitted|"
        "accept date|accepted after revision|revise date|first decision|accepted/in press date|"
        "datestamp|download date|start date|end date",
    [ROLE_TYPE] = "type|item type|document type|resource type|publication type|format|genre|"
        "type of publication|material type|type of material|content type|thesis type|degree|"
        "degree name|degree type|degree level|qualification|qualification level|type of work|"
        "type of resource|work type|output type|article type|type of document|reference type|"
        "record type",
    [ROLE_OUTPUT] = "research output|student thesis|publication",
    [ROLE_DOI] = "doi|dois|digital object identifier|related doi|publisher doi|publisher's doi|"
        "doi link|article doi|access to document|doi url|doi number|published version doi|"
        "publisher copy",
    [ROLE_LINK] = "uri|url|official url|online access|permanent link|permalink|persistent link|"
        "handle|identifier|identifiers|identification number|id number|urn|publisher's version|"
        "publisher version|published version|persistent url|permanent url|persistent identifier|"
        "other identifiers|link to published version|stable url|publisher url|citable link|"
        "permanent link to this record|citable uri",
    [ROLE_HANDLE] = "please use this identifier to cite or link to this item|"
        "use this identifier to cite or link to this item|follow this and additional works at|"
        "to cite or link to this item, please use|"
        "please use this url to cite or link to this publication",
    [ROLE_ISBN] = "isbn|isbns|isbn-13|isbn-10|isbn13|e-isbn|eisbn|print isbn|online isbn|"
        "electronic isbn|ebook isbn|hardcover isbn|e-book isbn|paperback isbn|softcover isbn",
    [ROLE_ISSN] = "issn|issns|e-issn|eissn|p-issn|print issn|online issn|electronic issn|"
        "journal issn|print version issn|on-line version issn|online version issn",
    [ROLE_PMID] = "pmid|pubmed id|pubmedid",
    [ROLE_PMCID] = "pmcid|pubmed central id",
    [ROLE_ARXIV] = "arxiv|arxiv id",
    [ROLE_ABSTRACT] = "abstract|summary|abstract/summary|description/abstract|"
        "abstract or description",
    [ROLE_DESCRIPTION] = "description",
    [ROLE_KEYWORDS] = "keywords|keyword|key words|uncontrolled keywords|author keywords|"
        "subject keywords|index terms|free keywords|keywords and subjects",
    [ROLE_LANGUAGE] = "language|original language|languages",
    [ROLE_SERIES] = "series|series title|series/report no|series name|part of series|book series",
    [ROLE_EVENT] = "event|conference|event title|conference name|conference title|meeting name|"
        "meeting|congress",
    [ROLE_CITATION] = "citation|cite this|how to cite|recommended citation|suggested citation|"
        "cite as|cite this article|cite this as|cite this paper|cite this chapter|cite this item|"
        "to cite this version|to cite this article|how to cite this article|please cite as|"
        "bibliographic citation|preferred citation|original citation|repository citation|"
        "published citation|full citation|cite item|citation information|"
        "please cite this article as|cite this work|cite this publication|cite this record|"
        "original publication citation|cite|cite this article as|cite this paper as|"
        "cite this chapter as|dataset citation|cite this dataset|bibliographic reference|"
        "reference:|how to cite this paper|citation for final published version|"
        "citation for published version|how to cite this|cite this thesis|to cite this paper|"
        "for citation|for citations|in-text citation|"
        "acm reference format|citation of this paper|to cite",
    [ROLE_OTHER] = "subject|subjects|subject area|responsibility|tags|tag|topics|collection|"
        "collections|appears in collections|translator|illustrator|committee chair|note|notes|"
        "bibliographical note|comments|rights|license|licence|copyright|supervisor|supervisors|"
        "supervisor's name|advisor|advisors|adviser|referee|examiner|examiners|committee members|"
        "contributor|contributors|other contributors|academic editor|department|departments|"
        "division|divisions|faculty|school|depositing user|last modified|last updated|created|"
        "modified|release date|date available|available from|number of pages|physical description|"
        "extent|edition|chapter|section|name|size|period|city|country|country/territory|"
        "alternative title|other titles|translated title|translated title of the contribution|"
        "subtitle of host publication|volume title|sponsor|sponsorship|funding|funders|"
        "externally published|refereed|peer reviewed|call number|correspondence|email|e-mail|"
        "national category|address|month|version|appears in|file url|oai|location|duration|"
        "accession number|supervisor/advisor|discipline|disciplines|conference location|"
        "date added*|jel-codes|jel codes|descriptors|isi:|scopus id|handling editor|"
        "thesis advisor|major professor|first advisor|second advisor|third advisor|"
        "committee member|chair|co-supervisor|guide|correspondence to|address for correspondence|"
        "reviewed by|section editor|associate editor|reviewing editor|senior editor|maintainer|"
        "author contributions|competing interests|deposited by|id code|country of publication|"
        "subject category|subject categories|page count|total pages|report number|paper number|"
        "education level|research areas|jel classification|asjc scopus subject areas|"
        "correspondence address|users online|academic year|impact factor|abstractor|filename|"
        "font size|subtitle|abbreviation",
    [ROLE_RECORD] = "saved in|bibliographic details|show full item record|show simple item record|"
        "full item page|simple item page|full metadata record|metadatashow full item record|"
        "files in this item|view/open|view/ open|staff view|show full metadata|"
        "this item appears in the following collection|"
        "full text not available from this repository",
    [ROLE_DETAILS] = "this article|about this article|additional information|article information|"
        "article info|details|information|article details|about this paper|about this chapter|"
        "item details|metadata|article and author information|publication history|"
        "additional details|citation formats|journal and issue|information & authors",
    [ROLE_OTHER_WORKS] = "references|reference list|bibliography|literature cited|works cited|"
        "similar items|related items|similar articles|related articles|recommended articles|"
        "cited by|citing articles|related works|related content|people also read|"
        "you may also like|most read articles|most read articles by the same author|"
        "references listed on ideas|most related items|list of references|"
        "similar content being viewed by others|related publications|similar publications|"
        "similar records|similar works|related papers|related research|other versions|versions|"
        "related identifiers|references and notes|projects|activities|student theses|"
        "citing literature|more like this|recommended publications|we recommend|related records|"
        "reviewer reports|open peer review|reviewer report|articles in the same issue|"
        "recommendations|most read|most cited|similar books and articles|similar documents|"
        "similar papers|recommended for you|you might also like|also by this author|"
        "related titles|recently viewed|articles citing this article|citations to this article|"
        "cited articles|latest articles|most viewed|most downloaded|other articles in this issue|"
        "previous article|next article|related chapters|citing publications",
    [ROLE_SERIES_TABLE] = "publication series",
    [ROLE_TOP] = "skip to main content|skip to content|skip to article content|skip navigation|"
        "skip to main navigation|skip to main page content|skip to main|jump to main content|"
        "jump to content|skip to navigation|skip to search|back to top skip to main content|"
        "skip to navigation]|skip to main content]|toggle navigation|quick jump to page content|"
        "secondary logo",
    [ROLE_AFTER_NAME] = "phd|ph.d|m.d|mph|msc|m.sc|bsc|mbbs|mba|dphil|pharmd|frcp|facp|orcid*|"
        "email author|corresponding author|view all authors and affiliations|authors info & claims|"
        "author info & affiliations|follow|authors info & affiliations|all authors|author profile|"
        "view profile|view orcid profile|search for more papers by this author|"
        "view further author information|show all|senior member, ieee|member, ieee|fellow, ieee|"
        "mr.|mrs.|ms.|dr.|drs.|prof.|doc.|phdr.|mudr.|mgtr.|doç.|arş. gör.|öğr. gör.|monsieur|madame|"
        "dra.|lic.|ing.|mgr.|bc.|ths.|pd dr.|dr.c.|dr. c.|m.pd|m.kes|m.si|m.pharm|m. pharm|p.e.|dvm|"
        "psy.d|nama orang|orcid id|comments to author|om forfatterne|"
        "more by this author|author orcid image|authors info|find articles by*",
    [ROLE_AFTER_JOURNAL] = "logo|cover image|more from this journal|explore this journal",
    [ROLE_BOILERPLATE] = "loading|thumbnail image|files|download|downloads|pdf|download pdf|"
        "view pdf|full text|full description|show more|show less|share|save|print|open access|"
        "free access|full access|affiliations|affiliation|affiliations expand|author affiliations|"
        "author information|authors and affiliations|search for this author in*|search author on*|"
        "search for other works by this author*|this site|pubmed|find this author on*|"
        "search for this author on*|view article|google scholar|cover|export|metrics|altmetric|"
        "view all authors|show authors|show all authors|and|by|apa|mla|acm|acs|abnt|ama|chicago|"
        "harvard|ieee|turabian|vancouver|standard|bibtex|ris|endnote|download citation|"
        "export citation|home|search|browse|log in|login|sign in|menu|help|about|contact|overview|"
        "fingerprint|introduction|contents|table of contents|acknowledgements|acknowledgments|"
        "get access|no thumbnail available|view author publications|explore all metrics|"
        "check for updates|actions|other files and links|copy|read online|show author details|"
        "show affiliations|show footnotes|show citation|embed|key points|highlights|tools|"
        "permissions|view online|editor-in-chief|editorial board|view affiliations|purchased|"
        "editor's pick|editor's choice|open access article|available to purchase|"
        "restricted access|subscription required|requires authentication|no access|featured|free|"
        "new|[book review]|corrected proof|original paper|original research|mail|author info|"
        "expand article info|advertisement|register|statistics|thumbnail|contact us|"
        "advanced search|current issue|archives|for authors|terms of use|my account|article tools|"
        "back to top|journal home|article metrics|close|preview|upload|main article content|"
        "print this page|email this page|submit manuscript|about the journal|subscribe|"
        "main navigation|rights and permissions",
}},
{"keys", {
    [ROLE_TITLE] = "dc.title|dcterms.title|citation_title",
    [ROLE_AUTHORS] = "dc.contributor.author|dc.creator|dcterms.creator|citation_author|"
        "dc.contributor.authors|dc.creator.author",
    [ROLE_MORE_AUTHORS] = "author2",
    [ROLE_BODY] = "author_corporate",
    [ROLE_EDITORS] = "dc.contributor.editor",
    [ROLE_PUBLISHER] = "dc.publisher|dcterms.publisher|dc.publisher.name|citation_publisher|"
        ".publishername",
    [ROLE_INSTITUTION] = "thesis.degree.grantor|dc.degree.grantor|dc.contributor.institution",
    [ROLE_PLACE] = "dc.publisher.place|oaire.citation.conferenceplace",
    [ROLE_CONTAINER] = "dc.relation.ispartof|dc.source|oaire.citation.title|dc.relation.journal|"
        "dc.source.title|dc.source.journal|dc.source.journaltitle|dc.identifier.journal|"
        "dc.journal.title|dc.citation.journaltitle|dc.citation.title|dc.relation.ispartofjournal|"
        "dc.relation.ispartofbook|dcterms.ispartof|container_title|citation_journal_title|"
        "prism.publicationname|dc.bibliographiccitation.journal|dc.relation.journaltitle|.journal|"
        ".journaltitle|.journalname|.booktitle|.proceedingstitle|.sourcetitle|.publicationtitle|"
        ".publicationname",
    [ROLE_VOLUME] = "oaire.citation.volume|dc.citation.volume|dc.identifier.volume|"
        "dc.source.volume|dc.relation.volume|dc.description.volume|dc.bibliographiccitation.volume|"
        "container_volume|citation_volume|prism.volume|dc.volume|.volume|.volumenumber|.vol",
    [ROLE_ISSUE] = "oaire.citation.issue|dc.citation.issue|dc.identifier.issue|dc.source.issue|"
        "dc.relation.issue|dc.description.issue|dc.bibliographiccitation.issue|container_issue|"
        "citation_issue|prism.number|dc.citation.number|dc.issue|.issue|.issuenumber",
    [ROLE_PAGES] = "oaire.citation.startpage|dc.citation.spage|dc.identifier.spage|"
        "dc.format.pagerange|dc.identifier.startpage|dc.citation.startpage|dc.source.pagenumber|"
        "dc.source.beginpage|dc.description.startpage|dc.bibliographiccitation.firstpage|"
        "container_start_page|citation_firstpage|prism.startingpage|dc.citation.pages|"
        "dc.identifier.pages|dc.format.pages|.startpage|.spage|.firstpage|.pagestart|.startingpage|"
        ".beginpage|.pagerange",
    [ROLE_LAST_PAGE] = "oaire.citation.endpage|dc.citation.epage|dc.identifier.epage|"
        "dc.source.endpage|dc.identifier.endpage|dc.citation.endpage|dc.description.endpage|"
        "container_end_page|dc.bibliographiccitation.lastpage|citation_lastpage|prism.endingpage|"
        ".endpage|.epage|.lastpage|.pageend|.endingpage",
    [ROLE_DATE] = "dc.date.issued|dcterms.issued|dc.date.published|citation_publication_date",
    [ROLE_ONLINE] = "dc.date|publishdate|dc.date.created|citation_date",
    [ROLE_HISTORY] = "dc.date.accessioned",
    [ROLE_TYPE] = "dc.type|dcterms.type|dc.type.dcmi|dc.type.driver|dc.type.coar|"
        "thesis.degree.level|thesis.degree.name|dc.type.qualificationlevel",
    [ROLE_DOI] = "dc.identifier.doi|dc.relation.doi|citation_doi|doi_str_mv|.doi|.publisherdoi",
    [ROLE_LINK] = "dc.identifier.uri|dc.identifier|dc.identifier.other|dc.identifier.url|"
        "dc.relation.publisherversion|dc.relation.isversionof",
    [ROLE_ISBN] = "dc.identifier.isbn|dc.relation.isbn|.isbn|.eisbn",
    [ROLE_ISSN] = "dc.identifier.issn|dc.relation.issn|dc.identifier.eissn|dc.identifier.essn|"
        ".issn|.eissn|.pissn",
    [ROLE_PMID] = "dc.identifier.pmid|.pmid",
    [ROLE_ABSTRACT] = "dc.description.abstract|dcterms.abstract",
    [ROLE_DESCRIPTION] = "dc.description",
    [ROLE_KEYWORDS] = "dc.subject",
    [ROLE_LANGUAGE] = "dc.language.iso|dc.language",
    [ROLE_SERIES] = "dc.relation.ispartofseries",
    [ROLE_EVENT] = "dc.relation.conference",
    [ROLE_CITATION] = "dc.identifier.citation|dc.identifier.bibliographiccitation|spelling|"
        "dcterms.bibliographiccitation",
    [ROLE_OTHER] = "dc.*|dcterms.*|oaire.*|dspace.*|thesis.*|local.*|title_*|author_*|"
        "spellingshingle",
    [ROLE_ARTICLE_NUMBER] = ".articlenumber|oaire.citation.articlenumber",
}},
{"de", {
    [ROLE_TITLE] = "titel|haupttitel|titel des beitrags",
    [ROLE_AUTHORS] = "autor|autoren|autor/in|autor/innen|autor:in|autor:innen|autorin|autorinnen|"
        "verfasser|verfasser/in|verfasserin|1. verfasser|hauptverfasser|verfasserangaben|urheber|"
        "autor*in|autor*innen|verfasser*in|autor_in|verfasst von|autor/inn/en|autor(en)|"
        "person(en)|von:|personen und körperschaften",
    [ROLE_MORE_AUTHORS] = "weitere verfasser|weitere autoren",
    [ROLE_BODY] = "körperschaft|körperschaften",
    [ROLE_EDITORS] = "redakteure/-innen|herausgeber/innen|herausgegeben von|hrsg|herausgeberin|"
        "herausgeberinnen",
    [ROLE_EDITOR] = "herausgeber|herausgeber*in",
    [ROLE_PUBLISHER] = "verlag|herausgeber (verlag)|verleger",
    [ROLE_INSTITUTION] = "titel verleihende institution|gradverleihende hochschule|hochschule|"
        "veröffentlichende institution",
    [ROLE_PLACE] = "erscheinungsort|verlagsort",
    [ROLE_CONTAINER] = "zeitschrift|fachzeitschrift|zeitschriftentitel|erschienen in|enthalten in|"
        "veröffentlicht in|titel des übergeordneten werkes|titel des sammelwerks|quelle|buchtitel|"
        "titel der zeitschrift|sammelwerk|sammelband|aus der zeitschrift",
    [ROLE_VOLUME] = "band|jahrgang|bd|band/jahrgang",
    [ROLE_ISSUE] = "heft|ausgabe|nummer|ausgabenummer|heftnummer|ausgabe / heft|nr",
    [ROLE_PAGES] = "seiten|seitenbereich|erste seite|startseite|seite",
    [ROLE_LAST_PAGE] = "letzte seite|endseite",
    [ROLE_ARTICLE_NUMBER] = "aufsatznummer|artikelnummer",
    [ROLE_DATE] = "erscheinungsdatum|erscheinungsjahr|jahr|veröffentlichungsdatum|"
        "publikationsdatum|publikationsstatus|jahr der erstveröffentlichung|"
        "jahr der fertigstellung|publikationsjahr|datum der erstveröffentlichung|"
        "erschienen im druck",
    [ROLE_IMPRINT] = "veröffentlicht|datum|erschienen",
    [ROLE_ONLINE] = "datum der veröffentlichung|online erschienen",
    [ROLE_TYPE] = "dokumentart|dokumenttyp|dokumententyp|publikationstyp|publikationsart|medientyp|"
        "typ|art der ressource|publikationsform|typ des eintrags|ressourcentyp",
    [ROLE_OUTPUT] = "publikation|veröffentlichung",
    [ROLE_LINK] = "online-zugang|online zugang|zitierlink|offizielle url",
    [ROLE_HANDLE] = "bitte benutzen sie diese kennung, um auf die ressource zu verweisen|"
        "bitte benutzen sie diese referenz, um auf diese ressource zu verweisen",
    [ROLE_ABSTRACT] = "zusammenfassung|kurzfassung|kurzbeschreibung",
    [ROLE_KEYWORDS] = "schlagworte|schlagwörter|stichwörter|schlüsselwörter",
    [ROLE_LANGUAGE] = "sprache|originalsprache",
    [ROLE_SERIES] = "schriftenreihe|reihe",
    [ROLE_EVENT] = "veranstaltung|konferenz",
    [ROLE_CITATION] = "zitierform|zitation|zitationsvorschlag|zitiervorschlag|dieses zitieren|"
        "zitieren|originalveröffentlichung",
    [ROLE_OTHER] = "gutachter|betreuer|übersetzer|übersetzerin|mitwirkende|mitwirkender|"
        "beschreibung|umfang|seitenumfang|seitenzahl|lizenz|sammlungen|enthalten in den sammlungen|"
        "sonstige titel|auflage|fakultät|datum der freischaltung|einrichtung|untertitel",
    [ROLE_RECORD] = "gespeichert in|bibliographische detailangaben|zur langanzeige|zur kurzanzeige",
    [ROLE_OTHER_WORKS] = "ähnliche einträge|literatur|literaturverzeichnis|literaturhinweise|"
        "referenzen|verwandte dokumente|ähnliche artikel",
    [ROLE_SERIES_TABLE] = "publikationsreihe",
    [ROLE_BOILERPLATE] = "ausführliche beschreibung|öffnen|dateien|volltext|metadaten|herunterladen|"
        "suche|vorschau|startseite",
    [ROLE_TOP] = "weiter zum inhalt|zum inhalt springen|direkt zum inhalt|zum hauptinhalt springen|"
        "zur hauptnavigation wechseln",
    [ROLE_ISSN] = "issn der zeitschrift",
    [ROLE_HISTORY] = "hinterlegt am",
}},
{"es", {
    [ROLE_TITLE] = "título|titulo",
    [ROLE_AUTHORS] = "autores|autor/a|autores/as|autor/es|autoría|autor principal|"
        "autores principales|creador|creadores|autora|autora principal|autor(es)|"
        "por:|presentado por",
    [ROLE_MORE_AUTHORS] = "otros autores",
    [ROLE_BODY] = "autor corporativo|autores corporativos",
    [ROLE_EDITORS] = "editores|editores/as|coordinadores",
    [ROLE_PUBLISHER] = "editorial|editor/a comercial|publicado por|entidad editora",
    [ROLE_INSTITUTION] = "institución|institución otorgante|universidad",
    [ROLE_PLACE] = "lugar de publicación|lugar de edición",
    [ROLE_CONTAINER] = "revista|publicado en|publicación|título de la revista|fuente|es parte de|"
        "en:|título de la publicación alojada|localización|título del libro|título de revista|"
        "incluido en|referencia:",
    [ROLE_VOLUME] = "volumen",
    [ROLE_ISSUE] = "número|n.º|núm",
    [ROLE_PAGES] = "páginas|página inicial|página de inicio|paginas|pagina inicial|págs",
    [ROLE_LAST_PAGE] = "página final|pagina final",
    [ROLE_ARTICLE_NUMBER] = "número de artículo",
    [ROLE_DATE] = "fecha de publicación|año|año de publicación|estado|fecha de edición|"
        "fecha publicación",
    [ROLE_IMPRINT] = "publicado|fecha",
    [ROLE_ONLINE] = "fecha de lectura|fecha de defensa",
    [ROLE_HISTORY] = "recibido|aceptado|fecha de aceptación|fecha de recepción|fecha de recibido|"
        "fecha de aprobado|recepción|aprobación|aceptación|aprobado|corregido|"
        "aceptado para publicación",
    [ROLE_TYPE] = "tipo|tipo de documento|tipo de recurso|formato|tipo de publicación|tipo de ítem",
    [ROLE_OUTPUT] = "producción científica|resultado de la investigación|tesis doctoral:|"
        "publicación:",
    [ROLE_DOI] = "acceder al documento",
    [ROLE_LINK] = "acceso en línea|versión del editor|enlace permanente|identificadores|"
        "identificador",
    [ROLE_HANDLE] = "por favor, use este identificador para citar o enlazar este ítem|"
        "por favor, use este identificador para citar o enlazar a este item",
    [ROLE_ABSTRACT] = "resumen|sumario",
    [ROLE_KEYWORDS] = "palabras clave|palabras claves",
    [ROLE_LANGUAGE] = "idioma|idioma original|lenguaje",
    [ROLE_SERIES] = "serie",
    [ROLE_EVENT] = "evento|congreso",
    [ROLE_CITATION] = "citación|cómo citar|cita bibliográfica|citar esto|cita|"
        "referencia bibliográfica|citar como|cita recomendada",
    [ROLE_OTHER] = "director|directores|director/a|tutor|asesor|materias|materia|descripción|"
        "sección|derechos|colecciones|aparece en las colecciones|número de páginas|otros títulos|"
        "etiquetas|departamento|notas|colección|colaborador|país",
    [ROLE_RECORD] = "guardado en|detalles bibliográficos|mostrar el registro completo del ítem|"
        "mostrar el registro sencillo del ítem|ver/abrir|ver/|ficheros en este ítem|"
        "página completa del ítem",
    [ROLE_OTHER_WORKS] = "ejemplares similares|referencias|citas|ítems relacionados|bibliografía|"
        "artículos similares|referencias bibliográficas|artículos más leídos del mismo autor/a",
    [ROLE_SERIES_TABLE] = "serie de la publicación",
    [ROLE_BOILERPLATE] = "descripción completa|metadatos|descargas|descargar|archivos|cargando|"
        "texto completo|compartir",
    [ROLE_TOP] = "saltar al contenido|ir al contenido principal|saltar al contenido principal|"
        "ir a la navegación principal",
    [ROLE_ISSN] = "versión impresa issn|versión on-line issn",
}},
{"ca", {
    [ROLE_TITLE] = "títol",
    [ROLE_AUTHORS] = "autoria|autors|autors/ores|autors principals",
    [ROLE_MORE_AUTHORS] = "altres autors",
    [ROLE_CONTAINER] = "publicat a|títol de la revista|és part de",
    [ROLE_VOLUME] = "volum",
    [ROLE_PAGES] = "pàgines",
    [ROLE_DATE] = "data de publicació|any|any de publicació",
    [ROLE_IMPRINT] = "publicat|data",
    [ROLE_TYPE] = "tipus de document|tipus",
    [ROLE_LINK] = "versió de l'editorial|versió de l'editor|accés en línia",
    [ROLE_HANDLE] = "empreu aquest identificador per citar o enllaçar aquest ítem|"
        "si us plau utilitzeu sempre aquest identificador per citar o enllaçar aquest document",
    [ROLE_ABSTRACT] = "resum|sumari",
    [ROLE_KEYWORDS] = "paraules clau|paraules clau / matèries",
    [ROLE_CITATION] = "cita bibliogràfica|citació|com citar",
    [ROLE_OTHER] = "drets d'accés|drets|matèries|apareix a les col.leccions|col·leccions|"
        "descripció|apareix a les col·leccions|entitat finançadora",
    [ROLE_RECORD] = "guardat en|dades bibliogràfiques|mostra el registre complet de l'element*|"
        "visualitza/obre",
    [ROLE_OTHER_WORKS] = "ítems similars|referències|elements relacionats",
    [ROLE_BOILERPLATE] = "metadades|impacte",
    [ROLE_BODY] = "autor corporatiu",
    [ROLE_ISSN] = "issn de la revista",
}},
{"pt, gl", {
    [ROLE_AUTHORS] = "principais autores|autoras|autor(a) principal|autores(as) principais",
    [ROLE_MORE_AUTHORS] = "outros autores",
    [ROLE_PUBLISHER] = "editora|editora / evento / instituição",
    [ROLE_INSTITUTION] = "instituição|instituição de defesa",
    [ROLE_PLACE] = "local de publicação",
    [ROLE_CONTAINER] = "publicado no|periódico|título da revista|fonte|título do periódico|"
        "faz parte de|título da publicação do anfitrião|fonte/imprenta",
    [ROLE_ISSUE] = "edição|fascículo",
    [ROLE_DATE] = "data do documento|data de publicação|ano|ano de publicação|ano de defesa|"
        "data de publicación|data de edición|estado da publicação",
    [ROLE_IMPRINT] = "publicado em",
    [ROLE_ONLINE] = "data de defesa",
    [ROLE_TYPE] = "tipo do documento|tipo de item",
    [ROLE_OUTPUT] = "resultado de pesquisa|publicação:",
    [ROLE_LINK] = "acesso em linha|versão da editora|link de acesso|acceso en liña",
    [ROLE_HANDLE] = "use este identificador para citar ou linkar para este item|"
        "utilize este identificador para referenciar este registo",
    [ROLE_ABSTRACT] = "resumo",
    [ROLE_KEYWORDS] = "palavras-chave|palavra-chave|palavras chave",
    [ROLE_CITATION] = "citação|como citar|como citar este documento|referência",
    [ROLE_OTHER] = "orientador|orientadores|orientadora|coorientador|título(s) alternativo|"
        "assuntos|assunto|aparece nas coleções|aparece nas colecções|descrição|direito de acesso|"
        "seção|coleções|primeiro orientador|outros títulos|banca de defesa",
    [ROLE_RECORD] = "na minha lista|detalhes bibliográficos|mostrar registro completo|"
        "mostrar registro completo do item|exibir registro completo|visualizar/abrir",
    [ROLE_OTHER_WORKS] = "registros relacionados|registos relacionados|itens relacionados|"
        "referências|títulos similares",
    [ROLE_BOILERPLATE] = "metadados|ver descrição completa|arquivos|carregando",
    [ROLE_TOP] = "ir para o conteúdo principal|pular para o conteúdo",
    [ROLE_ISSN] = "versão impressa issn|versão on-line issn|issn da revista",
    [ROLE_HISTORY] = "recebido|recebido em|aprovado em|aceito|aceito em|submissão|aceite",
}},
{"fr", {
    [ROLE_TITLE] = "titre|titre du document",
    [ROLE_AUTHORS] = "auteur|auteurs|auteur principal|auteurs principaux|auteur-e|auteurs-es|"
        "auteur·e·s|auteur·rice·s|créateur|créateurs|par:",
    [ROLE_MORE_AUTHORS] = "autres auteurs",
    [ROLE_BODY] = "collectivité auteur|collectivités auteurs",
    [ROLE_EDITORS] = "éditeur(s)|éditeur scientifique|éditeurs scientifiques|sous la direction de|"
        "rédacteurs en chef",
    [ROLE_PUBLISHER] = "éditeur|editeur|maison d'édition",
    [ROLE_INSTITUTION] = "établissement|établissement de soutenance|université",
    [ROLE_PLACE] = "lieu de publication|lieu d'édition",
    [ROLE_CONTAINER] = "publié dans|revue|titre de la revue|nom de la revue|dans :|dans:|"
        "périodique|titre du périodique|titre de l'ouvrage|paru dans|fait partie de|"
        "titre de revue",
    [ROLE_VOLUME] = "tome",
    [ROLE_ISSUE] = "numéro|numéro de publication|fascicule",
    [ROLE_DATE] = "date de publication|année|année de publication|date de parution|état|"
        "etat de la publication|année de parution",
    [ROLE_IMPRINT] = "publié|publié-e|publié le",
    [ROLE_ONLINE] = "date de soutenance|mis en ligne le|soutenue le",
    [ROLE_HISTORY] = "soumis le|hal id|reçu le|accepté le|date de dépôt|dernière modification",
    [ROLE_TYPE] = "type de document|type de ressource|type de publication",
    [ROLE_OUTPUT] = "résultats de recherche",
    [ROLE_LINK] = "accès en ligne|url officielle|lien permanent|identifiant|identifiants",
    [ROLE_HANDLE] = "veuillez utiliser cette adresse pour citer ce document",
    [ROLE_ABSTRACT] = "résumé",
    [ROLE_KEYWORDS] = "mots-clés|mots clés|mots-clefs",
    [ROLE_LANGUAGE] = "langue|langue originale",
    [ROLE_CITATION] = "référence bibliographique|comment citer|citer|pour citer cet article|"
        "citer ce document|pour citer ce document|citer cet article",
    [ROLE_OTHER] = "contributeur|dernière modification le|sujets|sujet|domaine|domaines|directeur|"
        "directeur de thèse|directeur de recherche|rubrique|nombre de pages|autre(s) titre",
    [ROLE_RECORD] = "enregistré dans|détails bibliographiques|liste complète des métadonnées|"
        "afficher la notice complète|voir/ouvrir",
    [ROLE_OTHER_WORKS] = "documents similaires|références|bibliographie",
    [ROLE_BOILERPLATE] = "description complète|métadonnées|télécharger|fichiers|texte intégral",
    [ROLE_TOP] = "aller au contenu|aller au contenu principal|accéder directement au contenu|"
        "passer au contenu principal",
    [ROLE_DOI] = "les dois",
    [ROLE_ISSN] = "issn de la revue",
}},
{"it", {
    [ROLE_TITLE] = "titolo",
    [ROLE_AUTHORS] = "autore|autori|autore principale|autori principali|tutti gli autori|"
        "autori/curatori|autore della tesi",
    [ROLE_MORE_AUTHORS] = "altri autori",
    [ROLE_BODY] = "ente autore",
    [ROLE_EDITORS] = "curatori|curatore|a cura di",
    [ROLE_PUBLISHER] = "editore|casa editrice|nome editore",
    [ROLE_PLACE] = "luogo di pubblicazione",
    [ROLE_CONTAINER] = "rivista|pubblicato in|titolo del libro|titolo del volume|"
        "titolo della rivista|titolo del periodico|titolo della pubblicazione ospite|"
        "titolo rivista|periodico",
    [ROLE_ISSUE] = "fascicolo|numero",
    [ROLE_PAGES] = "pagine|pagina iniziale|da pagina",
    [ROLE_LAST_PAGE] = "pagina finale|a pagina",
    [ROLE_DATE] = "anno|data di pubblicazione|anno di pubblicazione|anno del prodotto|"
        "stato di pubblicazione",
    [ROLE_IMPRINT] = "pubblicazione|pubblicato",
    [ROLE_TYPE] = "appare nelle tipologie|tipologia|natura|tipo di risorsa|tipologia del documento",
    [ROLE_DOI] = "codice doi",
    [ROLE_LINK] = "accesso online",
    [ROLE_HANDLE] = "utilizza questo identificativo per citare o creare un link a questo documento",
    [ROLE_ISBN] = "codice isbn",
    [ROLE_ABSTRACT] = "riassunto|sommario",
    [ROLE_KEYWORDS] = "parole chiave",
    [ROLE_LANGUAGE] = "lingua|lingua originale",
    [ROLE_CITATION] = "citazione|come citare",
    [ROLE_OTHER] = "relatore|soggetti|descrizione|file in questo prodotto|sezione|"
        "numero di pagine|dipartimento",
    [ROLE_RECORD] = "salvato in|dettagli bibliografici|scheda breve|scheda completa",
    [ROLE_OTHER_WORKS] = "documenti analoghi|pubblicazioni consigliate|riferimenti bibliografici|"
        "bibliografia|riferimenti",
    [ROLE_BOILERPLATE] = "descrizione completa",
    [ROLE_TOP] = "salta al contenuto|salta al contenuto principale|vai al contenuto",
    [ROLE_ISSN] = "issn periodico",
    [ROLE_OUTPUT] = "risultato della ricerca",
}},
{"nl", {
    [ROLE_AUTHORS] = "hoofdauteur|hoofdauteurs",
    [ROLE_MORE_AUTHORS] = "andere auteurs|coauteur|coauteurs",
    [ROLE_EDITORS] = "redacteuren|redactie",
    [ROLE_PUBLISHER] = "uitgever|uitgeverij",
    [ROLE_INSTITUTION] = "toekennende instantie",
    [ROLE_PLACE] = "plaats van productie|plaats van uitgave",
    [ROLE_CONTAINER] = "tijdschrift|tijdschrifttitel|verschenen in|titel tijdschrift",
    [ROLE_VOLUME] = "jaargang",
    [ROLE_ISSUE] = "nummer van het tijdschrift|tijdschriftnummer|aflevering",
    [ROLE_PAGES] = "pagina's",
    [ROLE_DATE] = "jaar|publicatiedatum|datum van toekenning|jaar van uitgave|publicatiejaar",
    [ROLE_IMPRINT] = "gepubliceerd|gepubliceerd in",
    [ROLE_TYPE] = "formaat|documenttype|publicatietype|kwalificatie",
    [ROLE_OUTPUT] = "onderzoeksoutput|scriptie/masterproef",
    [ROLE_DOI] = "toegang tot document",
    [ROLE_ABSTRACT] = "samenvatting",
    [ROLE_KEYWORDS] = "trefwoorden",
    [ROLE_LANGUAGE] = "taal|originele taal-2|originele taal",
    [ROLE_CITATION] = "citeer dit|citeren als|citeerwijze|citeer dit artikel als",
    [ROLE_OTHER] = "aantal pagina's|begeleider|promotor|onderwerpen|begeleider(s)/adviseur",
    [ROLE_RECORD] = "bewaard in|bibliografische gegevens",
    [ROLE_OTHER_WORKS] = "gelijkaardige items|referenties",
    [ROLE_SERIES_TABLE] = "publicatie series",
    [ROLE_TOP] = "ga door naar de inhoud|doorgaan naar hoofdnavigatie",
    [ROLE_ISBN] = "gedrukte isbn's|elektronische isbn's|isbn van geprinte versie|"
        "isbn van elektronische versie",
    [ROLE_ISSN] = "tijdschrift issn",
    [ROLE_LINK] = "online toegang",
}},
{"da, no", {
    [ROLE_TITLE] = "tittel|visning af",
    [ROLE_AUTHORS] = "forfatter|forfattere|hovedforfatter",
    [ROLE_MORE_AUTHORS] = "andre forfattere",
    [ROLE_EDITORS] = "redaktører|redaktør",
    [ROLE_PUBLISHER] = "forlag|udgiver|utgiver",
    [ROLE_PLACE] = "udgivelsessted",
    [ROLE_CONTAINER] = "tidsskrift|publisert i|udgivet i|værtspublikationstitel|"
        "tittel på vertspublikasjon|tidsskriftstitel|kilde",
    [ROLE_VOLUME] = "bind|vol/bind|årgang",
    [ROLE_ISSUE] = "udgave nummer|hefte|hæfte|utgave",
    [ROLE_PAGES] = "sider",
    [ROLE_DATE] = "publikationsdato|utgivelsesdato|udgivelsesår|år|utgivelsesår|publiseringsår",
    [ROLE_IMPRINT] = "udgivet|publiceret|publisert|dato",
    [ROLE_DOI] = "adgang til dokumentet",
    [ROLE_LINK] = "permanent lenke|online adgang",
    [ROLE_ABSTRACT] = "resumé|sammendrag|abstrakt",
    [ROLE_KEYWORDS] = "emneord|nøgleord|nøkkelord",
    [ROLE_LANGUAGE] = "originalsprog|sprog|språk",
    [ROLE_EVENT] = "begivenhed",
    [ROLE_CITATION] = "citationsformater|sitering|originalversjon|citation/eksport",
    [ROLE_OTHER] = "antal sider|kapitel|vejleder|veileder|samlinger",
    [ROLE_RECORD] = "vis full innførsel|bibliografiske detaljer",
    [ROLE_OTHER_WORKS] = "lignende værker|referencer|referanser",
    [ROLE_BOILERPLATE] = "åpne",
    [ROLE_OUTPUT] = "publikasjon",
}},
{"sv", {
    [ROLE_AUTHORS] = "författare|huvudupphovsman|huvudupphovsmän|upphovsmän|upphovsman",
    [ROLE_EDITORS] = "redaktör|redaktörer",
    [ROLE_PUBLISHER] = "förlag|utgivare",
    [ROLE_CONTAINER] = "tidskrift|ingår i|publicerad i|titel på gästpublikation|"
        "titel på värdpublikation|i publikationen|tidskriftstitel",
    [ROLE_VOLUME] = "volym",
    [ROLE_PAGES] = "sidor",
    [ROLE_DATE] = "utgivningsdatum|utgivningsår|publiceringsår|publiceringsdatum|utgivningstid",
    [ROLE_IMPRINT] = "publicerad|ort, förlag, år, upplaga, sidor",
    [ROLE_TYPE] = "materialtyp|resurstyp",
    [ROLE_OUTPUT] = "forskningsoutput",
    [ROLE_LINK] = "identifikatorer|länkar",
    [ROLE_ABSTRACT] = "sammanfattning",
    [ROLE_KEYWORDS] = "nyckelord",
    [ROLE_LANGUAGE] = "originalspråk",
    [ROLE_CITATION] = "citera det här",
    [ROLE_OTHER] = "handledare|antal sidor|nationell ämneskategori|ämnen",
    [ROLE_RECORD] = "sparad|bibliografiska uppgifter",
    [ROLE_OTHER_WORKS] = "liknande verk|referenser",
    [ROLE_MORE_AUTHORS] = "övriga upphovsmän",
    [ROLE_BODY] = "institutionell upphovsman",
    [ROLE_HANDLE] = "använd denna länk för att citera eller länka till detta dokument",
    [ROLE_HISTORY] = "tillgänglig från",
}},
{"fi", {
    [ROLE_TITLE] = "nimeke|otsikko|julkaisun nimi",
    [ROLE_AUTHORS] = "tekijä|tekijät|päätekijä|päätekijät|kirjoittajat",
    [ROLE_MORE_AUTHORS] = "muut tekijät",
    [ROLE_EDITORS] = "toimittajat",
    [ROLE_PUBLISHER] = "kustantaja|julkaisija",
    [ROLE_PLACE] = "julkaisupaikka",
    [ROLE_CONTAINER] = "julkaisu|lehti|julkaisussa|emojulkaisun nimi|lehden nimi|"
        "kausijulkaisun nimi",
    [ROLE_VOLUME] = "vuosikerta|volyymi",
    [ROLE_PAGES] = "sivut",
    [ROLE_DATE] = "julkaisuvuosi|vuosi|tila|julkaisuaika|julkaisupäivä",
    [ROLE_IMPRINT] = "julkaistu|päivämäärä|päiväys",
    [ROLE_TYPE] = "aineistotyyppi|okm-julkaisutyyppi|julkaisutyyppi",
    [ROLE_OUTPUT] = "tutkimustuotos",
    [ROLE_DOI] = "doi - pysyväislinkit|pääsy asiakirjaan",
    [ROLE_HANDLE] = "julkaisun pysyvä osoite on",
    [ROLE_ABSTRACT] = "tiivistelmä|abstrakti|yhteenveto",
    [ROLE_KEYWORDS] = "avainsanat|asiasanat",
    [ROLE_LANGUAGE] = "kieli|alkuperäiskieli",
    [ROLE_CITATION] = "siteeraa tätä|viittaaminen|viite|viittaus",
    [ROLE_OTHER] = "sivumäärä|aiheet|kokoelmat",
    [ROLE_RECORD] = "tallennettuna|bibliografiset tiedot|näytä kaikki kuvailutiedot",
    [ROLE_OTHER_WORKS] = "samankaltaisia teoksia|samankaltainen aineisto|lähteet",
    [ROLE_SERIES_TABLE] = "julkaisusarja",
    [ROLE_BODY] = "yhteisötekijä",
    [ROLE_LINK] = "linkit",
    [ROLE_TOP] = "siirry sisältöön",
}},
{"pl", {
    [ROLE_TITLE] = "tytuł|tytuł artykułu",
    [ROLE_AUTHORS] = "autorzy|główni autorzy|1. autor|twórca",
    [ROLE_MORE_AUTHORS] = "kolejni autorzy",
    [ROLE_EDITORS] = "redaktor|redaktorzy",
    [ROLE_PUBLISHER] = "wydawca|wydawnictwo",
    [ROLE_PLACE] = "miejsce wydania",
    [ROLE_CONTAINER] = "czasopismo|tytuł czasopisma|źródło|opublikowano w|wydane w",
    [ROLE_VOLUME] = "tom|wolumin",
    [ROLE_ISSUE] = "numer|zeszyt",
    [ROLE_PAGES] = "strony",
    [ROLE_DATE] = "data wydania|rok|rok wydania|data publikacji",
    [ROLE_IMPRINT] = "wydane|opublikowane",
    [ROLE_TYPE] = "typ dokumentu|typ publikacji|rodzaj",
    [ROLE_HANDLE] = "proszę używać tego identyfikatora do cytowań lub wstaw link do tej pozycji",
    [ROLE_ABSTRACT] = "streszczenie",
    [ROLE_KEYWORDS] = "słowa kluczowe",
    [ROLE_LANGUAGE] = "język",
    [ROLE_CITATION] = "cytowanie|cytat|jak cytować",
    [ROLE_OTHER] = "opis|hasła przedmiotowe|występuje w kolekcjach|kolekcje",
    [ROLE_RECORD] = "zapisane w|opis bibliograficzny",
    [ROLE_OTHER_WORKS] = "podobne zapisy",
    [ROLE_BODY] = "korporacja",
    [ROLE_ISSN] = "issn czasopisma",
    [ROLE_LINK] = "dostęp online",
    [ROLE_ONLINE] = "data publikacji online",
    [ROLE_TOP] = "przejdź do głównego menu*",
}},
{"cs, sk", {
    [ROLE_TITLE] = "název|názov|názov práce|název práce",
    [ROLE_AUTHORS] = "autoři|hlavní autor|hlavní autoři",
    [ROLE_MORE_AUTHORS] = "další autoři",
    [ROLE_EDITORS] = "editoři",
    [ROLE_PUBLISHER] = "nakladatel|vydavatel|vydavateľ",
    [ROLE_CONTAINER] = "časopis|název časopisu|zdrojový dokument|publikováno v|vydáno v|zdroj|"
        "časopis / zdroj|vyšlo v časopise",
    [ROLE_VOLUME] = "ročník|svazek",
    [ROLE_ISSUE] = "číslo",
    [ROLE_PAGES] = "strany",
    [ROLE_DATE] = "datum vydání|rok vydání|dátum vydania|datum publikování|rok odovzdania",
    [ROLE_IMPRINT] = "vydáno|publikováno|publikované",
    [ROLE_TYPE] = "médium|druh dokumentu",
    [ROLE_HANDLE] = "použijte tento identifikátor k citaci nebo jako odkaz na tento záznam",
    [ROLE_KEYWORDS] = "klíčová slova|kľúčové slová",
    [ROLE_LANGUAGE] = "jazyk",
    [ROLE_CITATION] = "citace|citace zdrojového dokumentu|jak citovat",
    [ROLE_OTHER] = "vedoucí práce|oponent|témata|další názvy|vyskytuje se v kolekcích",
    [ROLE_RECORD] = "uloženo v|podrobná bibliografie|zobrazit celý záznam",
    [ROLE_OTHER_WORKS] = "podobné jednotky|související záznamy",
    [ROLE_ABSTRACT] = "shrnutí|souhrn",
    [ROLE_BODY] = "korporativní autor",
    [ROLE_ISSN] = "issn časopisu",
    [ROLE_LINK] = "on-line přístup",
    [ROLE_INSTITUTION] = "škola",
}},
{"hr, sl", {
    [ROLE_TITLE] = "naslov",
    [ROLE_AUTHORS] = "avtor|avtorji|glavni autor|glavni avtor|glavni autori",
    [ROLE_PUBLISHER] = "izdavač|nakladnik|založnik|izdajatelj",
    [ROLE_VOLUME] = "svezak|letnik",
    [ROLE_ISSUE] = "broj|številka",
    [ROLE_PAGES] = "stranice|strani|str",
    [ROLE_DATE] = "godina|leto|leto izida|datum objave|leto izdaje|datum izdanja|godina izdanja",
    [ROLE_IMPRINT] = "izdano|objavljeno",
    [ROLE_TYPE] = "vrsta gradiva|vrsta rada",
    [ROLE_ABSTRACT] = "sažetak|povzetek|izvleček|apstrakt",
    [ROLE_KEYWORDS] = "ključne riječi|ključne besede",
    [ROLE_LANGUAGE] = "jezik",
    [ROLE_CITATION] = "kako citirati",
    [ROLE_MORE_AUTHORS] = "drugi avtorji|daljnji autori",
    [ROLE_CONTAINER] = "izdano u|izdano v|naslov revije|naslov časopisa",
    [ROLE_OTHER_WORKS] = "podobne knjige/članki",
    [ROLE_INSTITUTION] = "organizacija|ustanova",
}},
{"hu", {
    [ROLE_TITLE] = "cím",
    [ROLE_AUTHORS] = "szerző|szerzők",
    [ROLE_PUBLISHER] = "kiadó",
    [ROLE_CONTAINER] = "folyóirat|folyóirat címe",
    [ROLE_VOLUME] = "évfolyam|kötet",
    [ROLE_ISSUE] = "szám|folyóirat szám",
    [ROLE_PAGES] = "oldalak|oldalszám",
    [ROLE_DATE] = "év|megjelenés éve|publikálás dátuma",
    [ROLE_IMPRINT] = "dátum|megjelent|publikálva",
    [ROLE_TYPE] = "típus|dokumentumtípus|mű típusa",
    [ROLE_ABSTRACT] = "absztrakt|kivonat",
    [ROLE_KEYWORDS] = "kulcsszavak",
    [ROLE_LANGUAGE] = "nyelv",
    [ROLE_CITATION] = "hivatkozás|hogyan kell idézni",
    [ROLE_OTHER_WORKS] = "hivatkozások|hasonló tételek",
    [ROLE_ISSN] = "folyóirat issn",
}},
{"ro", {
    [ROLE_TITLE] = "titlu",
    [ROLE_PUBLISHER] = "editură|editura",
    [ROLE_CONTAINER] = "publicat în|revistă",
    [ROLE_ISSUE] = "număr",
    [ROLE_PAGES] = "pagini",
    [ROLE_DATE] = "data publicării|anul",
    [ROLE_ABSTRACT] = "rezumat",
    [ROLE_KEYWORDS] = "cuvinte cheie",
    [ROLE_CITATION] = "cum cităm|citare",
}},
{"tr", {
    [ROLE_TITLE] = "başlık|başlik|eser adı|materyal adı",
    [ROLE_AUTHORS] = "yazar|yazarlar|asıl yazarlar",
    [ROLE_MORE_AUTHORS] = "diğer yazarlar",
    [ROLE_EDITORS] = "editörler|editör",
    [ROLE_PUBLISHER] = "yayıncı|yayinci|yayınevi|yayımcı",
    [ROLE_CONTAINER] = "dergi|dergi adı|dergi başlığı|kaynak|yayımlandı|yayınlandığı dergi|"
        "süreli yayın başlığı",
    [ROLE_VOLUME] = "cilt|hacim|cilt numarası",
    [ROLE_ISSUE] = "sayı|sayi|basın numarası",
    [ROLE_PAGES] = "sayfalar|sayfa|sayfa aralığı|başlangıç sayfası",
    [ROLE_LAST_PAGE] = "bitiş sayfası",
    [ROLE_DATE] = "yayın tarihi|yayin tarihi|yıl|yayın yılı|yayımlanma tarihi|yayın durumu|"
        "basım tarihi",
    [ROLE_IMPRINT] = "tarih|baskı/yayın bilgisi|yayınlanmış",
    [ROLE_TYPE] = "tür|materyal türü|yayın türü|belge türü|kaynak türü",
    [ROLE_OUTPUT] = "araştırma sonucu|araştırma çıktısı",
    [ROLE_LINK] = "bağlantı|online erişim",
    [ROLE_HANDLE] = "bu öğeden alıntı yapmak, öğeye bağlanmak için bu tanımlayıcıyı kullanınız",
    [ROLE_ABSTRACT] = "özet|öz",
    [ROLE_KEYWORDS] = "anahtar kelimeler|anahtar sözcükler",
    [ROLE_LANGUAGE] = "dil|orijinal dil",
    [ROLE_CITATION] = "künye|atıf|alıntı|nasıl atıf yapılır|kaynak göster",
    [ROLE_OTHER] = "danışman|konular|koleksiyonlar|koleksiyonlarda görünür|diğer başlıklar|"
        "açıklama",
    [ROLE_RECORD] = "kaydedildi|detaylı bibliyografya|tüm öğe kaydını göster|göster/aç",
    [ROLE_OTHER_WORKS] = "benzer materyaller|kaynakça|ilgili öğeler|referanslar",
    [ROLE_BOILERPLATE] = "üst veri",
    [ROLE_BODY] = "müşterek yazar|kurumsal yazarlar",
    [ROLE_ISSN] = "dergi issn|süreli yayın issn",
    [ROLE_INSTITUTION] = "yer bilgisi",
}},
{"id, ms", {
    [ROLE_TITLE] = "judul|tajuk",
    [ROLE_AUTHORS] = "penulis|pengarang|oleh",
    [ROLE_PUBLISHER] = "penerbit",
    [ROLE_CONTAINER] = "jurnal",
    [ROLE_ISSUE] = "terbitan|nomor",
    [ROLE_PAGES] = "halaman",
    [ROLE_DATE] = "tahun|tahun terbit",
    [ROLE_IMPRINT] = "diterbitkan|tanggal",
    [ROLE_ABSTRACT] = "abstrak",
    [ROLE_KEYWORDS] = "kata kunci",
    [ROLE_LANGUAGE] = "bahasa",
    [ROLE_CITATION] = "cara mengutip",
    [ROLE_OTHER_WORKS] = "referensi|daftar pustaka",
}},
{"vi", {
    [ROLE_TITLE] = "nhan đề|tiêu đề",
    [ROLE_AUTHORS] = "tác giả|tác giả chính|các tác giả|những tác giả chính",
    [ROLE_PUBLISHER] = "nhà xuất bản",
    [ROLE_CONTAINER] = "tạp chí|nhan đề tạp chí|tiêu đề tạp chí|nguồn trích",
    [ROLE_VOLUME] = "tập",
    [ROLE_ISSUE] = "số",
    [ROLE_DATE] = "năm xuất bản|ngày xuất bản",
    [ROLE_IMPRINT] = "được phát hành",
    [ROLE_TYPE] = "định dạng",
    [ROLE_ABSTRACT] = "tóm tắt",
    [ROLE_KEYWORDS] = "từ khóa|từ khoá",
    [ROLE_LANGUAGE] = "ngôn ngữ",
    [ROLE_CITATION] = "trích dẫn",
    [ROLE_MORE_AUTHORS] = "tác giả khác",
    [ROLE_ISBN] = "số isbn",
    [ROLE_ISSN] = "số issn",
    [ROLE_OTHER_WORKS] = "những quyển sách tương tự",
    [ROLE_PAGES] = "trang",
}},
{"el", {
    [ROLE_TITLE] = "τίτλος",
    [ROLE_AUTHORS] = "συγγραφέας|συγγραφείς|κύριος συγγραφέας|δημιουργός|κύριοι συγγραφείς",
    [ROLE_PUBLISHER] = "εκδότης",
    [ROLE_CONTAINER] = "περιοδικό|τίτλος περιοδικού",
    [ROLE_VOLUME] = "τόμος",
    [ROLE_ISSUE] = "τεύχος",
    [ROLE_PAGES] = "σελίδες",
    [ROLE_DATE] = "ημερομηνία έκδοσης|έτος|έτος έκδοσης|ημ/νία έκδοσης",
    [ROLE_IMPRINT] = "ημερομηνία|έκδοση",
    [ROLE_TYPE] = "τύπος|μορφή",
    [ROLE_ABSTRACT] = "περίληψη|επιτομή",
    [ROLE_KEYWORDS] = "λέξεις-κλειδιά|λέξεις κλειδιά",
    [ROLE_LANGUAGE] = "γλώσσα",
    [ROLE_CITATION] = "παραπομπή",
    [ROLE_OTHER_WORKS] = "παρόμοια τεκμήρια",
    [ROLE_MORE_AUTHORS] = "άλλοι συγγραφείς",
    [ROLE_LINK] = "διαθέσιμο online",
}},
{"ru", {
    [ROLE_TITLE] = "название|заглавие|заглавие документа",
    [ROLE_AUTHORS] = "автор|авторы|главный автор|главные авторы",
    [ROLE_MORE_AUTHORS] = "другие авторы",
    [ROLE_EDITORS] = "редакторы|редактор",
    [ROLE_PUBLISHER] = "издательство|издатель",
    [ROLE_PLACE] = "место издания",
    [ROLE_CONTAINER] = "журнал|источник|опубликовано в|название журнала|"
        "название основной публикации|заглавие журнала|в:",
    [ROLE_VOLUME] = "том",
    [ROLE_ISSUE] = "номер|выпуск|номер выпуска",
    [ROLE_PAGES] = "страницы|первая страница|номера страниц",
    [ROLE_DATE] = "дата публикации|год|год издания|состояние|дата издания|год публикации",
    [ROLE_IMPRINT] = "опубликовано|опубликован|дата",
    [ROLE_TYPE] = "тип|формат|тип документа|тип публикации|тип ресурса",
    [ROLE_OUTPUT] = "результаты исследований",
    [ROLE_HANDLE] = "пожалуйста, используйте этот идентификатор, "
        "чтобы цитировать или ссылаться на этот ресурс",
    [ROLE_ABSTRACT] = "аннотация|краткий осмотр|реферат|резюме|аннотации|итог",
    [ROLE_KEYWORDS] = "ключевые слова",
    [ROLE_LANGUAGE] = "язык|язык оригинала",
    [ROLE_CITATION] = "библиографическое описание|как цитировать|для цитирования|цитировать|"
        "цитирование|образец цитирования|библиографическое описание источника|"
        "библиографическая ссылка",
    [ROLE_OTHER] = "другие названия|научный руководитель|располагается в коллекциях|описание|удк|"
        "просмотров",
    [ROLE_RECORD] = "сохранить в|библиографические подробности|показать полное описание ресурса",
    [ROLE_OTHER_WORKS] = "схожие документы|список литературы|литература|связанные элементы",
    [ROLE_TOP] = "перейти к основному контенту|перейти к содержимому",
    [ROLE_BOILERPLATE] = "текст научной статьи по специальности*",
    [ROLE_ISSN] = "issn журнала",
    [ROLE_LINK] = "online-ссылка",
    [ROLE_LAST_PAGE] = "последняя страница",
}},
{"uk, bg", {
    [ROLE_TITLE] = "назва",
    [ROLE_AUTHORS] = "автори",
    [ROLE_EDITORS] = "редактори",
    [ROLE_PUBLISHER] = "видавництво|видавець|издател",
    [ROLE_CONTAINER] = "видання|назва журналу|опубліковано в|списание|назва видання",
    [ROLE_ISSUE] = "випуск|брой",
    [ROLE_PAGES] = "сторінки|страници|діапазон сторінок",
    [ROLE_DATE] = "дата публікації|рік|рік видання|година|дата на публикуване",
    [ROLE_IMPRINT] = "опубліковано",
    [ROLE_TYPE] = "тип публікації|тип ресурсу",
    [ROLE_HANDLE] = "будь ласка, використовуйте цей ідентифікатор, "
        "щоб цитувати або посилатися на цей матеріал",
    [ROLE_ABSTRACT] = "анотація|короткий огляд|короткий опис|абстракт",
    [ROLE_KEYWORDS] = "ключові слова",
    [ROLE_LANGUAGE] = "мова",
    [ROLE_CITATION] = "бібліографічний опис|як цитувати|цитиране",
    [ROLE_OTHER] = "інші назви|розташовується у зібраннях",
    [ROLE_OTHER_WORKS] = "список літератури|посилання|схожі ресурси",
    [ROLE_ISSN] = "номер issn",
}},
{"ar, fa", {
    [ROLE_TITLE] = "العنوان|عنوان",
    [ROLE_AUTHORS] = "المؤلف|المؤلفون|المؤلفين|المؤلف الرئيسي|نویسنده|نویسندگان|"
        "المؤلفون الرئيسيون",
    [ROLE_PUBLISHER] = "الناشر|ناشر",
    [ROLE_CONTAINER] = "المجلة|المصدر|مجله|نشریه|عنوان الدورية|نشر في|انتشار در|محل انتشار",
    [ROLE_VOLUME] = "المجلد|مجلد|دوره",
    [ROLE_ISSUE] = "العدد|شماره",
    [ROLE_PAGES] = "الصفحات|صفحات",
    [ROLE_DATE] = "تاريخ النشر|سنة النشر|سال انتشار|تاریخ انتشار",
    [ROLE_IMPRINT] = "التاريخ|منشور في",
    [ROLE_TYPE] = "التنسيق|نوع مقاله",
    [ROLE_ABSTRACT] = "الملخص|الخلاصة|خلاصة|چکیده|خلاصه|خلاصه ماشینی|المستخلص",
    [ROLE_KEYWORDS] = "الكلمات المفتاحية|کلیدواژه ها|کلیدواژهها|کلید واژه های ماشینی",
    [ROLE_LANGUAGE] = "اللغة|زبان",
    [ROLE_OTHER_WORKS] = "مواد مشابهة|المراجع|مراجع",
    [ROLE_MORE_AUTHORS] = "مؤلفون آخرون",
    [ROLE_ISBN] = "ردمك",
    [ROLE_ISSN] = "تدمد",
    [ROLE_LINK] = "الوصول للمادة أونلاين",
    [ROLE_CITATION] = "نحوه استناد به مقاله",
    [ROLE_INSTITUTION] = "الجامعة",
}},
{"he", {
    [ROLE_TITLE] = "כותר",
    [ROLE_AUTHORS] = "מחבר|מחברים|מחבר ראשי",
    [ROLE_PUBLISHER] = "מוציא לאור",
    [ROLE_CONTAINER] = "כתב עת|הוצא לאור ב|מתוך",
    [ROLE_VOLUME] = "כרך",
    [ROLE_ISSUE] = "גליון|מספר גיליון",
    [ROLE_PAGES] = "עמודים",
    [ROLE_DATE] = "סטטוס פרסום",
    [ROLE_IMPRINT] = "יצא לאור",
    [ROLE_ABSTRACT] = "תקציר|סיכום",
    [ROLE_LANGUAGE] = "שפה|שפה מקורית",
    [ROLE_MORE_AUTHORS] = "מחברים אחרים",
    [ROLE_TYPE] = "פורמט",
    [ROLE_OTHER_WORKS] = "פריטים דומים",
}},
{"th", {
    [ROLE_TITLE] = "ชื่อเรื่อง",
    [ROLE_AUTHORS] = "ผู้แต่ง|ผู้เขียน|ผู้แต่ง/ผู้ร่วมงาน",
    [ROLE_PUBLISHER] = "สำนักพิมพ์",
    [ROLE_DATE] = "วันที่เผยแพร่",
    [ROLE_ABSTRACT] = "บทคัดย่อ",
    [ROLE_KEYWORDS] = "คำสำคัญ",
    [ROLE_CITATION] = "แหล่งอ้างอิง",
}},
{"ja", {
    [ROLE_TITLE] = "タイトル|論文名|標題",
    [ROLE_AUTHORS] = "著者|著者名|第一著者|主要な著者|作成者",
    [ROLE_MORE_AUTHORS] = "その他の著者|共著者",
    [ROLE_EDITORS] = "編者|編集者",
    [ROLE_PUBLISHER] = "出版者|出版社|発行者",
    [ROLE_CONTAINER] = "ジャーナル|雑誌名|誌名|掲載誌|掲載誌名|収録刊行物|収録物名|書誌情報|ホスト出版物のタイトル|資料名",
    [ROLE_VOLUME] = "巻",
    [ROLE_ISSUE] = "号|巻号",
    [ROLE_PAGES] = "ページ|開始ページ|ページ範囲",
    [ROLE_LAST_PAGE] = "終了ページ",
    [ROLE_ARTICLE_NUMBER] = "論文番号",
    [ROLE_DATE] = "発行日|発行年|出版ステータス|出版日|発行年月日|出版日付",
    [ROLE_IMPRINT] = "出版事項|出版年|日付",
    [ROLE_TYPE] = "フォーマット|資料タイプ|資源タイプ|資料種別",
    [ROLE_OUTPUT] = "研究成果",
    [ROLE_DOI] = "文献へのアクセス",
    [ROLE_HANDLE] = "このアイテムの引用には次の識別子を使用してください",
    [ROLE_ABSTRACT] = "抄録|要旨|要約|概要",
    [ROLE_KEYWORDS] = "キーワード",
    [ROLE_LANGUAGE] = "言語|本文言語",
    [ROLE_SERIES] = "シリーズ",
    [ROLE_CITATION] = "引用|引用スタイル",
    [ROLE_OTHER] = "ページ数|主題|タグ|その他のタイトル|出現コレクション|記述事項|物理的記述",
    [ROLE_RECORD] = "保存先|書誌詳細",
    [ROLE_DETAILS] = "詳細情報",
    [ROLE_OTHER_WORKS] = "類似資料|参考文献|引用文献",
    [ROLE_SERIES_TABLE] = "出版物シリーズ",
    [ROLE_BOILERPLATE] = "著者情報|ジャーナル フリー|ジャーナル オープンアクセス|ジャーナル 認証あり",
    [ROLE_DESCRIPTION] = "内容記述",
    [ROLE_LINK] = "関連識別子|識別子",
    [ROLE_ISSN] = "収録物識別子",
    [ROLE_BODY] = "団体著者",
    [ROLE_ONLINE] = "公開日",
}},
{"zh", {
    [ROLE_TITLE] = "题名|題名|标题|篇名|论文题目|論文名稱",
    [ROLE_AUTHORS] = "作者|主要作者|研究生",
    [ROLE_MORE_AUTHORS] = "其他作者",
    [ROLE_EDITORS] = "编辑|編輯|编者",
    [ROLE_PUBLISHER] = "出版商|发布者",
    [ROLE_INSTITUTION] = "学位授予单位|校院名稱|授予单位",
    [ROLE_PLACE] = "出版地",
    [ROLE_CONTAINER] = "期刊|期刊名称|期刊名稱|刊名|发表期刊|来源|來源|发表在|主出版物标题|主出版物標題|關聯|主期刊名|期刊标题|期刊標題|發表在|出处",
    [ROLE_VOLUME] = "卷|卷号|卷號",
    [ROLE_ISSUE] = "期|期号|期號|發行號|期次",
    [ROLE_PAGES] = "页|頁|页码|頁碼|頁(從 - 到)",
    [ROLE_DATE] = "出版日期|发表日期|公開日期|出版状态|出版狀態|年份|发布日期|論文出版年|纸质出版日期|刊出日期|学位授予年份",
    [ROLE_IMPRINT] = "出版|日期",
    [ROLE_TYPE] = "格式|类型|類型|文献类型|资源类型|資料類型|学位类别",
    [ROLE_OUTPUT] = "科研成果",
    [ROLE_DOI] = "访问文件|存取文件",
    [ROLE_HANDLE] = "請用此 handle uri 來引用此文件|请用此识别号来引用或链接此条目|"
        "請使用永久網址來引用或連結此文件",
    [ROLE_ABSTRACT] = "摘要|中文摘要|总结|總結",
    [ROLE_KEYWORDS] = "关键词|關鍵字|關鍵詞",
    [ROLE_LANGUAGE] = "语言|語言|语种|源语言|原文",
    [ROLE_CITATION] = "引用此|引文|引用本文|推荐引用方式",
    [ROLE_OTHER] = "页数|作者单位|頁數|导师|指導教授|主题|其他题名|其他標題|分类号|中图分类号|基金项目|通讯作者|系所名稱|其他題名",
    [ROLE_RECORD] = "书目详细资料|書目詳細資料",
    [ROLE_OTHER_WORKS] = "相似书籍|相似書籍|參考文獻|相似文献",
    [ROLE_BOILERPLATE] = "作者简介|作者信息",
    [ROLE_BODY] = "企业作者|企業作者",
    [ROLE_LINK] = "在线阅读|在線閱讀",
    [ROLE_HISTORY] = "收稿日期|录用日期|投稿时间|修回日期|修订日期|接受日期",
    [ROLE_ONLINE] = "在线出版日期|答辩日期|口試日期",
}},
{"ko", {
    [ROLE_TITLE] = "제목|논문명|서명",
    [ROLE_AUTHORS] = "저자",
    [ROLE_PUBLISHER] = "발행기관|출판사|발행처",
    [ROLE_CONTAINER] = "학술지명|저널명|학술지|저널|호스트 출판물 제목|간행물",
    [ROLE_VOLUME] = "권",
    [ROLE_ISSUE] = "호|권호사항",
    [ROLE_PAGES] = "페이지|수록면",
    [ROLE_DATE] = "발행일|발행연도|발행년도|출판 상태|발행년월",
    [ROLE_TYPE] = "자료유형",
    [ROLE_ABSTRACT] = "초록|요약",
    [ROLE_KEYWORDS] = "키워드|주제어",
    [ROLE_LANGUAGE] = "언어|원문 언어",
    [ROLE_OTHER_WORKS] = "참고문헌",
    [ROLE_OUTPUT] = "연구 성과",
}},
{"et, lv, lt", {
    [ROLE_TITLE] = "pealkiri|virsraksts|antraštė|pavadinimas",
    [ROLE_AUTHORS] = "autorid|autoriai|autorius",
    [ROLE_PUBLISHER] = "kirjastaja|kirjastus|izdevējs|leidėjas",
    [ROLE_CONTAINER] = "ajakiri|žurnāls|žurnāla nosaukums|žurnalas",
    [ROLE_VOLUME] = "köide|sējums|tomas",
    [ROLE_ISSUE] = "numurs|numeris",
    [ROLE_DATE] = "ilmumisaasta|avaldamise kuupäev|izdošanas gads|išleidimo data",
    [ROLE_IMPRINT] = "kuupäev|avaldatud|datums",
    [ROLE_HANDLE] = "palun kasuta seda identifikaatorit viitamiseks ja linkimiseks",
    [ROLE_ABSTRACT] = "kokkuvõte|sisukokkuvõte|kopsavilkums|anotacija|santrauka",
    [ROLE_OTHER_WORKS] = "viited|nuorodos",
}},
{"eu", {
    [ROLE_TITLE] = "izenburua",
    [ROLE_AUTHORS] = "egilea|egileak|egile nagusia|egile nagusiak",
    [ROLE_MORE_AUTHORS] = "beste egile batzuk",
    [ROLE_PUBLISHER] = "argitaratzailea",
    [ROLE_CONTAINER] = "argitaratua izan da|aldizkaria|aldizkari izenburua",
    [ROLE_DATE] = "argitaratze data|argitaratze-urtea|argitalpen urtea",
    [ROLE_IMPRINT] = "argitaratua",
    [ROLE_TYPE] = "formatua",
    [ROLE_LINK] = "sarrera elektronikoa",
    [ROLE_ABSTRACT] = "laburpena",
    [ROLE_LANGUAGE] = "hizkuntza",
    [ROLE_RECORD] = "xehetasun bibliografikoak",
    [ROLE_OTHER_WORKS] = "antzeko izenburuak",
    [ROLE_PAGES] = "orrialdeak",
    [ROLE_VOLUME] = "alea",
    [ROLE_ISSUE] = "zenbakia",
}},
{"cy, ga", {
    [ROLE_TITLE] = "teitl|teideal",
    [ROLE_AUTHORS] = "awdur|awduron|prif awdur|prif awduron|údar|príomhúdar",
    [ROLE_MORE_AUTHORS] = "awduron eraill|údair eile",
    [ROLE_EDITORS] = "golygyddion",
    [ROLE_PUBLISHER] = "cyhoeddwr|foilsitheoir",
    [ROLE_CONTAINER] = "cyhoeddwyd yn|cyfnodolyn|foilsithe in",
    [ROLE_VOLUME] = "cyfrol|imleabhar",
    [ROLE_DATE] = "dyddiad cyhoeddi|blwyddyn gyhoeddi|statws|bliain foilsithe",
    [ROLE_IMPRINT] = "cyhoeddwyd|foilsithe",
    [ROLE_TYPE] = "fformat|formáid",
    [ROLE_OUTPUT] = "allbwn ymchwil",
    [ROLE_ABSTRACT] = "crynodeb|achoimre",
    [ROLE_LANGUAGE] = "iaith|iaith wreiddiol|teanga",
    [ROLE_RECORD] = "manylion llyfryddiaeth",
    [ROLE_OTHER_WORKS] = "eitemau tebyg|míreanna comhchosúla",
}},
{"sr, mk", {
    [ROLE_TITLE] = "наслов",
    [ROLE_AUTHORS] = "аутор|аутори",
    [ROLE_PUBLISHER] = "издавач",
    [ROLE_CONTAINER] = "часопис|наслов часописа",
    [ROLE_ISSUE] = "број",
    [ROLE_IMPRINT] = "датум",
    [ROLE_ABSTRACT] = "апстракт|сажетак",
}},
{"hi", {
    [ROLE_TITLE] = "शीर्षक",
    [ROLE_AUTHORS] = "लेखक|लेखकों|मुख्य लेखक|मुख्य लेखकों",
    [ROLE_MORE_AUTHORS] = "अन्य लेखक",
    [ROLE_PUBLISHER] = "प्रकाशक",
    [ROLE_CONTAINER] = "में प्रकाशित",
    [ROLE_VOLUME] = "खंड",
    [ROLE_ISSUE] = "अंक",
    [ROLE_DATE] = "प्रकाशन तिथि|प्रकाशन का वर्ष",
    [ROLE_IMPRINT] = "प्रकाशित|तारीख",
    [ROLE_TYPE] = "स्वरूप",
    [ROLE_ABSTRACT] = "सार|सारांश",
    [ROLE_LANGUAGE] = "भाषा",
    [ROLE_OTHER_WORKS] = "समान संसाधन",
}},
};
// clang-format on

void labels_add(struct phrase_list *list)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (unsigned role = 0; role < ROLE_LIMIT; role++)
            phrases_add(list, languages[i].labels[role], role);
}
