AM_CPPFLAGS = -I$(srcdir)/src -Isrc -I$(srcdir)/tests $(FEATURE_CFLAGS) $(CURSES_CFLAGS) \
	$(YAML_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS) $(EXPAT_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(SANITIZER_CFLAGS)

# libtableside.a is everything below the screen, and links without curses.
noinst_LIBRARIES = libtableside.a libui.a
libtableside_a_SOURCES =
libui_a_SOURCES = src/ui/ui.h
SYSTEM_LIBS = $(YAML_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS) $(EXPAT_LIBS)

bin_PROGRAMS = tableside
tableside_SOURCES =
tableside_LDADD = libui.a libtableside.a $(SYSTEM_LIBS) $(CURSES_LIBS)

# tests/AREA/NAME.test is built from tests/AREA/NAME.c.
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = tests/support/main.c tests/support/support.c tests/support/support.h
check_PROGRAMS =
AM_DEFAULT_SOURCE_EXT = .c
LDADD = libsupport.a libui.a libtableside.a $(SYSTEM_LIBS) $(CURSES_LIBS) $(CHECK_LIBS)
TESTS = $(check_PROGRAMS)
TEST_LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = SOURCE_DIR='$(abs_top_srcdir)' BUILD_DIR='$(abs_top_builddir)'; \
	export SOURCE_DIR BUILD_DIR;

if !HAVE_CHECK
# Through a variable, since Automake drops its own rule for any target that it sees here.
NEEDS_CHECK = check
$(NEEDS_CHECK): check-is-missing
check-is-missing:
	@echo 'The tests need the Check library, 0.13 or later; run ./bootstrap check' >&2; exit 1
endif

dist_man_MANS =
nobase_dist_pkgdata_DATA =
EXTRA_DIST = bootstrap .ci/run .clang-format .clang-tidy
CLEANFILES =
BUILT_SOURCES = src/install_dirs.h

# A header, not a -D, so that a new prefix rebuilds what uses it.
src/install_dirs.h: Makefile
	$(AM_V_GEN)$(MKDIR_P) src && printf '#define INSTALLED_DATA_DIR "%s"\n#define SOURCE_DATA_DIR "%s"\n#define BUILD_DIR "%s"\n' \
		'$(pkgdatadir)' '$(abs_top_srcdir)' '$(abs_top_builddir)' >$@
CLEANFILES += src/install_dirs.h

include mk/lead.mk
include mk/data.mk
include mk/play.mk
include mk/cards.mk
include mk/screen.mk
include mk/keys.mk
include mk/infra.mk
