AM_CPPFLAGS = -D_POSIX_C_SOURCE=200809L -I$(srcdir)/src -I. $(PCRE2_CFLAGS) $(UTF8PROC_CFLAGS) \
	$(EXPAT_CFLAGS) $(JSON_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
LDADD = $(PCRE2_LIBS) $(UTF8PROC_LIBS) $(EXPAT_LIBS) $(JSON_LIBS)

bin_PROGRAMS = citefilt
citefilt_SOURCES = src/main.c $(stages) $(builtin_model)

dist_man_MANS = man/citefilt.1 man/citefilt.7

completiondir = $(datadir)/bash-completion/completions

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/citefilt.bash '$(DESTDIR)$(completiondir)/citefilt'

uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/citefilt'

BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = bootstrap src/citefilt.bash

# All but main(), which the test programs share.
stages =
include src/sources.am
include src/base/sources.am
include src/input/sources.am
include src/join/sources.am
include src/model/sources.am
include src/readers/sources.am
include src/readers/bibtex/sources.am
include src/readers/draft/sources.am
include src/readers/html/sources.am
include src/readers/json/sources.am
include src/readers/page/sources.am
include src/readers/reference/sources.am
include src/readers/table/sources.am
include src/readers/tagged/sources.am
include src/readers/text/sources.am
include src/readers/xml/sources.am
include src/words/sources.am
include src/work/sources.am
include src/writers/sources.am

include src/model/model.am
include src/readers/list/sources.am
include tests/tests.am
