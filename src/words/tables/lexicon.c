/* The table of single words. */
#include "words/tables/tables.h"

#include "words/calendar.h"
#include "words/numbering.h"
#include "words/symbols.h"

/* Only ASCII letters are folded, so a word that opens with any other is listed in both cases.
 * A word may be in several rows: it gets all their traits, and the first symbol. */
static const struct row {
    const char *symbol;
    trait_set traits;
    const char *words;
} rows[] = {
    // clang-format off
    /* The words of name lists. */
    {AND, TRAIT_FUNCTION, "and et und y e och og és и та і và"},
    {AND, 0, "ve dan"}, /* only in lower case */
    {OTHERS, 0, "al alii others coauthors co-authors coll u vd др 외 外 等 他 ほか"},
    {GROUP, 0, "group collaboration collab collaborators consortium investigators team"},
    {JUNIOR, TRAIT_ABBREVIATION, "jr sr jnr"},
    {PARTICLE, TRAIT_RUNS_ON, "st"},
    {PARTICLE, 0, "van't van’t"},
    {INITIAL, 0, "th ch ph yu ya zh sh kh chr wm md"},
    {EDITOR, TRAIT_EDITION, "ed éd Éd"},
    {EDITOR, 0,
     "eds editor editors edited edd éds hrsg hrg hg hgg herausgegeben dir dirs red reds coord coords "
     "org orgs organizador organizadora organizadores editores éditeurs Éditeurs rédacteur rédacteurs redaktör redaktörer redaktør redaktører urednik uredniki urednici editado editör editörler redakcją cura toim szerk под ред"},
    {EDITOR, TRAIT_TRANSLATOR, "translated transl trad übers Übers translator translators"},
    {"", TRAIT_TRANSLATOR, "trans tr"},
    {IN, TRAIT_FUNCTION, "in dans en em teoksessa içinde İçinde dalam în În 见"},

    {FUNCTION, TRAIT_FUNCTION,
     "a an the of for on to with from by at as or into about between under over through towards "
     "toward using via its their how what why when pour sur une les aux für zur zum über mit "
     "eine ein para por sobre"},
    {"", TRAIT_FUNCTION,
     "de la le du des der die das den dem von van di del della dei el los las da do dos un il à "
     "upon au im voor het på för"},
    {"", TRAIT_PROSE,
     "is are was were be been has have had this these that which we you it they he she our your "
     "will would should can may must not if see also but there here than then said says found "
     "showed shown reported argued suggested noted proposed described reserved"},
    {TERM, TRAIT_NOTICE,
     "copyright portions license licence licensed version release released author authors date "
     "figure fig table section note source files add fix update added fixed changed removed "
     "received accepted posted submitted updated this these it we see since however by "
     "last born died professor department dr"},
    {"", TRAIT_RUNS_ON, "vs dr dra mr mrs ms prof profa دكتر دکتر الدكتور mt cf ca sp spp var subsp aff"},

    /* Dates and numbers. */
    {MONTH, 0, "spring summer fall autumn winter"}, /* and the months of calendar.c */
    {"", TRAIT_VOLUME, VOLUME_WORDS},
    {"", TRAIT_ISSUE, ISSUE_WORDS},
    {"", TRAIT_PAGES, PAGE_WORDS " hlm"},
    {"", TRAIT_ROMAN, "i ii iii iv"},
    {"", TRAIT_ARTICLE, "article art artikel e-locator"},
    {"", TRAIT_PART, "chapter chap ch cap kap suppl supplement pt sec 제 第"},
    {"", TRAIT_EDITION, "edition edn édition aufl auflage ausgabe edición edição edizione изд 版"},

    /* Notes on where and when a work can be had. */
    {ACCESS, 0,
     "accessed retrieved cited viewed visited consulted updated access consulté accedido "
     "consultado acesso acessado abgerufen zugriff citado last rpt repr reprinted nachdruck nachdr"},
    {FILLER, 0,
     "available online internet web print link pubmed crossref disponible disponível "
     "disponibile verfügbar unter recuperado ligne abs preprint epub appear submitted forthcoming ahead "
     "advance publication google scholar medline pdf pmc pii openurl"},
    {FILLER, TRAIT_NOTICE, "published"},
    {FILLER, TRAIT_DOI, "doi"},
    {FILLER, TRAIT_URL, "url http https ftp"},
    {"", TRAIT_URL, "www orcid"},
    {"", TRAIT_ARXIV | TRAIT_JOURNAL, "arxiv"},
    {FILLER, TRAIT_PUBMED, "pmid pmcid"},
    {FILLER, TRAIT_STANDARD_NUMBER, "isbn isbn-10 isbn-13 e-isbn issn e-issn eissn p-issn"},

    /* Without their blanks, which a spaced heading has anywhere: `R E F E R E N C E S`. */
    {"", TRAIT_HEADING,
     "references referencelist referencesandnotes notesandreferences referencescited workscited "
     "literature literaturecited citedliterature bibliography literatur literaturverzeichnis "
     "quellenverzeichnis bibliographie références rÉfÉrences référencesbibliographiques referencias "
     "referências referÊncias bibliografia bibliografía bibliografÍa riferimentibibliografici "
     "literatuur literatura piśmiennictwo kaynaklar kaynakça daftarpustaka Литература ЛИТЕРАТУРА "
     "Списоклитературы 参考文献 參考文獻 引用文献 참고문헌"},

    /* Kinds of work. */
    {TERM, TRAIT_THESIS,
     "thesis dissertation diss thèse tesis tese tesi dissertação doktorarbeit diplomarbeit "
     "masterarbeit habilitationsschrift proefschrift mémoire дис дисс диссертация автореф 학위논문 学位论文 學位論文 学位論文 "
     "博士論文 修士論文 博士论文 硕士论文 碩士論文"},
    {TERM, TRAIT_REPORT, "report rep rapport bericht memo memorandum"},
    {"", TRAIT_REPORT, "paper patent"},
    {"", TRAIT_QUALIFIER,
     "phd ph d m s a b sc ms msc ma bsc doctoral doctor's doctor’s master master's master’s "
     "masters bachelor bachelor's bachelor’s honours diploma unpublished technical tech research "
     "gen working discussion internal technischer rev revised new first second third fourth fifth "
     "illustrated reprint expanded updated international"},

    /* Hosts. */
    {TERM, TRAIT_MEETING,
     "proceedings conference symposium workshop congress colloquium meeting conf symp congr "
     "conférence colloque congrès actes congreso actas congresso anais atti convegno konferenz "
     "tagung kongress 학술대회 会议 大会"},
    {TERM, TRAIT_JOURNAL,
     "journal journals transactions annals bulletin review reviews letters quarterly magazine "
     "archives acta revue revista rivista jurnal dergisi časopis вісник Вісник مجلة مجله فصلنامه zeitschrift annales annalen cahiers tijdschrift "
     "tidsskrift gazette newsletter communications nature lancet plos physica "
     "biorxiv medrxiv preprints pos jhep jcap mnras apj Журнал "
     "журнал Вестник 学报 學報 杂志 雑誌 雜誌 会誌 紀要 학보 학회지 논문집"},
    {"", TRAIT_JOURNAL, "j npj ieee acm siam spie bmc times notices corr"},
    {"", TRAIT_SUBJECT,
     "studies research science sciences medicine psychology biology ecology physics chemistry "
     "mathematics statistics economics sociology philosophy linguistics engineering computing "
     "intelligence systems methods theory policy health education management today applied "
     "clinical experimental frontiers advances trends reality learning surgery cancer "
     "genetics neuroscience psychiatry nursing energy materials networks computation "
     "bioinformatics biometrika technometrics econometrica tetrahedron"},
    {"", TRAIT_SERIES, "series texts lecture lncs lnai lnbip monographs collection reihe"},

    /* Abbreviations in the names of journals; first those that are also names of people. */
    {"", TRAIT_ABBREVIATION,
     "am ann arch ber bot br braz can chin com combust coord dev ed fr front gaz gen ger hum ind ital jap "
     "jpn kinet kor lab lang ling lit log mag mater med mem mol mon nat org pat phil pol react roy "
     "rus sel ser sov val ver vet vis"},
    {TERM, TRAIT_ABBREVIATION,
     "abh abstr acad acc accel acoust adv aeronaut aerosp agric agron algebr amer anal anat "
     "anesth angew anim annu anthropol antimicrob appl approx aquat artif assoc astr astron "
     "astropart astrophys atmos aust autom automat behav biochem biochim bioeng biol biomech "
     "biomed biophys biosci bull calc cardiol cardiovasc catal ceram chem chim chromatogr cim "
     "circ civ clim climatol clin cogn comb commun comp compt comput condens conf congr conserv "
     "constr contemp contr contrib corros crit cryst crystallogr cult curr cybern dept dermatol "
     "differ dis discr distrib dokl dyn ecol econ educ eksp elec electr electroanal electrochem "
     "electron emerg endocrinol eng engng engrg entomol environ epidemiol equ eur evol exp fac "
     "fiz fluoresc funct fundam gastroenterol genet geochem geochim geogr geol geom géom geomech "
     "geophys geosci geotech gesch grav hematol hist hortic hydraul hyg hypertens immun inf "
     "infect informat inorg inst instr instrum int intell interact intern intl invent investig "
     "izv jour knowl lect lett limnol linguist lubr mach magn manag manage manuf mat math meas "
     "mech metab metall meteorol meth methodol microbiol microsc mod multimed nanotechnol natl "
     "nauk netw neurol neurosci nucl numer nuov nurs nutr obstet occup oceanogr oncol oper "
     "ophthal ophthalmol opt optim orthop palaeontol pathol pediatr pharm pharmacol philos "
     "photochem phys physiol polit polym pract prev probab proc prog progr psych psychol publ "
     "quant quart radiat radiol recognit rehabil relat relativ rend renew rep reprod rept res "
     "resour respir resusc rev riv scand sci sedimentol semicond semin sens simul soc sociol "
     "softw spectrom spectrosc stat statist stoch struct stud supercond suppl surf surg surv "
     "sustain symb symp syst tech technol tecton teor theor ther thermodyn topol toxicol trans "
     "transl transp tribol trop univ urol usp verh virol wiss zeit zeitschr zool "
     "adhes aeronom anaesth archaeol assess bacteriol bioanal bioconjug biodivers bioinform "
     "biomater biomol bioorg bioprod biorefin bioresour biosens biosyst biotechnol carbohydr chemother "
     "convers cytol diagn disord ecosyst ecotoxicol electrochim enzymol ethnopharmacol "
     "fertil geomorphol gerontol gynecol heterocycl hepatol hydrol immunol integr macromol "
     "membr multidiscip mutat mycol nanomater nanosci nephrol neuropsychol neurosurg "
     "organomet parasitol perspect photobiol phylogenet pollut prot protoc psychiatr radiother "
     "recycl regul rheumatol saf supramol synth thorac thromb transm vasc"},

    /* Imprints. */
    {TERM, TRAIT_PUBLISHER,
     "press presses publishing publishers publisher publications books verlag editions éditions "
     "Éditions editorial editora editore edizioni ediciones forlag förlag universitetsforlag "
     "uitgeverij wydawnictwo kiadó verlagsgesellschaft Издательство Изд-во 출판사 출판부 出版社 "
     "出版 書房 書店 書局 书局"},
    {"", TRAIT_PUBLISHER | TRAIT_ABBREVIATION, "pub publ"},
    {"", TRAIT_PUBLISHER,
     "springer springer-verlag wiley wiley-blackwell wiley-interscience wiley-vch elsevier "
     "routledge blackwell sage macmillan palgrave pergamon plenum kluwer birkhäuser gruyter "
     "brill benjamins erlbaum addison-wesley addison prentice-hall prentice mcgraw-hill mcgraw "
     "kaufmann north-holland pearson penguin norton harper harpercollins knopf doubleday "
     "schuster houghton harcourt brace guilford saunders mosby lippincott dekker crc dover o'reilly "
     "o’reilly ashgate bloomsbury verso polity methuen longman faber suhrkamp gallimard seuil "
     "flammarion dunod masson hachette puf harmattan einaudi mulino laterza teubner vieweg "
     "thieme nauka sons pitman westview sinauer wadsworth freeman heinemann scribner viking "
     "bantam unwin associates mdpi proquest igi holt rinehart rowman littlefield mcfarland "
     "rodopi nijhoff praeger greenwood jossey-bass allyn cengage apress packt wiley-liss "
     "butterworth butterworth-heinemann butterworths hodder kogan elgar earthscan reidel ablex "
     "pantheon picador mifflin lexis karger humana artech kohlhammer niemeyer metzler hanser "
     "fayard minuit découverte éditeur editeur editrice editori carocci feltrinelli mondadori "
     "scholars dagstuhl gabler nomos reclam rowohlt intechopen intech woodhead backhuys cabi csiro "
     "berghahn bertelsmann beltz waxmann juventa siebeck vandenhoeck "
     "ruprecht böhlau karthala trotta tecnos alianza paidós vozes "
     "박영사 학지사 법문사 교육과학사 有斐閣 弘文堂 出版会 印书馆 印書館"},
    {"", TRAIT_COMPANY | TRAIT_ABBREVIATION, "inc ltd co corp"},
    {"", TRAIT_COMPANY, "gmbh llc company limited"},
    {TERM, TRAIT_INSTITUTION,
     "university universität universitaet université faculté universidad universidade università "
     "universiteit universitet universitat univ institute institut instituto istituto college "
     "school department dept faculty laboratory laboratories centre center society association "
     "academy council ministry agency office organization organisation foundation commission "
     "federation fédération bureau corporation committee hochschule école École 大学 大學 대학교 대학원 universitas "
     "universiti universitatea universitetet üniversitesi Üniversitesi uniwersytet univerzita "
     "univerza yliopisto departamento département dipartimento facultad faculdade fakultas "
     "fakultät fakültesi laboratoire centro centrum hospital division polytechnic politecnico "
     "politeknik escuela escola sekolah museum clinic observatory университет Университет "
     "університет институт Институт інститут кафедра Кафедра دانشگاه جامعة"},
    {"", TRAIT_PLACE,
     "york london berlin heidelberg cambridge oxford paris boston chicago amsterdam dordrecht "
     "cham washington philadelphia francisco diego angeles jose berkeley princeton stanford "
     "haven baltimore ithaca hoboken piscataway alamitos menlo mateo raton oaks hillsdale mahwah "
     "englewood cliffs saddle redwood alto seattle portland austin dallas houston denver atlanta "
     "orlando miami orleans pittsburgh minneapolis madison arbor bloomington durham providence "
     "honolulu vegas toronto montreal montréal vancouver ottawa edinburgh glasgow manchester "
     "chichester abingdon basingstoke harmondsworth dublin leiden rotterdam hague utrecht "
     "brussels bruxelles leuven frankfurt munich münchen stuttgart hamburg leipzig tübingen "
     "göttingen köln bonn wiesbaden weinheim darmstadt vienna wien zurich zürich basel bern "
     "geneva genève lausanne lyon rome roma milan milano torino bologna firenze florence venice "
     "napoli madrid barcelona lisbon lisboa porto athens stockholm oslo copenhagen helsinki "
     "warsaw warszawa prague praha budapest moscow Москва СПб istanbul jerusalem delhi beijing "
     "shanghai kong taipei tokyo kyoto seoul singapore sydney melbourne canberra auckland "
     "janeiro kraków paulo aires méxico usa uk england germany france italy spain portugal "
     "netherlands belgium switzerland austria denmark sweden norway finland poland greece "
     "ireland scotland canada mexico brazil australia japan china korea india israel states "
     "kingdom california massachusetts jersey texas illinois florida pennsylvania oregon "
     "innsbruck graz salzburg freiburg mainz bielefeld münster opladen baden-baden düsseldorf "
     "hannover dresden bremen karlsruhe aachen marburg würzburg hildesheim rennes toulouse "
     "grenoble bordeaux strasbourg marseille lille québec louvain antwerp gent groningen bari "
     "padova pisa venezia genova palermo sevilla valencia salamanca bogotá santiago lima caracas "
     "coimbra brasília lund uppsala aarhus bergen cairo rabat beirut ankara tehran nairobi "
     "johannesburg mumbai bangkok osaka wellington brisbane aldershot farnham cheltenham bristol "
     "liverpool birmingham lanham boulder albany detroit cleveland indianapolis nashville "
     "bethesda rockville sebastopol sunderland rijeka norwell wallingford gland "
     "wageningen cape pretoria accra lagos ibadan kampala addis tunis algiers amman riyadh dubai "
     "doha aviv haifa izmir karachi lahore islamabad dhaka kolkata calcutta bombay chennai "
     "bangalore hyderabad colombo lumpur jakarta bandung yogyakarta surabaya semarang manila hanoi "
     "nanjing wuhan guangzhou chengdu hangzhou nagoya busan perth canberra christchurch dunedin "
     "calgary edmonton winnipeg halifax waterloo leeds sheffield nottingham newcastle cardiff "
     "belfast aberdeen brighton southampton exeter norwich woodbridge maidenhead harlow stroud "
     "keynes lexington cincinnati columbus tucson albuquerque phoenix sacramento "
     "gainesville charlottesville tuscaloosa knoxville syracuse rochester buffalo urbana "
     "champaign evanston milwaukee louisville rouge lansing westport armonk hershey malden "
     "belmont reston fairfax arlington alexandria potsdam jena kiel bochum essen dortmund "
     "konstanz nürnberg regensburg paderborn darmstadt mannheim kassel reinbek nantes montpellier "
     "nanterre limoges dijon liège turnhout nijmegen delft eindhoven maastricht turin naples "
     "trieste trento verona perugia bilbao zaragoza granada málaga murcia oviedo valladolid "
     "españa italia deutschland brasil braga campinas curitiba horizonte alegre recife fortaleza "
     "florianópolis petrópolis belém quito montevideo medellín habana guadalajara trondheim "
     "tromsø gothenburg göteborg københavn odense turku tampere jyväskylä reykjavik tallinn tartu "
     "riga vilnius minsk kyiv kiev petersburg novosibirsk poznań wrocław gdańsk lublin toruń "
     "katowice brno bratislava ljubljana zagreb belgrade beograd sarajevo bucharest bucureşti "
     "thessaloniki luxembourg Санкт-Петербург Ленинград Новосибирск Екатеринбург Казань Томск "
     "Минск Київ Киев Харків Львів Алматы argentina chile colombia peru egypt turkey iran "
     "pakistan indonesia malaysia thailand taiwan zealand russia hungary maryland michigan ohio "
     "arizona minnesota wisconsin connecticut ontario "
     "上海 南京 广州 台北 臺北 京都 大阪 "
     "colorado hawaii mass calif conn ala ariz fla mich wis 서울 北京 東京"},
    // clang-format on
};

