AC_PREREQ([2.69])
AC_INIT([Tableside], [1.0], [], [tableside])
AC_CONFIG_SRCDIR([src/game/state.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([sqrt], [m])

PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
PKG_CHECK_MODULES([CHECK], [check])
PKG_CHECK_MODULES([JANSSON], [jansson], [AC_DEFINE([HAVE_JANSSON])], [:])
PKG_CHECK_MODULES([ZLIB], [zlib], [AC_DEFINE([HAVE_ZLIB])], [:])
PKG_CHECK_MODULES([EXPAT], [expat], [AC_DEFINE([HAVE_EXPAT])], [:])

WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wwrite-strings \
-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wundef -Wvla -Wno-missing-field-initializers"
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
