AC_PREREQ([2.69])
AC_INIT([citefilt], [0.2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

builder_chose_CFLAGS=${CFLAGS+yes}
: "${CFLAGS=-g -O3}"
AC_PROG_CC
AC_SYS_LARGEFILE

m4_ifndef([PKG_CHECK_MODULES],
  [m4_fatal([pkg-config's macros are missing: install pkg-config or pkgconf])])
PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([PCRE2], [libpcre2-8 >= 10.32], [],
  [AC_MSG_ERROR([pkg-config cannot find PCRE2 10.32 or later: install libpcre2-dev (Debian) or pcre2-devel (Fedora)])])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc >= 2.4], [],
  [AC_MSG_ERROR([pkg-config cannot find utf8proc 2.4 or later: install libutf8proc-dev (Debian) or utf8proc-devel (Fedora)])])
# Expat bounds the expansion of entities since 2.4.
PKG_CHECK_MODULES([EXPAT], [expat >= 2.4], [],
  [AC_MSG_ERROR([pkg-config cannot find expat 2.4 or later: install libexpat1-dev (Debian) or expat-devel (Fedora)])])
PKG_CHECK_MODULES([JSON], [yajl >= 2.1], [],
  [AC_MSG_ERROR([pkg-config cannot find YAJL 2.1 or later: install libyajl-dev (Debian) or yajl-devel (Fedora)])])

# GNU libiconv's header renames the functions, and another library's -I may bring it in, so the
# test includes the header as the build does.
AC_MSG_CHECKING([for the library with iconv])
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
CPPFLAGS="$PCRE2_CFLAGS $UTF8PROC_CFLAGS $EXPAT_CFLAGS $JSON_CFLAGS $CPPFLAGS"
for iconv_library in '' -liconv missing; do
  AS_IF([test "$iconv_library" = missing], [AC_MSG_ERROR([iconv(3) is missing: install libiconv])])
  LIBS="$PCRE2_LIBS $UTF8PROC_LIBS $EXPAT_LIBS $JSON_LIBS $iconv_library $saved_LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return !iconv_open("", "");]])], [break])
done
CPPFLAGS=$saved_CPPFLAGS LIBS="$iconv_library $saved_LIBS"
AC_MSG_RESULT([${iconv_library:-none required}])

AC_ARG_ENABLE([jit],
  [AS_HELP_STRING([--disable-jit], [never use PCRE2's JIT compiler])])
AS_IF([test "$enable_jit" = no], [AC_DEFINE([USE_JIT], [0], [Interpret all patterns.])])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])

# CITEFILT_TRY_FLAGS(FLAGS): adds them to PROJECT_CFLAGS if the compiler takes them.
AC_DEFUN([CITEFILT_TRY_FLAGS], [
  AC_MSG_CHECKING([whether $CC takes $1])
  saved_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $1"
  AC_LINK_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [AC_MSG_RESULT([yes]); PROJECT_CFLAGS="$PROJECT_CFLAGS $1"], [AC_MSG_RESULT([no])])
  CFLAGS=$saved_CFLAGS])

CITEFILT_TRY_FLAGS([-std=c11])
# Patterns are longer than the 4,095 bytes that C promises a string.
CITEFILT_TRY_FLAGS([-Wall -Wextra -Wpedantic -Wno-overlength-strings])
CITEFILT_TRY_FLAGS([-Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla])
# Each line of input passes through several files; inlining across them saves about 5%.
# Nothing unwinds the stack but a debugger, which reads the tables of -g; those are not loaded.
AS_IF([test -z "$builder_chose_CFLAGS"], [
  CITEFILT_TRY_FLAGS([-flto=auto])
  CITEFILT_TRY_FLAGS([-fno-asynchronous-unwind-tables])])
# Packed relocations take 80 KB less memory. An older C library links them, but cannot run them.
AC_MSG_CHECKING([whether relocations can be packed])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,-z,pack-relative-relocs -Wl,--fatal-warnings"
AC_RUN_IFELSE([AC_LANG_PROGRAM([[static const char *volatile word = "a";]], [[return *word != 'a';]])],
  [packs=yes], [packs=no], [packs=no])
LDFLAGS=$saved_LDFLAGS
AC_MSG_RESULT([$packs])
AS_IF([test $packs = yes], [AC_SUBST([AM_LDFLAGS], [-Wl,-z,pack-relative-relocs])])
AS_IF([test "$enable_werror" = yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])
AC_SUBST([PROJECT_CFLAGS])

AC_ARG_VAR([CC_FOR_BUILD], [C compiler, with its flags, for the program that writes the word tables])
AS_IF([test "$cross_compiling" = yes], [: "${CC_FOR_BUILD=cc}"],
  [: "${CC_FOR_BUILD=$CC $PROJECT_CFLAGS $CFLAGS $LDFLAGS}"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