static uint32_t meaning_number(struct lexicon *lexicon, struct meaning meaning)
{
    for (uint32_t i = 1;; i++) {
        require_room(i < COUNT_OF(lexicon->meanings), "too many meanings: raise MEANING_BITS");
        struct meaning *const known = &lexicon->meanings[i];
        if (!known->traits && !known->symbol)
            *known = meaning;
        if (known->traits == meaning.traits && known->symbol == meaning.symbol)
            return i;
    }
}

static void add_word(struct lexicon *lexicon, const struct row *row, struct span word)
{
    const uint64_t hash = lexicon_hash_word(word);
    struct meaning meaning = lexicon_search(lexicon, hash);
    meaning.traits |= row->traits;
    if (!meaning.symbol)
        meaning.symbol = row->symbol[0];
    const uint32_t check = lexicon_check(hash);
    size_t at = lexicon_first_slot(hash);
    if (lexicon->slots[lexicon_other_slot(at, check)] >> MEANING_BITS == check)
        at = lexicon_other_slot(at, check);
    for (uint32_t entry = check << MEANING_BITS | meaning_number(lexicon, meaning), moves = 0;;
         moves++) {
        const uint32_t ousted = lexicon->slots[at];
        lexicon->slots[at] = entry;
        if (!ousted || ousted >> MEANING_BITS == entry >> MEANING_BITS)
            return;
        require_room(moves < 1 << LEXICON_BITS, "too many words: raise LEXICON_BITS");
        entry = ousted;
        at = lexicon_other_slot(at, ousted >> MEANING_BITS);
    }
}

static void add_words(struct lexicon *lexicon, const struct row *row, struct span words)
{
    while (words.size)
        add_word(lexicon, row, span_split(&words, SPAN(" ")));
}

void lexicon_fill(struct lexicon *lexicon)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        add_words(lexicon, &rows[i], span_of(rows[i].words));
    for (unsigned month = 1; month <= MONTHS; month++)
        add_words(lexicon, &(struct row){.symbol = MONTH}, plain_month_names(month));
}
